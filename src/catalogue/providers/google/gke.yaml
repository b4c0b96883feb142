- id: google/gke-churn
  kind: churn
  types: [google_container_cluster, google_container_node_pool]
  paths:
    [master_version, instance_group_urls, managed_instance_group_urls, node_pool.instance_group_urls,
     node_pool.managed_instance_group_urls, maintenance_policy.disruption_budget.last_disruption_time,
     maintenance_policy.disruption_budget.last_minor_version_disruption_time,
     cluster_autoscaling.auto_provisioning_defaults.management.upgrade_options]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: {}
  refuses: {at: release_channel.channel}

- id: google/gke-autoscaled
  kind: churn
  types: google_container_node_pool
  paths: node_count
  when: [{path: autoscaling, empty: false}, {path: node_count, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown
  accepts: {pair: [2, 5], given: {autoscaling: [{max_node_count: 9}]}}
  refuses: {given: {autoscaling: []}}

- id: google/gke-auto-upgraded
  kind: churn
  types: google_container_node_pool
  paths: version
  when: [{path: management.auto_upgrade, is: [true]}, {path: version, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown
  accepts: {pair: [1.30.1-gke.1, 1.30.2-gke.1], given: {management: [{auto_upgrade: true}]}}
  refuses: {given: {management: [{auto_upgrade: false}]}}

- id: google/gke-node-version
  kind: churn
  types: google_container_cluster
  paths: node_version
  when: [{path: node_version, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: [1.30.1-gke.1, 1.30.2-gke.1]
  refuses: {at: min_master_version}

- id: google/gke-autopilot-pools
  kind: churn
  types: google_container_cluster
  paths: [node_pool, node_config]
  when: [{path: enable_autopilot, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: {pair: [[], [{name: pool-1}]], given: {enable_autopilot: true}}
  refuses: {given: {enable_autopilot: false}}

- id: google/machine-platform-automatic
  kind: synonyms
  types: google_container_cluster
  paths: cluster_autoscaling.auto_provisioning_defaults.min_cpu_platform
  groups: [[automatic, '', null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  accepts: ['', automatic]
  refuses: ['', Intel Haswell]

- id: google/gke-monitoring-scope
  kind: default
  types: google_container_cluster
  paths: monitoring_config.managed_prometheus.auto_monitoring_config
  value: [{scope: NONE}]
  source: https://github.com/hashicorp/terraform-provider-google/issues/26839
  accepts: [[], [{scope: NONE}]]
  refuses: [[], [{scope: ALL}]]

- id: google/gke-gateway-off
  kind: default
  types: google_container_cluster
  paths: gateway_api_config
  value: [{channel: CHANNEL_DISABLED}]
  when: [{path: enable_autopilot, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v4.md
  accepts: [[], [{channel: CHANNEL_DISABLED}]]
  refuses: [[], [{channel: CHANNEL_STANDARD}]]

- id: google/gke-more-features-off
  kind: default
  types: google_container_cluster
  paths: secret_sync_config
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  accepts: [[], [{enabled: false}]]
  refuses: [[], [{enabled: true}]]

- id: google/gpu-driver-invented
  kind: invented
  types: google_container_node_pool
  paths: node_config.guest_accelerator.gpu_driver_installation_config
  when: [{path: ./gpu_driver_installation_config, side: after, empty: true}]
  versions: '>=4.75.0 <5.40.0'
  fixedIn: 5.40.0
  note: From 1.30, GKE picks a GPU driver for a pool that asks for none.
  advice: Upgrade the google provider to 5.40.0 or later, or write the block.
  source: https://github.com/hashicorp/terraform-provider-google/pull/18835
  accepts: [[{gpu_driver_version: DEFAULT}], []]
  refuses: {version: 5.40.0}

- id: google/pool-management-crash
  kind: crash
  types: [google_container_node_pool, google_container_cluster]
  error: flattenNodePool\(
  versions: '>=4.0.0 <6.9.0'
  fixedIn: 6.9.0
  note: This provider is known to panic when the API returns a pool without `management`.
  advice: Upgrade the google provider to 6.9.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19922
  accepts: {error: flattenNodePool(0x1)}
  refuses: {version: 6.9.0}

- id: google/gke-dns-default
  kind: default
  types: google_container_cluster
  paths: dns_config
  value: [{cluster_dns: PLATFORM_DEFAULT}]
  when: &standard [{path: enable_autopilot, isNot: [true]}]
  note: A module that writes the block only for `CLOUD_DNS` drops it.
  advice: Emit the block for `PLATFORM_DEFAULT` too, or add `dns_config` to `ignore_changes`.
  source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1833
  accepts: [[{cluster_dns: PLATFORM_DEFAULT}], []]
  refuses: [[{cluster_dns: CLOUD_DNS}], []]

- id: google/gke-dns-provider-unspecified
  kind: synonyms
  types: google_container_cluster
  paths: dns_config.cluster_dns
  groups: [[PLATFORM_DEFAULT, PROVIDER_UNSPECIFIED]]
  when: *standard
  source: https://github.com/hashicorp/terraform-provider-google/issues/14957
  accepts: [PLATFORM_DEFAULT, PROVIDER_UNSPECIFIED]
  refuses: [CLOUD_DNS, PROVIDER_UNSPECIFIED]

- id: google/gke-dns-autopilot
  kind: default
  types: google_container_cluster
  paths: dns_config
  value: [{cluster_dns: CLOUD_DNS, cluster_dns_domain: cluster.local, cluster_dns_scope: CLUSTER_SCOPE}]
  when: [{path: enable_autopilot, is: [true]}]
  note: Cloud DNS with cluster scope is what an Autopilot cluster gets when the block is absent.
  advice: Write the block as GKE returns it, or add `dns_config` to `ignore_changes`.
  source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/1700
  accepts:
    pair: [[{cluster_dns: CLOUD_DNS, cluster_dns_domain: cluster.local, cluster_dns_scope: CLUSTER_SCOPE}], []]
    given: {enable_autopilot: true}
  refuses: {given: {enable_autopilot: false}}

- id: google/gke-dns-scope
  kind: default
  types: google_container_cluster
  paths: dns_config.cluster_dns_scope
  value: DNS_SCOPE_UNSPECIFIED
  fixedIn: 6.25.0
  note: The API never returns `DNS_SCOPE_UNSPECIFIED`.
  source: https://github.com/hashicorp/terraform-provider-google/pull/21637
  accepts: ['', DNS_SCOPE_UNSPECIFIED]
  refuses: [CLUSTER_SCOPE, DNS_SCOPE_UNSPECIFIED]

- id: google/gke-network-policy-off
  kind: default
  types: google_container_cluster
  paths: network_policy
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: google/gke-datapath
  kind: synonyms
  types: google_container_cluster
  paths: datapath_provider
  groups: [['', DATAPATH_PROVIDER_UNSPECIFIED, LEGACY_DATAPATH]]
  when: *standard
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: [LEGACY_DATAPATH, DATAPATH_PROVIDER_UNSPECIFIED]
  refuses: ['', ADVANCED_DATAPATH]

- id: google/gke-features-off
  kind: default
  types: &gke [google_container_node_pool, google_container_cluster]
  paths:
    [node_config.gcfs_config, node_config.fast_socket, node_pool.node_config.gcfs_config, confidential_nodes,
     secret_manager_config, cost_management_config]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/pull/19512
  accepts: [[], [{enabled: false}]]
  refuses: [[], [{enabled: true}]]

- id: google/gke-binary-authorization-off
  kind: default
  types: google_container_cluster
  paths: binary_authorization.evaluation_mode
  value: DISABLED
  when: [{path: ./enabled, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: [DISABLED, '']
  refuses: [PROJECT_SINGLETON_POLICY_ENFORCE, '']

- id: google/gke-binary-authorization-block
  kind: default
  types: google_container_cluster
  paths: binary_authorization
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: google/gke-empty-fleet
  kind: default
  types: google_container_cluster
  paths: fleet
  value: [{}]
  fixedIn: 6.30.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/22240
  accepts: [[], [{project: ''}]]
  refuses: [[], [{project: shop}]]

- id: google/gke-encryption-state
  kind: synonyms
  types: google_container_cluster
  paths: database_encryption.state
  groups: [[ENCRYPTED, ALL_OBJECTS_ENCRYPTION_ENABLED]]
  when: [{path: ./state, side: after, is: [ENCRYPTED]}]
  fixedIn: 7.30.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/27040
  accepts: [ALL_OBJECTS_ENCRYPTION_ENABLED, ENCRYPTED]
  refuses: [DECRYPTED, ENCRYPTED]

- id: google/gke-daily-window
  kind: synonyms
  types: google_container_cluster
  paths: maintenance_policy.recurring_window.recurrence
  groups: [[FREQ=DAILY, 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU']]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: ['FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU', FREQ=DAILY]
  refuses: ['FREQ=WEEKLY;BYDAY=SA,SU', FREQ=DAILY]

- id: google/gke-components
  kind: set
  types: google_container_cluster
  paths:
    [monitoring_config.enable_components, logging_config.enable_components,
     notification_config.pubsub.filter.event_type, cluster_autoscaling.resource_limits,
     cluster_autoscaling.auto_provisioning_defaults.oauth_scopes, cluster_autoscaling.auto_provisioning_locations,
     master_authorized_networks_config.cidr_blocks, node_pool_auto_config.network_tags.tags]
  source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2584
  accepts: [[SYSTEM_COMPONENTS, POD], [POD, SYSTEM_COMPONENTS]]
  refuses: [[SYSTEM_COMPONENTS, POD], [SYSTEM_COMPONENTS]]

- id: google/gke-empty-auto-config
  kind: default
  types: google_container_cluster
  paths: node_pool_auto_config
  value: [{}]
  advice: Leave the empty block out.
  source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2562
  accepts: [[], [{network_tags: []}]]
  refuses: [[], [{network_tags: [{tags: [egress]}]}]]

- id: google/gke-node-sets
  kind: set
  types: *gke
  paths:
    [node_config.tags, node_config.taint, node_config.oauth_scopes, node_pool.node_config.tags,
     node_pool.node_config.taint, node_pool.node_config.oauth_scopes, node_locations]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/node_config.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/gke-own-labels
  kind: added
  types: *gke
  paths: [node_config.resource_labels, node_pool.node_config.resource_labels]
  pattern: ^goog-gke-
  note: GKE puts its own labels on nodes, and keeps them.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/node_config.go
  accepts: [{team: shop, goog-gke-node-pool-provisioning-model: spot}, {team: shop}]
  refuses: [{team: shop, owner: web}, {team: shop}]

- id: google/gke-only-label-on-demand
  kind: default
  types: *gke
  paths: [node_config.resource_labels, node_pool.node_config.resource_labels]
  value: {goog-gke-node-pool-provisioning-model: on-demand}
  note: GKE puts this label on a pool that has none.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/node_config.go
  accepts: [{goog-gke-node-pool-provisioning-model: on-demand}, null]
  refuses: [{goog-gke-node-pool-provisioning-model: on-demand, team: shop}, null]

- id: google/gke-only-label-spot
  kind: default
  types: *gke
  paths: [node_config.resource_labels, node_pool.node_config.resource_labels]
  value: {goog-gke-node-pool-provisioning-model: spot}
  note: GKE puts this label on a pool that has none.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/node_config.go
  accepts: [{goog-gke-node-pool-provisioning-model: spot}, null]
  refuses: [{goog-gke-node-pool-provisioning-model: spot, team: shop}, null]

- id: google/gke-legacy-endpoints
  kind: default
  types: *gke
  paths: [node_config.metadata.disable-legacy-endpoints, node_pool.node_config.metadata.disable-legacy-endpoints]
  value: 'true'
  note: GKE sets this key on every node.
  advice: Add `disable-legacy-endpoints = "true"` to `metadata`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: ['true', null]
  refuses: ['false', null]

- id: google/gke-pools-by-name
  kind: echo
  types: google_container_cluster
  paths: node_pool
  child: google_container_node_pool
  link: {cluster: name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts:
    pair: [[], [{name: workers}]]
    given: {name: main}
    state: [{type: google_container_node_pool, values: {cluster: main, name: workers}}]
  refuses: {pair: [[], [{name: by-hand}]]}

- id: google/gke-pools-by-id
  kind: echo
  types: google_container_cluster
  paths: node_pool
  child: google_container_node_pool
  link: {cluster: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts:
    pair: [[], [{name: workers}]]
    given: {id: main}
    state: [{type: google_container_node_pool, values: {cluster: main, name: workers}}]
  refuses: {pair: [[], [{name: by-hand}]]}

- id: google/gke-first-pool
  kind: churn
  types: google_container_cluster
  paths: node_config
  when: [{path: remove_default_node_pool, is: [true]}, {path: node_config, configured: false}]
  note: Once the default pool is gone, this block shows whichever pool comes first.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster.go
  accepts: {pair: [[], [{machine_type: e2-small}]], given: {remove_default_node_pool: true}}
  refuses: {given: {remove_default_node_pool: false}}

- id: google/gke-guards
  kind: guard
  types: google_container_cluster
  paths:
    [master_authorized_networks_config, private_cluster_config, control_plane_endpoints_config, enable_legacy_abac,
     network_policy, binary_authorization, workload_identity_config, authenticator_groups_config]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown
  accepts: {at: enable_legacy_abac, pair: [false, true]}
  refuses: {at: description, pair: [a, b]}

- id: google/more-gke-sets
  kind: set
  types: google_container_cluster
  paths:
    [maintenance_policy.maintenance_exclusion, enable_k8s_beta_apis.enabled_apis,
     ip_allocation_policy.additional_pod_ranges_config.pod_range_names]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/fleet-cluster
  kind: rewrite
  types: google_gke_hub_membership
  paths: endpoint.gke_cluster.resource_link
  pattern: ^//container\.googleapis\.com/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/gkehub/resource_gke_hub_membership.go
  accepts: [//container.googleapis.com/projects/p/locations/r/clusters/a, projects/p/locations/r/clusters/a]
  refuses: [//container.googleapis.com/projects/p/locations/r/clusters/a, projects/p/locations/r/clusters/b]

- id: google/pool-range-by-size
  kind: rewrite
  types: google_container_node_pool
  paths: network_config.pod_ipv4_cidr_block
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./pod_ipv4_cidr_block, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/common_diff_suppress.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

# Since 5.0, `taint` holds only the keys that the user manages.
- id: google/gke-own-taints
  kind: added
  types: [google_container_node_pool, google_container_cluster]
  paths: [node_config.taint, node_pool.node_config.taint]
  where: [{path: key, is: [nvidia.com/gpu]}, {path: value, is: [present]}, {path: effect, is: [NO_SCHEDULE]}]
  versions: <5.0.0
  when: [{path: ./guest_accelerator, empty: false}]
  note: GKE taints the nodes that have GPUs.
  source: https://github.com/hashicorp/terraform-provider-google/issues/7928
  accepts:
    pair: [[{key: team}, {key: nvidia.com/gpu, value: present, effect: NO_SCHEDULE}], [{key: team}]]
    given: {node_config: [{guest_accelerator: [{count: 1}]}]}
  refuses: {given: {node_config: [{guest_accelerator: []}]}}

- id: google/gke-arm-taint
  kind: added
  types: [google_container_node_pool, google_container_cluster]
  paths: [node_config.taint, node_pool.node_config.taint]
  where: [{path: key, is: [kubernetes.io/arch]}, {path: value, is: [arm64]}, {path: effect, is: [NO_SCHEDULE]}]
  versions: <5.0.0
  when: [{path: ./machine_type, matches: ^t2a-}]
  note: GKE taints Arm nodes.
  source: https://github.com/hashicorp/terraform-provider-google/issues/13308
  accepts:
    pair: [[{key: team}, {key: kubernetes.io/arch, value: arm64, effect: NO_SCHEDULE}], [{key: team}]]
    given: {node_config: [{machine_type: t2a-standard-4}]}
  refuses: {given: {node_config: [{machine_type: e2-small}]}}
