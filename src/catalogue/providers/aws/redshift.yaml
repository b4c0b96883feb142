- id: aws/redshift-cluster-churn
  kind: churn
  types: aws_redshift_cluster
  paths: [cluster_revision_number, cluster_nodes]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/redshift/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/workgroup-parameters
  kind: set
  types: aws_redshiftserverless_workgroup
  paths: config_parameter
  fixedIn: 5.2.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/31747
  accepts: [[{parameter_key: a}, {parameter_key: b}], [{parameter_key: b}, {parameter_key: a}]]
  refuses: [[{parameter_key: a}, {parameter_key: b}], [{parameter_key: b}, {parameter_key: c}]]

- id: aws/warehouse-roles
  kind: echo
  types: aws_redshift_cluster
  paths: [iam_roles, default_iam_role_arn]
  child: aws_redshift_cluster_iam_roles
  link: {cluster_identifier: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/redshift_cluster_iam_roles.html.markdown
  accepts:
    pair: [[], [role]]
    given: {id: main}
    state: [{type: aws_redshift_cluster_iam_roles, values: {cluster_identifier: main}}]
  refuses: {state: []}

- id: aws/aqua-retired
  kind: discarded
  types: aws_redshift_cluster
  paths: aqua_configuration_status
  note: Redshift now decides by itself whether to use AQUA.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/redshift/cluster.go
  accepts: [auto, enabled]
  refuses: {at: node_type}
