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
