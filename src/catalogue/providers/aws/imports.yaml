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

- id: aws/api-gateway-domain-name-client-side
  kind: client-side
  types: aws_api_gateway_domain_name
  paths: [certificate_body, certificate_chain, certificate_private_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/domain_name.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/api-gateway-rest-api-client-side
  kind: client-side
  types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
  paths: [body, fail_on_warnings, parameters, put_rest_api_mode, credentials_arn, route_key, target]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/rest_api.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/api-gateway-deployment-client-side
  kind: client-side
  types: aws_api_gateway_deployment
  paths: [triggers, variables]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/deployment.go
  accepts: {at: variables, pair: [a, null]}
  refuses: {at: tags}

- id: aws/appsync-graphql-api-client-side
  kind: client-side
  types: aws_appsync_graphql_api
  paths: schema
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/appsync/graphql_api.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/athena-database-client-side
  kind: client-side
  types: aws_athena_database
  paths: [bucket, expected_bucket_owner, workgroup, acl_configuration, encryption_configuration]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/athena/database.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/autoscaling-group-client-side
  kind: client-side
  types: aws_autoscaling_group
  paths:
    [force_delete_warm_pool, ignore_failed_scaling_activities, min_elb_capacity, wait_for_capacity_timeout,
     wait_for_elb_capacity, initial_lifecycle_hook, instance_refresh]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/autoscaling/group.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/batch-job-definition-client-side
  kind: client-side
  types: aws_batch_job_definition
  paths: deregister_on_new_revision
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/batch/job_definition.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/cloudformation-stack-client-side
  kind: client-side
  types: [aws_cloudformation_stack, aws_cloudformation_stack_set]
  paths: [on_failure, policy_body, policy_url, template_url, call_as, operation_preferences]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudformation/stack.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/cloudfront-function-client-side
  kind: client-side
  types: aws_cloudfront_function
  paths: publish
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudfront/function.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/cognito-user-pool-client-client-side
  kind: client-side
  types: aws_cognito_user_pool_client
  paths: generate_secret
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_client.html.markdown
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/config-conformance-pack-client-side
  kind: client-side
  types: [aws_config_conformance_pack, aws_config_organization_conformance_pack]
  paths: [template_body, template_s3_uri]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/configservice/conformance_pack.go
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

- id: aws/dms-endpoint-client-side
  kind: client-side
  types: [aws_dms_endpoint, aws_dms_replication_task]
  paths: [password, pause_replication_tasks, start_replication_task, cdc_start_time]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/dms/endpoint.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/dynamodb-table-client-side
  kind: client-side
  types: aws_dynamodb_table
  paths:
    [restore_backup_arn, restore_date_time, restore_source_name, restore_source_table_arn, restore_to_latest_time,
     import_table]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/dynamodb/table.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/ebs-volume-client-side
  kind: client-side
  types: aws_ebs_volume
  paths: final_snapshot
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ebs_volume.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/ecs-service-client-side
  kind: client-side
  types: aws_ecs_service
  paths: [force_new_deployment, sigint_rollback, triggers, wait_for_steady_state]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ecs/service.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/ecs-task-definition-client-side
  kind: client-side
  types: aws_ecs_task_definition
  paths: track_latest
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ecs/task_definition.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/eip-client-side
  kind: client-side
  types: [aws_eip, aws_eip_association]
  paths: [address, associate_with_private_ip, allow_reassociation]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_eip.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/eks-cluster-client-side
  kind: client-side
  types: [aws_eks_cluster, aws_eks_node_group, aws_eks_addon]
  paths:
    [force_update_version, bootstrap_self_managed_addons, access_config.bootstrap_cluster_creator_admin_permissions,
     preserve, resolve_conflicts_on_create, resolve_conflicts_on_update, node_group_name_prefix]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/eks/cluster.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/elastic-beanstalk-environment-client-side
  kind: client-side
  types: aws_elastic_beanstalk_environment
  paths: [poll_interval, template_name, wait_for_ready_timeout, setting]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/elasticache-replication-group-client-side
  kind: client-side
  types: [aws_elasticache_replication_group, aws_elasticache_cluster, aws_elasticache_user]
  paths:
    [auth_token, auth_token_update_strategy, preferred_cache_cluster_azs, preferred_availability_zones,
     snapshot_arns, snapshot_name, passwords, no_password_required]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/elasticache/replication_group.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/iam-role-client-side
  kind: client-side
  types: aws_iam_role
  paths: force_detach_policies
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/role.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/iam-policy-client-side
  kind: client-side
  types: aws_iam_policy
  paths: delay_after_policy_creation_in_ms
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/policy.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/iam-access-key-client-side
  kind: client-side
  types: [aws_iam_access_key, aws_iam_user_login_profile]
  paths:
    [pgp_key, secret, encrypted_secret, key_fingerprint, ses_smtp_password_v4, encrypted_ses_smtp_password_v4,
     password, encrypted_password, password_length]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/access_key.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/instance-client-side
  kind: client-side
  types: aws_instance
  paths: [user_data_replace_on_change, get_password_data]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_instance.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/key-pair-client-side
  kind: client-side
  types: aws_key_pair
  paths: [public_key, key_name_prefix]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_key_pair.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/kinesis-stream-client-side
  kind: client-side
  types: aws_kinesis_stream
  paths: enforce_consumer_deletion
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/kinesis/stream.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/kms-key-client-side
  kind: client-side
  types: [aws_kms_key, aws_kms_key_policy, aws_kms_grant]
  paths:
    [deletion_window_in_days, bypass_policy_lockout_safety_check, grant_creation_tokens, grant_token,
     retire_on_delete]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/kms/key.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/lambda-function-client-side
  kind: client-side
  types: [aws_lambda_function, aws_lambda_layer_version]
  paths:
    [filename, source_code_hash, s3_bucket, s3_key, s3_object_version, publish, publish_to,
     replace_security_groups_on_destroy, replacement_security_group_ids]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/lambda/function.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/launch-template-client-side
  kind: client-side
  types: aws_launch_template
  paths: update_default_version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_launch_template.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/mq-broker-client-side
  kind: client-side
  types: aws_mq_broker
  paths: user.password
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/mq/broker.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/network-interface-client-side
  kind: client-side
  types: aws_network_interface
  paths: [ipv6_address_list_enabled, private_ip_list_enabled]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_network_interface.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/organizations-account-client-side
  kind: client-side
  types: aws_organizations_account
  paths: [close_on_deletion, create_govcloud, iam_user_access_to_billing, role_name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/organizations/account.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/s3-object-client-side
  kind: client-side
  types: [aws_s3_object, aws_s3_bucket_object]
  paths: [acl, content, content_base64, source, source_hash, checksum_algorithm, override_provider]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/s3/object.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/s3-bucket-client-side
  kind: client-side
  types: [aws_s3_bucket, aws_s3_bucket_acl, aws_s3_bucket_versioning, aws_s3_bucket_replication_configuration]
  paths: [acl, bucket_prefix, mfa, token]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/s3/bucket.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/secretsmanager-secret-client-side
  kind: client-side
  types: [aws_secretsmanager_secret, aws_secretsmanager_secret_rotation, aws_secretsmanager_secret_policy]
  paths: [recovery_window_in_days, force_overwrite_replica_secret, rotate_immediately, block_public_policy]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/secretsmanager/secret.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/security-group-client-side
  kind: client-side
  types: [aws_security_group, aws_default_security_group]
  paths: revoke_rules_on_delete
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_security_group.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/sfn-state-machine-client-side
  kind: client-side
  types: aws_sfn_state_machine
  paths: publish
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/sfn/state_machine.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/sns-topic-subscription-client-side
  kind: client-side
  types: aws_sns_topic_subscription
  paths: [confirmation_timeout_in_minutes, endpoint_auto_confirms]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/sns/topic_subscription.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/ssm-parameter-client-side
  kind: client-side
  types: [aws_ssm_parameter, aws_ssm_document, aws_ssm_association]
  paths: [overwrite, attachments_source, wait_for_success_timeout_seconds]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ssm/parameter.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/vpc-client-side
  kind: client-side
  types: [aws_vpc, aws_subnet]
  paths: [ipv4_ipam_pool_id, ipv4_netmask_length, ipv6_netmask_length]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/transfer-server-client-side
  kind: client-side
  types: aws_transfer_server
  paths: host_key
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/transfer/server.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/volume-attachment-client-side
  kind: client-side
  types: aws_volume_attachment
  paths: [force_detach, stop_instance_before_detaching]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ebs_volume_attachment.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/vpc-endpoint-client-side
  kind: client-side
  types: [aws_vpc_endpoint, aws_vpc_peering_connection]
  paths: auto_accept
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_endpoint.go
  accepts: [a, null]
  refuses: {at: tags}
