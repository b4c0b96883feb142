- id: aws/padded-ids
  kind: spelling
  types: [aws_subnet, aws_instance]
  paths: [vpc_id, subnet_id]
  as: trim
  note: EC2 ignores white space around an id.
  advice: Remove the white space.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/1448
  accepts: [vpc-0a1b, 'vpc-0a1b ']
  refuses: [vpc-0a1b, 'vpc-0a1c ']

- id: aws/ssh-key-comments
  kind: spelling
  types: [aws_iam_user_ssh_key, aws_transfer_ssh_key]
  paths: [public_key, body]
  as: ssh-key
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/iam/user_ssh_key.go
  accepts:
    - 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB'
    - 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB ci'
  refuses:
    - 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB'
    - 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEC'

- id: aws/other-key-ids
  kind: rewrite
  types:
    [aws_comprehend_document_classifier, aws_comprehend_entity_recognizer, aws_ami_copy,
     aws_cloudtrail_event_data_store, aws_codecommit_repository, aws_db_snapshot_copy,
     aws_db_instance_automated_backups_replication, aws_docdbelastic_cluster, aws_ebs_snapshot_import,
     aws_elasticache_serverless_cache, aws_fsx_lustre_file_system, aws_fsx_ontap_file_system,
     aws_fsx_openzfs_file_system, aws_fsx_windows_file_system, aws_kinesis_stream, aws_kinesis_video_stream,
     aws_redshiftserverless_namespace, aws_redshift_snapshot_copy_grant, aws_secretsmanager_secret,
     aws_sagemaker_domain, aws_sagemaker_notebook_instance, aws_codeartifact_domain, aws_codebuild_project,
     aws_memorydb_cluster, aws_mq_broker, aws_mwaa_environment]
  paths:
    [model_kms_key_id, volume_kms_key_id, kms_key_id, encryption_key, kms_key_arn, encryption_options.kms_key_id,
     kms_key]
  pattern: '^([0-9a-f]{8}-[0-9a-f-]{27}|mrk-[0-9a-f]{32})$'
  to: 'arn:{partition}:kms:{region}:{account}:key/$1'
  note: A key's id names the key of that id in the same account and region.
  advice: Write the key's `arn`.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/kms/2014-11-01/service-2.json
  accepts:
    pair: [arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab, '1234abcd-12ab-34cd-56ef-1234567890ab']
    given: {arn: arn:aws:comprehend:eu-west-1:123456789012:document-classifier/a}
  refuses:
    pair: [arn:aws:kms:eu-west-1:210987654321:key/1234abcd-12ab-34cd-56ef-1234567890ab, '1234abcd-12ab-34cd-56ef-1234567890ab']

- id: aws/role-name-as-arn
  kind: rewrite
  types: [aws_ecs_task_definition, aws_glue_crawler]
  paths: [execution_role_arn, task_role_arn, role]
  pattern: '^([\w+=,.@-]+)$'
  to: 'arn:{partition}:iam::{account}:role/$1'
  note: The service takes a role by its name or its ARN.
  advice: Write the form that the service returns.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/4735
  accepts:
    pair: ['arn:aws:iam::123456789012:role/run', run]
    given: {arn: arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1}
  refuses: {pair: ['arn:aws:iam::210987654321:role/run', run]}

- id: aws/replica-source
  kind: rewrite
  types: aws_db_instance
  paths: replicate_source_db
  pattern: '^([a-z][a-z0-9-]*)$'
  to: 'arn:{partition}:rds:{region}:{account}:db:$1'
  note: RDS returns a source in the same region by its identifier.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.instanceReplicateSourceDBSuppressDiff.goindex
  accepts:
    pair: [main, arn:aws:rds:eu-west-1:123456789012:db:main]
    given: {arn: arn:aws:rds:eu-west-1:123456789012:db:replica}
  refuses: {pair: [main, arn:aws:rds:us-east-1:123456789012:db:main]}

- id: aws/baseline-id-or-arn
  kind: rewrite
  types: aws_ssm_default_patch_baseline
  paths: baseline_id
  pattern: '^arn:[^/]+:patchbaseline/(pb-[0-9a-f]{17})$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ssm/default_patch_baseline.go
  accepts: [pb-0123456789abcdef0, arn:aws:ssm:eu-west-1:123456789012:patchbaseline/pb-0123456789abcdef0]
  refuses: [pb-0123456789abcdef1, arn:aws:ssm:eu-west-1:123456789012:patchbaseline/pb-0123456789abcdef0]

- id: aws/path-ends
  kind: rewrite
  types: aws_ec2_network_insights_path
  paths: [source, destination]
  pattern: '^arn:[^:]+:ec2:[^/]+/([a-z-]+-[0-9a-f]{8,17})$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33168
  accepts: [i-0a1b2c3d, arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d]
  refuses: [i-0a1b2c3e, arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d]

- id: aws/lattice-rule-parents
  kind: rewrite
  types: [aws_vpclattice_listener_rule, aws_vpclattice_listener]
  paths: [service_identifier, listener_identifier]
  pattern: '^arn:[^:]+:vpc-lattice:.*/((?:svc|listener)-[0-9a-z]{17})$'
  to: '$1'
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.resourceListenerRule.goindex
  accepts: [svc-0123456789abcdef0, arn:aws:vpc-lattice:eu-west-1:123456789012:service/svc-0123456789abcdef0]
  refuses: [svc-0123456789abcdef1, arn:aws:vpc-lattice:eu-west-1:123456789012:service/svc-0123456789abcdef0]

- id: aws/share-principal
  kind: rewrite
  types: aws_servicecatalog_portfolio_share
  paths: principal_id
  pattern: '^arn:[^:]+:organizations:.*/(ou?-[0-9a-z-]+)$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/servicecatalog/portfolio_share.go
  accepts: [o-a1b2c3d4e5, 'arn:aws:organizations::123456789012:organization/o-a1b2c3d4e5']
  refuses: [o-a1b2c3d4e6, 'arn:aws:organizations::123456789012:organization/o-a1b2c3d4e5']

- id: aws/location-slash
  kind: rewrite
  types:
    [aws_datasync_location_s3, aws_datasync_location_efs, aws_datasync_location_nfs,
     aws_datasync_location_hdfs, aws_datasync_location_azure_blob, aws_comprehend_document_classifier,
     aws_ecr_repository_creation_template]
  paths: [subdirectory, output_data_config.s3_uri, prefix]
  pattern: '([^/])/$'
  to: '$1'
  note: The service reads the folder the same with and without a final slash.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/datasync/location_s3.go
  accepts: [/data/, /data]
  refuses: [/data/, /]

- id: aws/canary-bucket-scheme
  kind: rewrite
  types: aws_synthetics_canary
  paths: artifact_s3_location
  pattern: '^s3://'
  to: ''
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/synthetics/canary.go
  accepts: [runs/web, s3://runs/web]
  refuses: [runs/web, s3://runs/api]

- id: aws/canary-hourly
  kind: synonyms
  types: aws_synthetics_canary
  paths: schedule.expression
  groups: [['rate(1 hour)', 'rate(60 minutes)']]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: ['rate(1 hour)', 'rate(60 minutes)']
  refuses: ['rate(1 hour)', 'rate(30 minutes)']

- id: aws/snowflake-stage
  kind: rewrite
  types: aws_appflow_connector_profile
  paths: connector_profile_config.connector_profile_properties.snowflake.stage
  pattern: '^@'
  to: ''
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/appflow/connector_profile.go
  accepts: ['@load', load]
  refuses: ['@load', unload]

- id: aws/access-string-baseline
  kind: rewrite
  types: [aws_elasticache_user, aws_memorydb_user]
  paths: access_string
  pattern: '^((?:(?:on|off|[~%&]\S*) )+)-@all (?=\+)'
  to: '$1'
  note: A user starts with no commands, and the service writes that out as `-@all`.
  advice: Write `-@all` before the first command.
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: ['on ~app:* -@all +@read', 'on ~app:* +@read']
  refuses: ['on ~app:* +@read -@all +get', 'on ~app:* +@read +get']

- id: aws/access-string-all-keys
  kind: rewrite
  types: [aws_elasticache_user, aws_memorydb_user]
  paths: access_string
  pattern: '(?<= )allkeys(?= |$)'
  to: '~*'
  source: https://github.com/redis/redis-doc/blob/875ab2f724b38bd745e3ef678b6998a8ea31418f/commands/acl-setuser.md
  accepts: ['on ~*', 'on allkeys']
  refuses: ['on ~*', 'off allkeys']

- id: aws/access-string-all-commands
  kind: rewrite
  types: [aws_elasticache_user, aws_memorydb_user]
  paths: access_string
  pattern: '(?<= )allcommands(?= |$)'
  to: '+@all'
  source: https://github.com/redis/redis-doc/blob/875ab2f724b38bd745e3ef678b6998a8ea31418f/commands/acl-setuser.md
  accepts: ['on +@all', 'on allcommands']
  refuses: ['on +@all', 'off allcommands']

- id: aws/runner-cpu
  kind: synonyms
  types: aws_apprunner_service
  paths: instance_configuration.cpu
  groups: [['256', '0.25 vCPU'], ['512', '0.5 vCPU'], ['1024', '1 vCPU'], ['2048', '2 vCPU'], ['4096', '4 vCPU']]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19483
  accepts: ['1024', '1 vCPU']
  refuses: ['1024', '2 vCPU']

- id: aws/runner-memory
  kind: synonyms
  types: aws_apprunner_service
  paths: instance_configuration.memory
  groups:
    [['512', '0.5 GB'], ['1024', '1 GB'], ['2048', '2 GB'], ['3072', '3 GB'], ['4096', '4 GB'], ['6144', '6 GB'],
     ['8192', '8 GB'], ['10240', '10 GB'], ['12288', '12 GB']]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19483
  accepts: ['2048', '2 GB']
  refuses: ['2048', '3 GB']

- id: aws/parameter-switches
  kind: synonyms
  types: [aws_db_parameter_group, aws_rds_cluster_parameter_group]
  paths: parameter.value
  groups: [['1', 'ON', 'on', 'true'], ['0', 'OFF', 'off', 'false']]
  when:
    - {path: ./name, matches: '^(slow_query_log|general_log|require_secure_transport|performance_schema|local_infile|rds\.force_ssl)$'}
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: {pair: ['1', 'ON'], given: {parameter: [{name: slow_query_log}]}}
  refuses: {given: {parameter: [{name: gtid_mode}]}}

- id: aws/no-throughput-limit
  kind: synonyms
  types: aws_dynamodb_table
  paths:
    [on_demand_throughput.max_read_request_units, on_demand_throughput.max_write_request_units,
     global_secondary_index.on_demand_throughput.max_read_request_units,
     global_secondary_index.on_demand_throughput.max_write_request_units]
  groups: [[0, -1]]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.onDemandThroughputSchema.goindex
  accepts: [0, -1]
  refuses: [100, -1]

- id: aws/kafka-servers
  kind: spelling
  types: aws_lambda_event_source_mapping
  paths: self_managed_event_source.endpoints.KAFKA_BOOTSTRAP_SERVERS
  as: comma-set
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/event_source_mapping.go
  accepts: ['a:9092,b:9092', 'b:9092,a:9092']
  refuses: ['a:9092,b:9092', a:9092]

- id: aws/image-booleans
  kind: spelling
  types: [aws_imagebuilder_image_recipe, aws_imagebuilder_container_recipe, aws_lb_target_group, aws_alb_target_group]
  paths:
    [block_device_mapping.ebs.encrypted, block_device_mapping.ebs.delete_on_termination,
     instance_configuration.block_device_mapping.ebs.encrypted,
     instance_configuration.block_device_mapping.ebs.delete_on_termination, preserve_client_ip]
  as: boolean
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/imagebuilder/image_recipe.go
  accepts: ['true', '1']
  refuses: ['true', '0']
