- id: ionoscloud/cluster-allow-list-unread
  kind: blind-spot
  types: ionoscloud_k8s_cluster
  paths: api_subnet_allow_list
  versions: <6.7.0
  fixedIn: 6.7.0
  note: A list that is cleared outside Terraform stays in the state, while the API server is open to every address.
  advice: Upgrade the provider to 6.7.0 or later.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/issues/735
  accepts: {pair: [[192.0.2.0/24], [192.0.2.0/24]], version: 6.6.9}
  refuses: {version: 6.7.0}

- id: ionoscloud/cluster-audit-buckets-unread
  kind: blind-spot
  types: ionoscloud_k8s_cluster
  paths: s3_buckets
  versions: '>=6.0.0'
  note: An audit log bucket that is removed outside Terraform stays in the state.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_cluster.go
  accepts: [[{name: audit}], [{name: audit}]]
  refuses: {at: name, pair: [a, a]}

- id: ionoscloud/node-pool-unread
  kind: blind-spot
  types: ionoscloud_k8s_node_pool
  paths: [lans, public_ips, auto_scaling]
  versions: '>=6.0.0'
  note: The provider keeps the old value when the node pool has none.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_node_pool.go
  accepts: [[{id: 1}], [{id: 1}]]
  refuses: {at: name, pair: [a, a]}

- id: ionoscloud/firewall-limits-unread
  kind: blind-spot
  types: ionoscloud_firewall
  paths: [source_ip, source_mac, target_ip, port_range_start, port_range_end]
  versions: '>=6.0.0'
  note: A limit that is cleared outside Terraform stays in the state, while the rule lets more through.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_firewall.go
  accepts: [192.0.2.1, 192.0.2.1]
  refuses: {at: protocol, pair: [TCP, TCP]}

- id: ionoscloud/lan-cross-connect-unread
  kind: blind-spot
  types: ionoscloud_lan
  paths: pcc
  versions: '>=6.0.0'
  note: A cross connect that is removed outside Terraform stays in the state.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_lan.go
  accepts: [a, a]
  refuses: {at: name}

- id: ionoscloud/patch-version-hidden
  kind: suppressed
  types: [ionoscloud_k8s_cluster, ionoscloud_k8s_node_pool]
  paths: k8s_version
  versions: '>=6.0.0'
  note: IONOS upgrades the patch level during maintenance, and the provider plans no downgrade.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/k8s_cluster.md
  accepts: [1.31.2, 1.31.3]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/firewall-guard
  kind: guard
  types: [ionoscloud_firewall, ionoscloud_nsg_firewallrule]
  paths: [source_ip, source_mac, target_ip, port_range_start, port_range_end, protocol]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/firewall.md
  accepts: [192.0.2.1, 192.0.2.2]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/exposure-guard
  kind: guard
  types: [ionoscloud_nic, ionoscloud_lan]
  paths: [firewall_active, firewall_type, security_groups_ids, public]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/nic.md
  accepts: [true, false]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/user-guard
  kind: guard
  types: [ionoscloud_user, ionoscloud_group]
  paths: [administrator, force_sec_auth, group_ids, user_ids]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/user.md
  accepts: [false, true]
  refuses: {at: first_name, pair: [a, b]}

- id: ionoscloud/allow-list-hosts
  kind: spelling
  types: ionoscloud_k8s_cluster
  paths: api_subnet_allow_list
  as: host-route
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/k8s_cluster.md
  accepts: [[192.0.2.1/32], [192.0.2.1]]
  refuses: [[192.0.2.0/24], [192.0.2.0]]

- id: ionoscloud/allow-list-order
  kind: set
  types: [ionoscloud_k8s_cluster, ionoscloud_container_registry]
  paths: api_subnet_allow_list
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/k8s_cluster.md
  accepts: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 192.0.2.0/24]]
  refuses: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 203.0.113.0/24]]

- id: ionoscloud/cluster-public
  kind: default
  types: ionoscloud_k8s_cluster
  paths: public
  value: true
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_cluster.go
  accepts: [null, true]
  refuses: [null, false]

- id: ionoscloud/node-pool-sets
  kind: set
  types: ionoscloud_k8s_node_pool
  paths: [lans, lans.routes, public_ips]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_node_pool.go
  accepts: [[{id: 1}, {id: 2}], [{id: 2}, {id: 1}]]
  refuses: [[{id: 1}, {id: 2}], [{id: 2}, {id: 3}]]

- id: ionoscloud/node-pool-server-type
  kind: default
  types: ionoscloud_k8s_node_pool
  paths: server_type
  value: DedicatedCore
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_node_pool.go
  accepts: [null, DedicatedCore]
  refuses: [null, VCPU]

- id: ionoscloud/node-pool-scaling
  kind: churn
  types: ionoscloud_k8s_node_pool
  paths: node_count
  when: [{path: auto_scaling, empty: false}]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/k8s_node_pool.md
  accepts: {pair: [2, 3], given: {auto_scaling: [{min_node_count: 1, max_node_count: 5}]}}
  refuses: {given: {auto_scaling: []}}

- id: ionoscloud/nic-addresses-order
  kind: set
  types: ionoscloud_nic
  paths: [ips, ipv6_ips]
  fixedIn: 6.7.22
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/issues/903
  accepts: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.1]]
  refuses: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.3]]

- id: ionoscloud/gateway-addresses-order
  kind: set
  types: ionoscloud_natgateway
  paths: public_ips
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_natgateway.go
  accepts: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.1]]
  refuses: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.3]]

- id: ionoscloud/email-case
  kind: spelling
  types: [ionoscloud_user, ionoscloud_backup_unit]
  paths: email
  as: case
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_user.go
  accepts: [a@example.com, A@example.com]
  refuses: [a@example.com, b@example.com]

- id: ionoscloud/server-type-case
  kind: spelling
  types: ionoscloud_server
  paths: type
  as: case
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_server.go
  accepts: [ENTERPRISE, enterprise]
  refuses: [ENTERPRISE, cube]

- id: ionoscloud/certificate-text
  kind: spelling
  types: ionoscloud_certificate
  paths: [certificate, certificate_chain]
  as: pem
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_certificate_manager_certificate.go
  accepts:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
  refuses:
    - |
      -----BEGIN CERTIFICATE-----
      QUJD
      -----END CERTIFICATE-----
    - |-
      -----BEGIN CERTIFICATE-----
      QUJE
      -----END CERTIFICATE-----

- id: ionoscloud/database-location
  kind: invented
  types: ionoscloud_pg_cluster
  paths: location
  versions: '>=6.0.0'
  pattern: ^de/fra$
  when: [{path: location, side: after, is: [de/fra/2]}]
  note: The API reports a cluster in `de/fra/2` as being in `de/fra`.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_dbaas_pgsql_cluster.go
  accepts: [de/fra, de/fra/2]
  refuses: [de/fra, de/txl]

- id: ionoscloud/allow-replace
  kind: client-side
  types:
    - ionoscloud_k8s_cluster
    - ionoscloud_k8s_node_pool
    - ionoscloud_pg_cluster
    - ionoscloud_server
    - ionoscloud_cube_server
  paths: allow_replace
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_cluster.go
  accepts: [true, null]
  refuses: {at: name, pair: [a, null]}

- id: ionoscloud/image-settings
  kind: client-side
  types:
    - ionoscloud_server
    - ionoscloud_vcpu_server
    - ionoscloud_cube_server
    - ionoscloud_volume
  paths:
    - image_name
    - image_password
    - ssh_key_path
    - ssh_keys
    - volume.image_password
    - volume.ssh_key_path
    - volume.ssh_keys
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_server.go
  accepts: [ubuntu:latest, null]
  refuses: {at: name}

- id: ionoscloud/credentials
  kind: client-side
  types:
    - ionoscloud_user
    - ionoscloud_backup_unit
    - ionoscloud_pg_cluster
    - ionoscloud_mariadb_cluster
  paths: [password, password_wo_version, credentials, from_backup]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_user.go
  accepts: [s, null]
  refuses: {at: email}

- id: ionoscloud/datacenter-status
  kind: churn
  types: ionoscloud_datacenter
  paths: [version, features, cpu_architecture]
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_datacenter.go
  accepts: [1, 2]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/address-users
  kind: churn
  types: ionoscloud_ipblock
  paths: ip_consumers
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_ipblock.go
  accepts: [[], [{ip: 192.0.2.1}]]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/cluster-versions
  kind: churn
  types: ionoscloud_k8s_cluster
  paths: viable_node_pool_versions
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_cluster.go
  accepts: [[1.31.2], [1.31.3]]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/registry-usage
  kind: churn
  types: ionoscloud_container_registry
  paths: storage_usage
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_container_registry.go
  accepts: [[{bytes: 1}], [{bytes: 2}]]
  refuses: {at: name, pair: [a, b]}

- id: ionoscloud/lan-failover
  kind: echo
  types: ionoscloud_lan
  paths: ip_failover
  child: ionoscloud_ipfailover
  link: {lan_id: id, datacenter_id: datacenter_id}
  member: {ip: ip}
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_lan.go
  accepts:
    pair: [[], [{ip: 192.0.2.1}]]
    given: {id: '1', datacenter_id: d}
    state:
      - {type: ionoscloud_ipfailover, values: {lan_id: '1', datacenter_id: d, ip: 192.0.2.1}}
  refuses: {pair: [[], [{ip: 192.0.2.2}]]}

- id: ionoscloud/holds-data
  kind: holds-data
  types:
    - ionoscloud_k8s_cluster
    - ionoscloud_datacenter
    - ionoscloud_volume
    - ionoscloud_snapshot
    - ionoscloud_pg_cluster
    - ionoscloud_pg_database
    - ionoscloud_mariadb_cluster
    - ionoscloud_mongo_cluster
    - ionoscloud_s3_bucket
    - ionoscloud_container_registry
    - ionoscloud_backup_unit
    - ionoscloud_nfs_cluster
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/volume.md
  accepts: {}
  refuses: {type: ionoscloud_lan}

- id: ionoscloud/datacenter-child-import
  kind: import-id
  types:
    - ionoscloud_lan
    - ionoscloud_server
    - ionoscloud_natgateway
    - ionoscloud_networkloadbalancer
    - ionoscloud_application_loadbalancer
  template: '{datacenter_id}/{id}'
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/lan.md
  accepts: {given: {datacenter_id: a, id: b}}
  refuses: {type: ionoscloud_k8s_cluster}

- id: ionoscloud/server-child-import
  kind: import-id
  types: [ionoscloud_nic, ionoscloud_volume]
  template: '{datacenter_id}/{server_id}/{id}'
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/nic.md
  accepts: {given: {datacenter_id: a, server_id: b, id: c}}
  refuses: {type: ionoscloud_k8s_cluster}

- id: ionoscloud/firewall-import
  kind: import-id
  types: ionoscloud_firewall
  template: '{datacenter_id}/{server_id}/{nic_id}/{id}'
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/firewall.md
  accepts: {given: {datacenter_id: a, server_id: b, nic_id: c, id: d}}
  refuses: {type: ionoscloud_k8s_cluster}

- id: ionoscloud/node-pool-import
  kind: import-id
  types: ionoscloud_k8s_node_pool
  template: '{k8s_cluster_id}/{id}'
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/k8s_node_pool.md
  accepts: {given: {k8s_cluster_id: a, id: b}}
  refuses: {type: ionoscloud_k8s_cluster}

- id: ionoscloud/record-import
  kind: import-id
  types: ionoscloud_dns_record
  template: '{zone_id}/{id}'
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/dns_record.md
  accepts: {given: {zone_id: a, id: b}}
  refuses: {type: ionoscloud_k8s_cluster}

- id: ionoscloud/inline-volumes-restless
  kind: restless
  types: ionoscloud_server
  paths: inline_volume_ids
  versions: 6.4.0
  fixedIn: 6.4.1
  note: This release never fills the list in for a server that an earlier one created.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/issues/398
  accepts: {}
  refuses: {version: 6.4.1}
