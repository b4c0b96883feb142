- id: hcloud/firewall-networks
  kind: spelling
  types: hcloud_firewall
  paths: [rule.source_ips, rule.destination_ips]
  as: host-route
  fixedIn: 1.46.0
  source: https://github.com/hetznercloud/terraform-provider-hcloud/issues/870
  accepts: [[::/0], [::0/0]]
  refuses: [[2001:db8::/32], [::0/0]]

- id: hcloud/firewall-order
  kind: set
  types: [hcloud_firewall, hcloud_firewall_attachment]
  paths:
    - rule
    - rule.source_ips
    - rule.destination_ips
    - apply_to
    - server_ids
    - label_selectors
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/firewall/resource.go
  accepts: [[{port: '80'}, {port: '443'}], [{port: '443'}, {port: '80'}]]
  refuses: [[{port: '80'}, {port: '443'}], [{port: '443'}, {port: '22'}]]

- id: hcloud/firewall-guard
  kind: guard
  types: [hcloud_firewall, hcloud_server]
  paths: [rule, apply_to, firewall_ids]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/firewall.md
  accepts: [[{port: '443'}], [{port: '22'}]]
  refuses: {at: name, pair: [a, b]}

- id: hcloud/server-firewalls-hidden
  kind: suppressed
  types: hcloud_server
  paths: firewall_ids
  versions: '>=1.33.0'
  when: [{path: ignore_remote_firewall_ids, is: [true]}]
  note: '`ignore_remote_firewall_ids` hides changes to the firewalls.'
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/server/resource.go
  accepts: {pair: [[1], [2]], given: {ignore_remote_firewall_ids: true}}
  refuses: {given: {ignore_remote_firewall_ids: false}}

- id: hcloud/server-keys
  kind: reference
  types: hcloud_server
  paths: ssh_keys
  targets: hcloud_ssh_key
  names: [id, name]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/server.md
  accepts:
    pair: [['1'], [ci]]
    state: [{type: hcloud_ssh_key, values: {id: '1', name: ci}}]
  refuses: {pair: [['1'], [admin]]}

- id: hcloud/server-sets
  kind: set
  types: [hcloud_server, hcloud_server_network]
  paths: [ssh_keys, firewall_ids, network, network.alias_ips, alias_ips]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/server/resource.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: hcloud/server-image
  kind: reference
  types: hcloud_server
  paths: image
  fixedIn: 1.38.2
  targets: hcloud_image
  names: [id, name]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/pull/661
  accepts:
    pair: [debian-12, '114']
    state: [{type: hcloud_image, values: {id: '114', name: debian-12}}]
  refuses: {pair: [debian-12, '115']}

- id: hcloud/server-after-import
  kind: lost
  types: hcloud_server
  paths: [ssh_keys, user_data]
  versions: '>=1.3.0'
  when: [{path: keep_disk, side: before, is: [null]}]
  note: An import cannot read what a server was created with.
  advice: Add the attribute to `ignore_changes`.
  source: https://github.com/hetznercloud/terraform-provider-hcloud/issues/1135
  accepts: {pair: [null, ['1']], given: {keep_disk: null}}
  refuses: {given: {keep_disk: false}}

- id: hcloud/server-creation
  kind: client-side
  types: hcloud_server
  paths:
    - ssh_keys
    - user_data
    - keep_disk
    - allow_deprecated_images
    - ignore_remote_firewall_ids
    - shutdown_before_deletion
    - public_net
    - network
    - rescue
    - iso
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/server/resource.go
  accepts: [['1'], null]
  refuses: {at: name, pair: [a, null]}

- id: hcloud/server-public-net-unread
  kind: blind-spot
  types: hcloud_server
  paths: public_net
  versions: '>=1.34.0'
  note: A public address that is added outside Terraform shows only in `ipv4_address` or `ipv6_address`.
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/server/resource.go
  accepts:
    - [{ipv4_enabled: false, ipv6_enabled: true}]
    - [{ipv4_enabled: false, ipv6_enabled: true}]
  refuses: {at: name, pair: [a, a]}

- id: hcloud/server-mac
  kind: computed
  types: hcloud_server
  paths: network.mac_address
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/server/resource.go
  accepts: [a, b]
  refuses: {at: network.ip}

- id: hcloud/server-backup-window
  kind: churn
  types: hcloud_server
  paths: backup_window
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/server/resource.go
  accepts: [22-02, 02-06]
  refuses: {at: name}

- id: hcloud/protection-off
  kind: default
  types: hcloud_*
  paths: [delete_protection, rebuild_protection, shutdown_before_deletion]
  value: false
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/server/resource.go
  accepts: {type: hcloud_server, pair: [null, false]}
  refuses: {pair: [null, true]}

- id: hcloud/volume-creation
  kind: client-side
  types: [hcloud_volume, hcloud_volume_attachment]
  paths: [automount, format]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/volume/resource.go
  accepts: [true, null]
  refuses: {at: name, pair: [a, null]}

- id: hcloud/volume-server
  kind: echo
  types: hcloud_volume
  paths: server_id
  child: hcloud_volume_attachment
  link: {volume_id: id}
  member: server_id
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/volume_attachment.md
  accepts:
    pair: [null, 2]
    given: {id: '1'}
    state: [{type: hcloud_volume_attachment, values: {volume_id: 1, server_id: 2}}]
  refuses: {pair: [null, 3]}

- id: hcloud/floating-ip-server
  kind: echo
  types: hcloud_floating_ip
  paths: server_id
  child: hcloud_floating_ip_assignment
  link: {floating_ip_id: id}
  member: server_id
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/floating_ip_assignment.md
  accepts:
    pair: [null, 2]
    given: {id: '1'}
    state: [{type: hcloud_floating_ip_assignment, values: {floating_ip_id: 1, server_id: 2}}]
  refuses: {pair: [null, 3]}

- id: hcloud/placement-servers
  kind: echo
  types: hcloud_placement_group
  paths: servers
  child: hcloud_server
  link: {placement_group_id: id}
  member: id
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/server.md
  accepts:
    pair: [[], [2]]
    given: {id: '1'}
    state: [{type: hcloud_server, values: {placement_group_id: 1, id: '2'}}]
  refuses: {pair: [[], [3]]}

- id: hcloud/firewall-servers
  kind: echo
  types: hcloud_firewall
  paths: apply_to
  child: hcloud_server
  link: {firewall_ids: id}
  member: {server: id}
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/server.md
  accepts:
    pair: [[], [{server: 2}]]
    given: {id: '1'}
    state: [{type: hcloud_server, values: {firewall_ids: [1], id: '2'}}]
  refuses: {pair: [[], [{server: 3}]]}

- id: hcloud/firewall-attachments
  kind: echo
  types: hcloud_firewall
  paths: apply_to
  child: hcloud_firewall_attachment
  link: {firewall_id: id}
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/firewall_attachment.md
  accepts:
    pair: [[], [{server: 2}]]
    given: {id: '1'}
    state: [{type: hcloud_firewall_attachment, values: {firewall_id: 1}}]
  refuses: {state: [{type: hcloud_firewall_attachment, values: {firewall_id: 9}}]}

- id: hcloud/server-firewalls
  kind: echo
  types: hcloud_server
  paths: firewall_ids
  child: hcloud_firewall_attachment
  link: {server_ids: id}
  member: firewall_id
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/firewall_attachment.md
  accepts:
    pair: [[], [1]]
    given: {id: '2'}
    state: [{type: hcloud_firewall_attachment, values: {firewall_id: 1, server_ids: [2]}}]
  refuses: {pair: [[], [3]]}

- id: hcloud/balancer-targets
  kind: echo
  types: hcloud_load_balancer
  paths: target
  child: hcloud_load_balancer_target
  link: {load_balancer_id: id}
  member: {type: type, server_id: server_id}
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/load_balancer_target.md
  accepts:
    pair: [[], [{type: server, server_id: 2}]]
    given: {id: '1'}
    state:
      - {type: hcloud_load_balancer_target, values: {load_balancer_id: 1, type: server, server_id: 2}}
  refuses: {pair: [[], [{type: server, server_id: 3}]]}

- id: hcloud/balancer-network
  kind: echo
  types: hcloud_load_balancer
  paths: [network_id, network_ip]
  child: hcloud_load_balancer_network
  link: {load_balancer_id: id}
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/load_balancer_network.md
  accepts:
    pair: [null, 2]
    given: {id: '1'}
    state: [{type: hcloud_load_balancer_network, values: {load_balancer_id: 1}}]
  refuses: {state: [{type: hcloud_load_balancer_network, values: {load_balancer_id: 9}}]}

- id: hcloud/service-sets
  kind: set
  types: hcloud_load_balancer_service
  paths: [http.certificates, health_check.http.status_codes]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/load_balancer_service.md
  accepts: [[1, 2], [2, 1]]
  refuses: [[1, 2], [2, 3]]

- id: hcloud/key-white-space
  kind: spelling
  types: hcloud_ssh_key
  paths: public_key
  as: trim
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/sshkey/resource.go
  accepts:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - |
      ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
  refuses:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEC

- id: hcloud/certificate-text
  kind: spelling
  types: [hcloud_uploaded_certificate, hcloud_certificate]
  paths: certificate
  as: pem
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/certificate/resource.go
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

- id: hcloud/certificate-key
  kind: client-side
  types: [hcloud_uploaded_certificate, hcloud_certificate]
  paths: private_key
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/certificate/resource.go
  accepts: [a, null]
  refuses: {at: name}

- id: hcloud/certificate-renewal
  kind: churn
  types: hcloud_managed_certificate
  paths: [certificate, fingerprint, not_valid_before, not_valid_after]
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/certificate/resource.go
  accepts: [a, b]
  refuses: {at: name}

- id: hcloud/records-order
  kind: set
  types: hcloud_zone_rrset
  paths: records
  fixedIn: 1.57.0
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/CHANGELOG.md
  accepts: [[{value: a}, {value: b}], [{value: b}, {value: a}]]
  refuses: [[{value: a}, {value: b}], [{value: b}, {value: c}]]

- id: hcloud/reverse-dns-crash
  kind: crash
  types: hcloud_rdns
  versions: <1.42.0
  fixedIn: 1.42.0
  error: rdns\.resourceReverseDNSRead\(
  note: The provider crashes when the server or address has been deleted outside Terraform.
  advice: Upgrade the provider to 1.42.0 or later.
  source: https://github.com/hetznercloud/terraform-provider-hcloud/issues/710
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      rdns.resourceReverseDNSRead(0x0)
    version: 1.41.0
  refuses: {version: 1.42.0}

- id: hcloud/holds-data
  kind: holds-data
  types:
    - hcloud_volume
    - hcloud_snapshot
    - hcloud_storage_box
    - hcloud_storage_box_snapshot
    - hcloud_zone
  source: https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/docs/resources/volume.md
  accepts: {}
  refuses: {type: hcloud_firewall}
