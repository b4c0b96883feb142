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

- id: aws/secure-parameter
  kind: holds-data
  types: aws_ssm_parameter
  when: [{path: type, side: before, is: [SecureString]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ssm_parameter.html.markdown
  accepts: {given: {type: SecureString}}
  refuses: {given: {type: String}}

- id: aws/closed-account
  kind: holds-data
  types: aws_organizations_account
  when: [{path: close_on_deletion, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/organizations/account.go
  accepts: {given: {close_on_deletion: true}}
  refuses: {given: {close_on_deletion: false}}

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

- id: aws/retained-distribution
  kind: kept
  types: aws_cloudfront_distribution
  when: [{path: retain_on_delete, side: before, is: [true]}]
  note: It is disabled, and stops serving.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudfront/distribution.go
  accepts: {given: {retain_on_delete: true}}
  refuses: {given: {retain_on_delete: false}}

- id: aws/retained-stack
  kind: kept
  types: aws_cloudformation_stack_set_instance
  when: [{path: retain_stack, side: before, is: [true]}]
  note: The stack leaves its stack set.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack_set_instance.go
  accepts: {given: {retain_stack: true}}
  refuses: {given: {retain_stack: false}}
