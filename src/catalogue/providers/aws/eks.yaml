- id: aws/eks-cluster-churn
  kind: churn
  types: [aws_eks_cluster, aws_eks_node_group, aws_eks_addon, aws_eks_access_entry, aws_eks_fargate_profile]
  paths: [platform_version, status, modified_at, resources]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/eks/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/node-instance-types
  kind: ordered
  types: aws_eks_node_group
  paths: instance_types
  note: On-demand nodes take the first type that is available.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21404
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/cluster-log-types
  kind: set
  types: aws_eks_cluster
  paths: enabled_cluster_log_types
  fixedIn: 2.8.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/8402
  accepts: [[api, audit], [audit, api]]
  refuses: [[api, audit], [audit, scheduler]]

- id: aws/no-block-storage
  kind: default
  types: aws_eks_cluster
  paths: storage_config
  value: [{block_storage: [{enabled: false}]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.resourceCluster.goindex
  accepts: [[{block_storage: [{enabled: false}]}], []]
  refuses: [[{block_storage: [{enabled: true}]}], []]

- id: aws/addon-values
  kind: spelling
  types: aws_eks_addon
  paths: configuration_values
  as: yaml
  advice: Build the values with `jsonencode()`.
  advisedForm: jsonencode
  source: https://github.com/hashicorp/terraform-provider-aws/issues/39391
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/cluster-addons-flag
  kind: invented
  types: aws_eks_cluster
  paths: bootstrap_self_managed_addons
  versions: '>=5.58.0 <=5.65.0'
  pattern: ^false$
  when: [{path: bootstrap_self_managed_addons, configured: false}]
  note: EKS does not return this flag, so an imported cluster holds `false` where the default is `true`.
  advice: Add `bootstrap_self_managed_addons` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/39058
  accepts: {pair: [false, true]}
  refuses: {version: 5.57.0}

- id: aws/cluster-creator-flag
  kind: invented
  types: aws_eks_cluster
  paths: access_config.bootstrap_cluster_creator_admin_permissions
  versions: '>=5.33.0 <=5.63.1'
  pattern: ^false$
  note: EKS does not return this flag, so a cluster that was made before it existed holds `false`.
  advice: 'Add that attribute to `ignore_changes`: it counts only when the cluster is created.'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/38950
  accepts: {pair: [false, true]}
  refuses: {version: 5.32.0}

- id: aws/eks-cluster-client-side
  kind: client-side
  types: [aws_eks_cluster, aws_eks_node_group, aws_eks_addon]
  paths:
    [force_update_version, bootstrap_self_managed_addons, access_config.bootstrap_cluster_creator_admin_permissions,
     preserve, resolve_conflicts_on_create, resolve_conflicts_on_update, node_group_name_prefix]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/eks/cluster.go
  accepts: [a, null]
  refuses: {at: tags}
