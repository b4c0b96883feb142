- id: aws/features-not-enabled
  kind: default
  types:
    [aws_opensearch_domain, aws_elasticsearch_domain, aws_dax_cluster, aws_lb, aws_alb, aws_eks_cluster,
     aws_codedeploy_deployment_group, aws_acmpca_certificate_authority]
  paths:
    [cognito_options, cluster_config.cold_storage_options, server_side_encryption, health_check_logs,
     zonal_shift_config, compute_config, storage_config.block_storage,
     kubernetes_network_config.elastic_load_balancing, auto_rollback_configuration,
     revocation_configuration.crl_configuration, revocation_configuration.ocsp_configuration]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/opensearch/domain.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/no-block-storage
  kind: default
  types: aws_eks_cluster
  paths: storage_config
  value: [{block_storage: [{enabled: false}]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.resourceCluster.goindex
  accepts: [[{block_storage: [{enabled: false}]}], []]
  refuses: [[{block_storage: [{enabled: true}]}], []]

- id: aws/delivery-logs-off
  kind: default
  types: aws_kinesis_firehose_delivery_stream
  paths:
    ['*.cloudwatch_logging_options', '*.s3_configuration.cloudwatch_logging_options',
     '*.s3_backup_configuration.cloudwatch_logging_options', elasticsearch_configuration.processing_configuration,
     opensearch_configuration.processing_configuration, http_endpoint_configuration.processing_configuration,
     redshift_configuration.processing_configuration, splunk_configuration.processing_configuration]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/delivery-not-encrypted
  kind: default
  types: aws_kinesis_firehose_delivery_stream
  paths: server_side_encryption
  value: [{enabled: false, key_type: AWS_OWNED_CMK}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/firehose/delivery_stream.go
  accepts: [[{enabled: false, key_type: AWS_OWNED_CMK}], []]
  refuses: [[{enabled: true, key_type: AWS_OWNED_CMK}], []]

- id: aws/broker-features-off
  kind: default
  types: aws_msk_cluster
  paths:
    [logging_info.broker_logs.cloudwatch_logs, logging_info.broker_logs.firehose, logging_info.broker_logs.s3,
     broker_node_group_info.storage_info.ebs_storage_info.provisioned_throughput]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/broker-no-logging
  kind: default
  types: aws_msk_cluster
  paths: logging_info
  value: [{broker_logs: [{}]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [[{broker_logs: [{}]}], []]
  refuses: [[{broker_logs: [{s3: [{enabled: true}]}]}], []]

- id: aws/broker-exporters-off
  kind: default
  types: aws_msk_cluster
  paths: [open_monitoring.prometheus.jmx_exporter, open_monitoring.prometheus.node_exporter]
  value: [{enabled_in_broker: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [[{enabled_in_broker: false}], []]
  refuses: [[{enabled_in_broker: true}], []]

- id: aws/broker-no-monitoring
  kind: default
  types: aws_msk_cluster
  paths: open_monitoring
  value: [{prometheus: [{jmx_exporter: [{enabled_in_broker: false}], node_exporter: [{enabled_in_broker: false}]}]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts:
    - [{prometheus: [{jmx_exporter: [{enabled_in_broker: false}], node_exporter: [{enabled_in_broker: false}]}]}]
    - []
  refuses:
    - [{prometheus: [{jmx_exporter: [{enabled_in_broker: true}], node_exporter: [{enabled_in_broker: false}]}]}]
    - []

- id: aws/broker-no-sasl
  kind: default
  types: aws_msk_cluster
  paths: client_authentication.sasl
  value: [{iam: false, scram: false}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kafka/func.resourceCluster.goindex
  accepts: [[{iam: false, scram: false}], []]
  refuses: [[{iam: true, scram: false}], []]

- id: aws/broker-transit-encryption
  kind: default
  types: aws_msk_cluster
  paths: encryption_info.encryption_in_transit
  value: [{client_broker: TLS, in_cluster: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/msk_cluster.html.markdown
  accepts: [[{client_broker: TLS, in_cluster: true}], []]
  refuses: [[{client_broker: PLAINTEXT, in_cluster: true}], []]

- id: aws/empty-blocks
  kind: default
  types:
    [aws_lambda_function, aws_lambda_event_source_mapping, aws_lambda_function_event_invoke_config, aws_pipes_pipe,
     aws_appmesh_mesh, aws_iot_thing_type, aws_ecrpublic_repository, aws_sagemaker_workteam, aws_fms_policy,
     aws_acmpca_certificate_authority]
  paths:
    [image_config, dead_letter_config, destination_config, source_parameters.filter_criteria, spec, properties,
     catalog_data, notification_configuration, include_map, exclude_map, revocation_configuration]
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function_event_invoke_config.html.markdown
  accepts: [[{}], []]
  refuses: [[{working_directory: /app}], []]

- id: aws/pool-empty-blocks
  kind: default
  types: aws_cognito_user_pool
  paths: [user_attribute_update_settings, lambda_config]
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34904
  accepts: [[{}], []]
  refuses: [[{attributes_require_verification_before_update: [email]}], []]

- id: aws/peering-no-options
  kind: default
  types: aws_ec2_transit_gateway_peering_attachment
  paths: options
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/50405
  accepts: [[{}], []]
  refuses: [[{dynamic_routing: enable}], []]

- id: aws/queue-broker-logs-off
  kind: default
  types: aws_mq_broker
  paths: logs
  value: [{general: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/mq/broker.go
  accepts: [[{general: false}], []]
  refuses: [[{general: true}], []]

- id: aws/queue-broker-audit-off
  kind: default
  types: aws_mq_broker
  paths: logs.audit
  value: 'false'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/mq/broker.go
  accepts: ['false', null]
  refuses: ['true', null]

- id: aws/queue-broker-key
  kind: default
  types: aws_mq_broker
  paths: encryption_options
  value: [{use_aws_owned_key: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/mq_broker.html.markdown
  accepts: [[{use_aws_owned_key: true}], []]
  refuses: [[{use_aws_owned_key: false}], []]

- id: aws/machine-owned-key
  kind: default
  types: [aws_sfn_state_machine, aws_sfn_activity]
  paths: encryption_configuration
  value: [{type: AWS_OWNED_KEY, kms_data_key_reuse_period_seconds: 0}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{type: AWS_OWNED_KEY, kms_data_key_reuse_period_seconds: 0}], []]
  refuses: [[{type: CUSTOMER_MANAGED_KMS_KEY}], []]

- id: aws/service-alarms-off
  kind: default
  types: aws_ecs_service
  paths: alarms
  value: [{enable: false, rollback: false}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{enable: false, rollback: false}], []]
  refuses: [[{enable: true, rollback: false}], []]

- id: aws/deployment-style
  kind: default
  types: aws_codedeploy_deployment_group
  paths: deployment_style
  value: [{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}], []]
  refuses: [[{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: BLUE_GREEN}], []]

- id: aws/pool-mail-sender
  kind: default
  types: aws_cognito_user_pool
  paths: email_configuration
  value: [{email_sending_account: COGNITO_DEFAULT}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{email_sending_account: COGNITO_DEFAULT}], []]
  refuses: [[{email_sending_account: DEVELOPER}], []]

- id: aws/pool-string-limits
  kind: default
  types: aws_cognito_user_pool
  paths: schema.string_attribute_constraints
  value: [{min_length: '0', max_length: '2048'}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{min_length: '0', max_length: '2048'}], []]
  refuses: [[{min_length: '0', max_length: '256'}], []]

- id: aws/mapped-username
  kind: default
  types: aws_cognito_identity_provider
  paths: attribute_mapping.username
  value: sub
  when: [{path: provider_type, is: [Google, OIDC, SignInWithApple]}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: {pair: [sub, null], given: {provider_type: Google}}
  refuses: {pair: [email, null]}

- id: aws/crawler-schema-changes
  kind: default
  types: aws_glue_crawler
  paths: schema_change_policy
  value: [{delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[{delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE}], []]
  refuses: [[{delete_behavior: LOG, update_behavior: UPDATE_IN_DATABASE}], []]

- id: aws/crawler-recrawl
  kind: default
  types: aws_glue_crawler
  paths: recrawl_policy
  value: [{recrawl_behavior: CRAWL_EVERYTHING}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[{recrawl_behavior: CRAWL_EVERYTHING}], []]
  refuses: [[{recrawl_behavior: CRAWL_EVENT_MODE}], []]

- id: aws/crawler-lineage
  kind: default
  types: aws_glue_crawler
  paths: lineage_configuration
  value: [{crawler_lineage_settings: DISABLE}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[{crawler_lineage_settings: DISABLE}], []]
  refuses: [[{crawler_lineage_settings: ENABLE}], []]

- id: aws/accelerator-logs-off
  kind: default
  types: [aws_globalaccelerator_accelerator, aws_globalaccelerator_custom_routing_accelerator]
  paths: attributes
  value: [{flow_logs_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/globalaccelerator/accelerator.go
  accepts: [[{flow_logs_enabled: false}], []]
  refuses: [[{flow_logs_enabled: true}], []]

- id: aws/access-point-blocks-public
  kind: default
  types: [aws_s3_access_point, aws_s3control_multi_region_access_point]
  paths: [public_access_block_configuration, details.public_access_block]
  value: [{block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_access_point.html.markdown
  accepts:
    - [{block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}]
    - []
  refuses:
    - [{block_public_acls: true, block_public_policy: false, ignore_public_acls: true, restrict_public_buckets: true}]
    - []

- id: aws/trail-management-events
  kind: default
  types: aws_cloudtrail
  paths: event_selector
  value: [{include_management_events: true, read_write_type: All}]
  when: [{path: advanced_event_selector, empty: true}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{include_management_events: true, read_write_type: All}], []]
  refuses: [[{include_management_events: true, read_write_type: WriteOnly}], []]

- id: aws/stack-set-execution
  kind: default
  types: aws_cloudformation_stack_set
  paths: managed_execution
  value: [{active: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack_set.go
  accepts: [[{active: false}], []]
  refuses: [[{active: true}], []]

- id: aws/bus-logs-off
  kind: default
  types: aws_cloudwatch_event_bus
  paths: log_config
  value: [{include_detail: NONE, level: 'OFF'}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{include_detail: NONE, level: 'OFF'}], []]
  refuses: [[{include_detail: NONE, level: INFO}], []]

- id: aws/mount-version
  kind: default
  types: [aws_datasync_location_nfs, aws_datasync_location_smb]
  paths: mount_options
  value: [{version: AUTOMATIC}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/datasync_location_nfs.html.markdown
  accepts: [[{version: AUTOMATIC}], []]
  refuses: [[{version: NFS3}], []]

- id: aws/no-maintenance-policy
  kind: default
  types: aws_autoscaling_group
  paths: instance_maintenance_policy
  value: [{min_healthy_percentage: -1, max_healthy_percentage: -1}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/autoscaling/group.go
  accepts: [[{min_healthy_percentage: -1, max_healthy_percentage: -1}], []]
  refuses: [[{min_healthy_percentage: 90, max_healthy_percentage: 120}], []]

- id: aws/termination-policy
  kind: default
  types: aws_autoscaling_group
  paths: termination_policies
  value: [Default]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[Default], []]
  refuses: [[OldestInstance], []]

- id: aws/function-architecture
  kind: default
  types: aws_lambda_function
  paths: architectures
  value: [x86_64]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function.html.markdown
  accepts: [[x86_64], []]
  refuses: [[arm64], []]

- id: aws/no-snap-start
  kind: default
  types: aws_lambda_function
  paths: snap_start
  value: [{apply_on: None, optimization_status: 'Off'}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/function.go
  accepts: [[{apply_on: None, optimization_status: 'Off'}], []]
  refuses: [[{apply_on: PublishedVersions, optimization_status: 'On'}], []]
