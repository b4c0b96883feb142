- id: aws/tags-all
  kind: mirror
  types: aws_*
  paths: tags_all
  of: tags
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_.go
  accepts: {type: aws_vpc, pair: [{team: a}, {team: b}]}
  refuses: {at: description}

- id: aws/region-filled-in
  kind: churn
  types: aws_*
  paths: region
  note: From version 6 the provider writes the region into the state of every resource.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_.go
  accepts: {type: aws_vpc, pair: [null, eu-west-1]}
  refuses: {at: cidr_block}

- id: aws/key-id-as-arn
  kind: rewrite
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_neptune_cluster,
     aws_redshift_cluster, aws_elasticache_replication_group, aws_ebs_volume, aws_ebs_snapshot_copy,
     aws_efs_file_system, aws_instance, aws_dynamodb_table, aws_opensearch_domain, aws_elasticsearch_domain,
     aws_msk_cluster, aws_ecr_repository, aws_backup_vault, aws_cloudtrail, aws_kms_alias, aws_workspaces_workspace,
     aws_eks_cluster]
  paths:
    [kms_key_id, kms_key_arn, performance_insights_kms_key_id, root_block_device.kms_key_id,
     ebs_block_device.kms_key_id, server_side_encryption.kms_key_arn, encrypt_at_rest.kms_key_id,
     encryption_info.encryption_at_rest_kms_key_arn, encryption_configuration.kms_key, target_key_id,
     volume_encryption_key, encryption_config.provider.key_arn]
  pattern: ^([0-9a-f]{8}-[0-9a-f-]{27}|mrk-[0-9a-f]{32})$
  to: arn:{partition}:kms:{region}:{account}:key/$1
  note: The service takes a key by its id, and returns its ARN.
  advice: Write the key's `arn`.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/kms/2014-11-01/service-2.json
  accepts:
    pair: [arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab, 1234abcd-12ab-34cd-56ef-1234567890ab]
    given: {arn: arn:aws:rds:eu-west-1:123456789012:db:main}
  refuses:
    pair: [arn:aws:kms:eu-west-1:210987654321:key/1234abcd-12ab-34cd-56ef-1234567890ab, 1234abcd-12ab-34cd-56ef-1234567890ab]

- id: aws/key-alias-resolved
  kind: reference
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_neptune_cluster,
     aws_redshift_cluster, aws_elasticache_replication_group, aws_ebs_volume, aws_ebs_snapshot_copy,
     aws_efs_file_system, aws_instance, aws_dynamodb_table, aws_opensearch_domain, aws_elasticsearch_domain,
     aws_msk_cluster, aws_ecr_repository, aws_backup_vault, aws_cloudtrail, aws_kms_alias, aws_workspaces_workspace,
     aws_eks_cluster]
  paths:
    [kms_key_id, kms_key_arn, performance_insights_kms_key_id, root_block_device.kms_key_id,
     ebs_block_device.kms_key_id, server_side_encryption.kms_key_arn, encrypt_at_rest.kms_key_id,
     encryption_info.encryption_at_rest_kms_key_arn, encryption_configuration.kms_key, target_key_id,
     volume_encryption_key, encryption_config.provider.key_arn]
  targets: aws_kms_alias
  names: [target_key_arn, arn, name]
  note: The service resolves an alias once, and returns the ARN of its key.
  advice: Write the alias's `target_key_arn`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/25713
  accepts:
    pair: [arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab, arn:aws:kms:eu-west-1:123456789012:alias/data]
    state: [{type: aws_kms_alias, values: {name: alias/data, arn: arn:aws:kms:eu-west-1:123456789012:alias/data, target_key_arn: arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab}}]
  refuses:
    pair: [arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab, arn:aws:kms:eu-west-1:123456789012:alias/logs]

- id: aws/stored-for-others
  kind: verbatim
  types:
    [aws_instance, aws_spot_instance_request, aws_launch_template, aws_launch_configuration, aws_s3_object,
     aws_s3_bucket_object, aws_ssm_parameter, aws_secretsmanager_secret_version, aws_lambda_function,
     aws_cloudfront_function, aws_appconfig_hosted_configuration_version]
  paths:
    [user_data, user_data_base64, content, content_base64, metadata, value, insecure_value, secret_string,
     secret_binary, environment.variables, code]
  note: AWS keeps these bytes for your own code to read.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_object.html.markdown
  accepts:
    type: aws_lambda_function
    at: environment.variables.policy
    pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: {at: policy}

- id: aws/passed-to-others
  kind: verbatim
  types:
    [aws_cloudwatch_event_target, aws_scheduler_schedule, aws_glue_job, aws_cloudformation_stack,
     aws_cloudformation_stack_set, aws_api_gateway_stage, aws_api_gateway_deployment, aws_apigatewayv2_stage,
     aws_amplify_app, aws_amplify_branch, aws_batch_job_definition, aws_ssm_association]
  paths:
    [input, input_transformer, target.input, default_arguments, non_overridable_arguments, parameters, variables,
     triggers, stage_variables, environment_variables]
  note: AWS hands these bytes on as they are.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_job.html.markdown
  accepts:
    type: aws_cloudformation_stack
    at: parameters.policy
    pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: {at: policy}

- id: aws/lb-successor
  kind: successor
  types: aws_lb
  of: aws_alb
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-listener-successor
  kind: successor
  types: aws_lb_listener
  of: aws_alb_listener
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-listener-rule-successor
  kind: successor
  types: aws_lb_listener_rule
  of: aws_alb_listener_rule
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener_rule.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-listener-certificate-successor
  kind: successor
  types: aws_lb_listener_certificate
  of: aws_alb_listener_certificate
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener_certificate.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-target-group-successor
  kind: successor
  types: aws_lb_target_group
  of: aws_alb_target_group
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_target_group.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-target-group-attachment-successor
  kind: successor
  types: aws_lb_target_group_attachment
  of: aws_alb_target_group_attachment
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_target_group_attachment.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/s3-object-successor
  kind: successor
  types: aws_s3_object
  of: aws_s3_bucket_object
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_object.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/holds-data
  kind: holds-data
  types:
    [aws_eks_cluster, aws_ecr_repository,
     aws_db_instance, aws_rds_cluster, aws_rds_global_cluster, aws_docdb_cluster, aws_neptune_cluster,
     aws_redshift_cluster, aws_redshiftserverless_namespace, aws_dynamodb_table, aws_keyspaces_table,
     aws_timestreamwrite_table, aws_timestreamwrite_database, aws_memorydb_cluster, aws_elasticache_cluster,
     aws_elasticache_replication_group, aws_elasticache_serverless_cache, aws_opensearch_domain,
     aws_elasticsearch_domain, aws_opensearchserverless_collection, aws_s3_bucket, aws_s3_directory_bucket,
     aws_s3tables_table, aws_ebs_volume, aws_ebs_snapshot, aws_db_snapshot, aws_db_cluster_snapshot,
     aws_efs_file_system, aws_fsx_lustre_file_system, aws_fsx_ontap_file_system, aws_fsx_ontap_volume,
     aws_fsx_openzfs_file_system, aws_fsx_windows_file_system, aws_glacier_vault, aws_backup_vault,
     aws_kinesis_stream, aws_msk_cluster, aws_msk_serverless_cluster, aws_mq_broker, aws_cognito_user_pool,
     aws_directory_service_directory, aws_codecommit_repository, aws_codeartifact_repository,
     aws_prometheus_workspace, aws_kms_key, aws_kms_external_key, aws_secretsmanager_secret]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: {}
  refuses: {type: aws_db_subnet_group}
