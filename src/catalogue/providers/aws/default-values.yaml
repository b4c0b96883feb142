- id: aws/means-none
  kind: default
  types: [aws_dax_cluster, aws_amplify_branch, aws_amplify_app, aws_ecs_service]
  paths:
    [cluster_endpoint_encryption_type, stage, auto_branch_creation_config.stage,
     volume_configuration.managed_ebs_volume.tag_specifications.propagate_tags]
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dax/cluster.go
  accepts: [NONE, null]
  refuses: [TLS, null]

- id: aws/branch-ttl
  kind: default
  types: aws_amplify_branch
  paths: ttl
  value: '5'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/amplify/branch.go
  accepts: ['5', null]
  refuses: ['60', null]

- id: aws/no-compression
  kind: default
  types: aws_api_gateway_rest_api
  paths: minimum_compression_size
  value: '-1'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/rest_api.go
  accepts: ['-1', null]
  refuses: ['0', null]

- id: aws/graph-storage
  kind: default
  types: aws_neptune_cluster
  paths: storage_type
  value: standard
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/neptune/cluster.go
  accepts: [standard, null]
  refuses: [iopt1, null]

- id: aws/processor-features-off
  kind: default
  types: aws_instance
  paths: [cpu_options.amd_sev_snp, cpu_options.nested_virtualization]
  value: disabled
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceInstanceSchema.goindex
  accepts: [disabled, null]
  refuses: [enabled, null]

- id: aws/pool-address-source
  kind: default
  types: aws_vpc_ipam_pool
  paths: public_ip_source
  value: byoip
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ipam_pool.go
  accepts: [byoip, null]
  refuses: [amazon, null]

- id: aws/lightsail-key
  kind: default
  types: aws_lightsail_instance
  paths: key_pair_name
  value: LightsailDefaultKeyPair
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lightsail/instance.go
  accepts: [LightsailDefaultKeyPair, null]
  refuses: [ops, null]

- id: aws/engine-mode
  kind: default
  types: aws_rds_cluster
  paths: engine_mode
  value: provisioned
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceCluster.goindex
  accepts: [provisioned, null]
  refuses: [serverless, null]

- id: aws/cost-rule-type
  kind: default
  types: aws_ce_cost_category
  paths: rule.type
  value: REGULAR
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [REGULAR, null]
  refuses: [INHERITED_VALUE, null]

- id: aws/filter-scope
  kind: default
  types: aws_sns_topic_subscription
  paths: filter_policy_scope
  value: MessageAttributes
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [MessageAttributes, null]
  refuses: [MessageBody, null]

- id: aws/backup-time-zone
  kind: default
  types: aws_backup_plan
  paths: rule.schedule_expression_timezone
  value: Etc/UTC
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [Etc/UTC, null]
  refuses: [Europe/Berlin, null]

- id: aws/rate-window
  kind: default
  types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  paths: rule.statement.rate_based_statement.evaluation_window_sec
  value: 300
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [300, null]
  refuses: [60, null]

- id: aws/build-source-switches
  kind: default
  types: aws_codebuild_project
  paths:
    [source.insecure_ssl, source.report_build_status, secondary_sources.insecure_ssl,
     secondary_sources.report_build_status]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37052
  accepts: [false, null]
  refuses: [true, null]

- id: aws/build-full-clone
  kind: default
  types: aws_codebuild_project
  paths: [source.git_clone_depth, secondary_sources.git_clone_depth]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37052
  accepts: [0, null]
  refuses: [1, null]

- id: aws/flow-no-fields
  kind: default
  types: aws_appflow_flow
  paths: task.source_fields
  value: ['']
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35992
  accepts: [[''], []]
  refuses: [[name], []]

- id: aws/redis-node-port
  kind: default
  types: aws_elasticache_cluster
  paths: port
  value: 6379
  when: [{path: engine, is: [redis]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/cluster.go
  accepts: {pair: [6379, null], given: {engine: redis}}
  refuses: {pair: [6380, null]}

- id: aws/memcached-port
  kind: default
  types: aws_elasticache_cluster
  paths: port
  value: 11211
  when: [{path: engine, is: [memcached]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/cluster.go
  accepts: {pair: [11211, null], given: {engine: memcached}}
  refuses: {pair: [11212, null]}

- id: aws/temporary-password-days
  kind: default
  types: aws_cognito_user_pool
  paths: password_policy.temporary_password_validity_days
  value: 7
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [7, null]
  refuses: [30, null]

- id: aws/health-check-failures
  kind: default
  types: aws_route53_health_check
  paths: failure_threshold
  value: 3
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [3, null]
  refuses: [5, null]

- id: aws/template-default-version
  kind: default
  types: aws_autoscaling_group
  paths: [launch_template.version, mixed_instances_policy.launch_template.launch_template_specification.version]
  value: '$Default'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_group.html.markdown
  accepts: ['$Default', null]
  refuses: ['$Latest', null]

- id: aws/replica-secret-key
  kind: default
  types: aws_secretsmanager_secret
  paths: replica.kms_key_id
  value: alias/aws/secretsmanager
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [alias/aws/secretsmanager, null]
  refuses: [alias/app, null]

- id: aws/model-mode
  kind: default
  types: aws_sagemaker_model
  paths: [primary_container.mode, container.mode]
  value: SingleModel
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [SingleModel, null]
  refuses: [MultiModel, null]
