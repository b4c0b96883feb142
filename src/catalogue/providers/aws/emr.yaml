- id: aws/emr-cluster-churn
  kind: churn
  types: aws_emr_cluster
  paths: [cluster_state, master_public_dns]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emr/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/emr-log-scheme
  kind: rewrite
  types: aws_emr_cluster
  paths: log_uri
  pattern: ^s3n://
  to: s3://
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emr/cluster.go
  accepts: [s3n://logs/, s3://logs/]
  refuses: [s3n://logs/, s3://other/]

- id: aws/emr-allocation
  kind: synonyms
  types: aws_emr_cluster
  paths:
    [core_instance_fleet.launch_specifications.spot_specification.allocation_strategy,
     core_instance_fleet.launch_specifications.on_demand_specification.allocation_strategy,
     master_instance_fleet.launch_specifications.spot_specification.allocation_strategy,
     master_instance_fleet.launch_specifications.on_demand_specification.allocation_strategy]
  groups: [[capacity-optimized, CAPACITY_OPTIMIZED], [lowest-price, LOWEST_PRICE], [price-capacity-optimized, PRICE_CAPACITY_OPTIMIZED], [diversified, DIVERSIFIED]]
  fixedIn: 5.36.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34367
  accepts: [CAPACITY_OPTIMIZED, capacity-optimized]
  refuses: [CAPACITY_OPTIMIZED, lowest-price]

- id: aws/emr-documents
  kind: spelling
  types: [aws_emr_cluster, aws_emr_instance_group]
  paths: [configurations_json, additional_info, autoscaling_policy, core_instance_group.autoscaling_policy]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emr/cluster.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/emr-security-document
  kind: spelling
  types: aws_emr_security_configuration
  paths: configuration
  as: json
  effect: Applying replaces the configuration, and each cluster that names it.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/emr_security_configuration.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/emr-managed-groups
  kind: invented
  types: aws_emr_cluster
  paths:
    [ec2_attributes.emr_managed_master_security_group, ec2_attributes.emr_managed_slave_security_group,
     ec2_attributes.service_access_security_group]
  versions: '<2.45.0'
  fixedIn: '2.45.0'
  when: [{path: ./emr_managed_master_security_group, side: after, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/5493
  accepts: {pair: [sg-a, null], version: '2.44.0'}
  refuses: {version: '2.45.0'}
