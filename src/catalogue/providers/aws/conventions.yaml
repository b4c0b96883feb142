- id: aws/network-guards
  kind: guard
  types:
    [aws_security_group, aws_default_security_group, aws_network_acl, aws_default_network_acl, aws_route_table,
     aws_default_route_table, aws_ec2_managed_prefix_list, aws_wafv2_ip_set, aws_wafv2_web_acl]
  paths: [ingress, egress, route, entry, addresses, rule, default_action]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/security_group.html.markdown
  accepts: {at: route, pair: [a, b]}
  refuses: {at: tags}

- id: aws/exposure-guards
  kind: guard
  types:
    [aws_instance, aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_redshift_cluster, aws_lb,
     aws_alb, aws_elb, aws_network_interface, aws_elasticache_replication_group, aws_eks_cluster, aws_subnet,
     aws_ecs_service, aws_cloudfront_distribution]
  paths:
    [vpc_security_group_ids, security_groups, security_group_ids, publicly_accessible, iam_instance_profile,
     metadata_options, vpc_config, map_public_ip_on_launch, network_configuration, web_acl_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: {at: security_groups, pair: [a, b]}
  refuses: {at: tags}

- id: aws/resource-policy-guards
  kind: guard
  types:
    [aws_s3_bucket, aws_s3_bucket_policy, aws_s3_bucket_acl, aws_kms_key, aws_sqs_queue, aws_sns_topic,
     aws_secretsmanager_secret, aws_ecr_repository_policy, aws_vpc_endpoint, aws_api_gateway_rest_api,
     aws_opensearch_domain, aws_elasticsearch_domain]
  paths: [policy, grant, access_control_policy, access_policies]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts: {at: grant, pair: [a, b]}
  refuses: {at: tags}

- id: aws/public-access-guards
  kind: guard
  types:
    [aws_s3_bucket_public_access_block, aws_s3_account_public_access_block, aws_lambda_function_url,
     aws_api_gateway_method, aws_apigatewayv2_route]
  paths:
    [block_public_acls, block_public_policy, ignore_public_acls, restrict_public_buckets, authorization_type,
     authorization]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_public_access_block.html.markdown
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/generated-secrets
  kind: secret
  types: [aws_iam_access_key, aws_iam_user_login_profile, aws_kms_grant, aws_ssm_activation, aws_vpn_connection]
  paths:
    [secret, ses_smtp_password_v4, password, grant_token, activation_code, customer_gateway_configuration,
     tunnel1_preshared_key, tunnel2_preshared_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_access_key.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/key-pair-white-space
  kind: spelling
  types: [aws_key_pair, aws_transfer_ssh_key]
  paths: [public_key, body]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_key_pair.go
  accepts:
    [
      'ssh-ed25519 AAAA

        ',
      ssh-ed25519 AAAA
    ]
  refuses:
    [
      'ssh-ed25519 AAAA

        ',
      ssh-ed25519 AAAB
    ]

- id: aws/tags-all
  kind: mirror
  types: aws_*
  paths: tags_all
  of: tags
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_.go
  accepts: {type: aws_vpc, pair: [{team: a}, {team: b}], given: {tags: {team: a}}}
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

- id: aws/other-stores
  kind: holds-data
  types:
    [aws_sagemaker_feature_group, aws_sagemaker_space, aws_sagemaker_mlflow_tracking_server,
     aws_bedrockagentcore_memory, aws_cognito_user, aws_identitystore_user, aws_workmail_user,
     aws_customerprofiles_domain, aws_datazone_domain, aws_sesv2_contact_list, aws_pinpointsmsvoicev2_opt_out_list,
     aws_location_tracker, aws_qbusiness_application, aws_finspace_kx_environment,
     aws_fsx_ontap_storage_virtual_machine, aws_cloud9_environment_ec2, aws_cognito_identity_pool,
     aws_dataexchange_revision]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sagemaker_feature_group.html.markdown
  accepts: {}
  refuses: {type: aws_sagemaker_endpoint}

- id: aws/no-store
  kind: holds-data
  types:
    [aws_athena_data_catalog, aws_sagemaker_code_repository, aws_sagemaker_image, aws_sagemaker_image_version,
     aws_sagemaker_project, aws_quicksight_data_set, aws_qldb_stream, aws_redshift_snapshot_copy,
     aws_route53domains_registered_domain, aws_transfer_server, aws_storagegateway_nfs_file_share,
     aws_storagegateway_smb_file_share, aws_s3control_access_grants_instance, aws_finspace_kx_cluster,
     aws_m2_environment, aws_organizations_organization]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/athena_data_catalog.html.markdown
  accepts: {}
  refuses: {type: aws_athena_database}

- id: aws/skip-destroy
  kind: kept
  types:
    [aws_cloudwatch_log_group, aws_bedrock_guardrail_version, aws_db_option_group, aws_db_parameter_group,
     aws_dx_connection, aws_ecs_task_definition, aws_imagebuilder_component, aws_lambda_function,
     aws_lambda_layer_version, aws_lambda_layer_version_permission, aws_lambda_provisioned_concurrency_config,
     aws_mq_configuration, aws_organizations_policy, aws_organizations_policy_attachment,
     aws_s3_bucket_public_access_block, aws_servicequotas_template_association, aws_shield_subscription,
     aws_volume_attachment]
  when: [{path: skip_destroy, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/logs/group.go
  accepts: {given: {skip_destroy: true}}
  refuses: {given: {skip_destroy: false}}

- id: aws/group-names
  kind: spelling
  types:
    [aws_db_subnet_group, aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_elasticache_subnet_group,
     aws_elasticache_parameter_group, aws_redshift_parameter_group, aws_elasticache_serverless_cache]
  paths: name
  as: case
  note: The service stores this name in lower case.
  advice: Write it in lower case.
  advisedForm: lower-case
  source: https://github.com/hashicorp/terraform/issues/1750
  accepts: [orders, Orders]
  refuses: [orders, invoices]

- id: aws/engine-and-window
  kind: spelling
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_redshift_cluster,
     aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_user, aws_elasticache_user_group]
  paths: [maintenance_window, preferred_maintenance_window, engine]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/instance.go
  accepts: [sun:03:00-sun:04:00, Sun:03:00-Sun:04:00]
  refuses: [sun:03:00-sun:04:00, mon:03:00-mon:04:00]

- id: aws/parameters
  kind: set
  types:
    [aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group,
     aws_neptune_parameter_group, aws_neptune_cluster_parameter_group, aws_elasticache_parameter_group,
     aws_redshift_parameter_group]
  paths: parameter
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/parameter_group.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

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

- id: aws/domain-names
  kind: spelling
  types: [aws_route53_resolver_rule, aws_acm_certificate, aws_ses_domain_identity]
  paths: [domain_name, subject_alternative_names, domain]
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14220
  accepts: [example.com., example.com]
  refuses: [example.com., example.org]

- id: aws/policy-documents
  kind: spelling
  types:
    [aws_cloudwatch_log_resource_policy, aws_codeartifact_domain_permissions_policy,
     aws_codeartifact_repository_permissions_policy]
  paths: policy_document
  as: policy
  advice: If the provider is older than 3.69.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22135
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']

- id: aws/crawler-configuration
  kind: spelling
  types: [aws_glue_crawler, aws_grafana_workspace]
  paths: configuration
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/glue/crawler.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/contact-flows
  kind: spelling
  types:
    [aws_connect_contact_flow, aws_connect_contact_flow_module, aws_codecommit_approval_rule_template,
     aws_schemas_schema]
  paths: content
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/connect/contact_flow.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/templates
  kind: spelling
  types:
    [aws_cloudformation_stack_set, aws_cloudformation_stack, aws_config_conformance_pack,
     aws_config_organization_conformance_pack]
  paths: template_body
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack_set.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/certificates
  kind: spelling
  types: [aws_iam_server_certificate, aws_iam_signing_certificate, aws_acm_certificate]
  paths: [certificate_body, certificate_chain]
  as: pem
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/iam/server_certificate.go
  accepts:
    [
      -----BEGIN CERTIFICATE-----

        QUJD

        -----END CERTIFICATE-----,
      "-----BEGIN CERTIFICATE-----\r

        QUJD\r

        -----END CERTIFICATE-----\r\n"
    ]
  refuses:
    [
      -----BEGIN CERTIFICATE-----

        QUJD

        -----END CERTIFICATE-----,
      -----BEGIN CERTIFICATE-----

        QUJE

        -----END CERTIFICATE-----
    ]

- id: aws/client-side-switches
  kind: client-side
  types: aws_*
  paths:
    [timeouts, force_destroy, force_delete, skip_destroy, apply_immediately, skip_final_snapshot,
     final_snapshot_identifier, name_prefix, '*_wo', '*_wo_version']
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/rds/instance.go
  accepts: {at: name_prefix, type: aws_s3_bucket, pair: [true, false]}
  refuses: {at: bucket}

- id: aws/acm-certificate-client-side
  kind: client-side
  types: [aws_acm_certificate, aws_iam_server_certificate]
  paths: [private_key, validation_option]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/acm/certificate.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/db-instance-client-side
  kind: client-side
  types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_redshift_cluster]
  paths:
    [password, master_password, manage_master_user_password, manage_master_password, master_user_secret_kms_key_id,
     allow_major_version_upgrade, delete_automated_backups, snapshot_identifier, upgrade_storage_config,
     blue_green_update, restore_to_point_in_time, s3_import, db_instance_parameter_group_name,
     enable_global_write_forwarding, enable_local_write_forwarding, source_region, identifier_prefix,
     cluster_identifier_prefix]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/rds/instance.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/named-documents
  kind: spelling
  types:
    [aws_acmpca_certificate, aws_ce_anomaly_monitor, aws_cloudwatch_contributor_insight_rule,
     aws_controltower_landing_zone, aws_dms_replication_config, aws_redshift_authentication_profile,
     aws_config_organization_custom_policy_rule, aws_sagemaker_flow_definition, aws_securityhub_automation_rule_v2,
     aws_ecs_service, aws_appconfig_configuration_profile, aws_wafv2_web_acl]
  paths:
    [api_passthrough, monitor_specification, rule_definition, manifest_json, supplemental_settings,
     authentication_profile_content, input_parameters, criteria.ocsf_finding_criteria_json, validator.content,
     human_loop_activation_config.human_loop_activation_conditions_config.human_loop_activation_conditions,
     deployment_configuration.lifecycle_hook.hook_details, rule_json]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/acmpca/certificate.go
  accepts: ['{"a":1,"b":[1,2]}', '{"b": [1, 2], "a": 1}']
  refuses: ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']

- id: aws/settings-documents
  kind: spelling
  types:
    [aws_cognito_managed_login_branding, aws_msk_topic, aws_sagemaker_model_card, aws_servicecatalog_constraint,
     aws_servicecatalogappregistry_attribute_group, aws_verifiedpermissions_schema]
  paths: [settings, configs, content, parameters, attributes, definition.value]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/7ebd1153134aaa27ebe48198d599a6b24d4d1962/internal/service/cognitoidp/managed_login_branding.go
  accepts: ['{"a":1,"b":[1,2]}', '{"b": [1, 2], "a": 1}']
  refuses: ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']

- id: aws/other-database-names
  kind: spelling
  types:
    [aws_neptune_cluster_instance, aws_neptune_cluster, aws_redshift_cluster, aws_dax_cluster, aws_db_instance,
     aws_rds_cluster_endpoint, aws_elasticache_serverless_cache]
  paths:
    [identifier, cluster_identifier, neptune_subnet_group_name, neptune_parameter_group_name,
     neptune_cluster_parameter_group_name, cluster_parameter_group_name, cluster_subnet_group_name, cluster_name,
     parameter_group_name, subnet_group_name, option_group_name, cluster_endpoint_identifier, user_group_id]
  as: case
  note: The service stores the name in lower case.
  advice: Write the name in lower case.
  advisedForm: lower-case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [main, Main]
  refuses: [main, main2]

- id: aws/other-group-names
  kind: spelling
  types:
    [aws_db_option_group, aws_docdb_subnet_group, aws_docdb_cluster_parameter_group, aws_neptune_subnet_group,
     aws_neptune_parameter_group, aws_neptune_cluster_parameter_group, aws_dax_parameter_group, aws_dax_subnet_group]
  paths: name
  as: case
  note: The service stores the name in lower case.
  advice: Write the name in lower case.
  advisedForm: lower-case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [main, Main]
  refuses: {at: description}

- id: aws/maintenance-days
  kind: spelling
  types:
    [aws_dax_cluster, aws_memorydb_cluster, aws_docdb_cluster_instance, aws_docdbelastic_cluster, aws_neptune_cluster,
     aws_neptune_cluster_instance, aws_m2_environment, aws_dms_replication_instance]
  paths: [maintenance_window, preferred_maintenance_window]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dax/cluster.go
  accepts: [sun:05:00-sun:09:00, Sun:05:00-Sun:09:00]
  refuses: [sun:05:00-sun:09:00, Sat:05:00-Sat:09:00]

- id: aws/target-protocols
  kind: spelling
  types: [aws_lb_target_group, aws_alb_target_group, aws_vpclattice_target_group]
  paths:
    [protocol, protocol_version, health_check.protocol, config.protocol_version, config.health_check.protocol_version]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: [HTTP, http]
  refuses: [HTTP, https]

- id: aws/folded-types
  kind: spelling
  types:
    [aws_emrserverless_application, aws_appsync_datasource, aws_dynamodb_table, aws_kinesis_firehose_delivery_stream,
     aws_emr_cluster]
  paths: [type, stream_view_type, destination, applications]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emrserverless/application.go
  accepts: [Spark, spark]
  refuses: [Spark, hive]

- id: aws/placement-resources
  kind: synonyms
  types: [aws_ecs_service, aws_scheduler_schedule]
  paths: [ordered_placement_strategy.field, target.ecs_parameters.placement_strategy.field]
  groups: [[cpu, CPU], [memory, MEMORY]]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [MEMORY, memory]
  refuses: [MEMORY, cpu]

- id: aws/cors-header-case
  kind: spelling
  types: [aws_apigatewayv2_api, aws_lambda_function_url]
  paths: [cors_configuration.allow_headers, cors_configuration.expose_headers, cors.allow_headers, cors.expose_headers]
  as: case
  note: The service returns header names in lower case.
  advice: Write them in lower case.
  advisedForm: lower-case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[content-type], [Content-Type]]
  refuses: [[content-type], [Authorization]]

- id: aws/cors-header-order
  kind: set
  types: [aws_apigatewayv2_api, aws_lambda_function_url]
  paths: [cors_configuration.allow_headers, cors_configuration.expose_headers, cors.allow_headers, cors.expose_headers]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[accept, origin], [origin, accept]]
  refuses: [[accept, origin], [accept]]

- id: aws/lookup-partition
  kind: lookup
  types: [aws_default_tags, aws_canonical_user_id]
  by: []
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/partition.html.markdown
  accepts: {configured: []}
  refuses: {type: aws_ami}

- id: aws/lookup-arn
  kind: lookup
  types: [aws_arn, aws_iam_session_context]
  by: [arn]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/arn.html.markdown
  accepts: {configured: [arn]}
  refuses: {type: aws_ami}

- id: aws/log-group-wildcard
  kind: rewrite
  types: [aws_flow_log, aws_vpclattice_access_log_subscription, aws_api_gateway_stage, aws_apigatewayv2_stage]
  paths: [log_destination, destination_arn, access_log_settings.destination_arn]
  pattern: ^(arn:[^:]+:logs:[^:]+:\d+:log-group:[^:]+):\*$
  to: $1
  note: Here the ARN names the same log group with or without `:*`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32186
  accepts: [arn:aws:logs:eu-west-1:123456789012:log-group:app:*, arn:aws:logs:eu-west-1:123456789012:log-group:app]
  refuses: [arn:aws:logs:eu-west-1:123456789012:log-group:app:*, arn:aws:logs:eu-west-1:123456789012:log-group:app2]

- id: aws/security-group-lists
  kind: set
  types:
    [aws_appstream_fleet, aws_vpclattice_service_network_vpc_association, aws_drs_replication_configuration_template,
     aws_glue_connection, aws_sagemaker_training_job]
  paths:
    [vpc_config.security_group_ids, vpc_config.subnet_ids, security_group_ids,
     replication_servers_security_groups_ids, physical_connection_requirements.security_group_id_list,
     vpc_config.subnets]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appstream_fleet.html.markdown
  accepts: [[sg-a, sg-b], [sg-b, sg-a]]
  refuses: [[sg-a, sg-b], [sg-a]]

- id: aws/switches-filled-in
  kind: default
  types: aws_*
  paths:
    [force_destroy, force_delete, skip_destroy, force_delete_warm_pool, force_detach_policies,
     force_overwrite_replica_secret, revoke_rules_on_delete, bypass_policy_lockout_safety_check,
     user_data_replace_on_change, ignore_failed_scaling_activities, wait_for_steady_state, wait_until_stable,
     enforce_consumer_deletion, retire_on_delete, close_on_deletion, delete_reports, retain_stack,
     replace_existing_association, ipv6_address_list_enabled, private_ip_list_enabled, endpoint_auto_confirms,
     apply_immediately]
  value: false
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/bucket.go
  accepts: {pair: [null, false], type: aws_s3_bucket}
  refuses: {pair: [null, true]}

- id: aws/actions-filled-in
  kind: default
  types:
    [aws_lambda_function, aws_sfn_state_machine, aws_ebs_volume, aws_synthetics_canary, aws_db_instance,
     aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster, aws_redshift_cluster, aws_organizations_account]
  paths: [publish, final_snapshot, delete_lambda, skip_final_snapshot, create_govcloud]
  value: false
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/function.go
  accepts: [null, false]
  refuses: [null, true]

- id: aws/waiting-days-filled-in
  kind: default
  types:
    [aws_secretsmanager_secret, aws_kms_key, aws_kms_external_key, aws_kms_replica_key, aws_kms_replica_external_key]
  paths: [recovery_window_in_days, deletion_window_in_days]
  value: 30
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/secretsmanager_secret.html.markdown
  accepts: [null, 30]
  refuses: [null, 7]

- id: aws/waits-filled-in
  kind: default
  types: [aws_autoscaling_group, aws_ecs_task_set]
  paths: [wait_for_capacity_timeout, wait_until_stable_timeout]
  value: '10m'
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/autoscaling/group.go
  accepts: [null, '10m']
  refuses: [null, '0']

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

- id: aws/event-filter
  kind: spelling
  types: [aws_lambda_event_source_mapping, aws_pipes_pipe]
  paths: [filter_criteria.filter.pattern, source_parameters.filter_criteria.filter.pattern]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_event_source_mapping.html.markdown
  accepts: ['{"a":[1]}', '{ "a": [1] }']
  refuses: ['{"a":[1]}', '{"a":[2]}']

- id: aws/database-documents
  kind: spelling
  types: [aws_rds_custom_db_engine_version, aws_dms_s3_endpoint]
  paths: [manifest, external_table_definition]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/custom_db_engine_version.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/matching-documents
  kind: spelling
  types: [aws_evidently_segment, aws_evidently_launch, aws_notifications_event_rule]
  paths: [pattern, metric_monitors.metric_definition.event_pattern, event_pattern]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/evidently/segment.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/build-specifications
  kind: spelling
  types: [aws_codebuild_project, aws_amplify_app]
  paths: [source.buildspec, secondary_sources.buildspec, build_spec, auto_branch_creation_config.build_spec]
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: ["a: 1\nb: [x]\n", "b:\n  - x\na: 1\n"]
  refuses: ["b: [x, y]\n", "b: [y, x]\n"]

- id: aws/imported-credentials
  kind: lost
  types:
    [aws_directory_service_directory, aws_datasync_location_fsx_windows_file_system, aws_codebuild_source_credential,
     aws_api_gateway_domain_name, aws_ivs_playback_key_pair]
  paths: [password, token, certificate_private_key, public_key]
  note: The service does not return this, so an imported object has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ds/directory.go
  accepts: [null, a]
  refuses: [b, a]

- id: aws/imported-requests
  kind: lost
  types:
    [aws_acmpca_certificate, aws_cloud9_environment_ec2, aws_gamelift_build, aws_sagemaker_workteam,
     aws_iam_user_login_profile, aws_lb_trust_store_revocation]
  paths:
    [certificate_signing_request, signing_algorithm, validity, instance_type, image_id, storage_location,
     workforce_name, password_length, revocations_s3_bucket, revocations_s3_key]
  note: Every such object was created with this, but the provider cannot read it back after an import.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acmpca/certificate.go
  accepts: [null, a]
  refuses: [b, a]

- id: aws/logos-unread
  kind: blind-spot
  types: [aws_cognito_user_pool_ui_customization, aws_ecrpublic_repository]
  paths: [image_file, catalog_data.logo_image_blob]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_ui_customization.html.markdown
  accepts: [a, b]
  refuses: {at: name}
