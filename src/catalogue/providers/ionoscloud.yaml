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
  versions: '>=5.0.0'
  note: If the audit log bucket is removed outside Terraform, it stays in the state.
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_k8s_cluster.go
  accepts: {pair: [[{name: audit}], [{name: audit}]]}
  refuses: {at: name, pair: [a, a]}

- id: ionoscloud/allow-list-guard
  kind: guard
  types: [ionoscloud_k8s_cluster, ionoscloud_container_registry]
  paths: api_subnet_allow_list
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/docs/resources/k8s_cluster.md
  accepts: [[192.0.2.0/24], []]
  refuses: {at: name}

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
  refuses: {at: name}
