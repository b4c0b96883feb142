- id: aws/imported-file-system-groups
  kind: lost
  types:
    [aws_fsx_lustre_file_system, aws_fsx_ontap_file_system, aws_fsx_openzfs_file_system, aws_fsx_windows_file_system,
     aws_fsx_file_cache]
  paths: security_group_ids
  note: FSx does not return the security groups, so an imported file system has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/fsx_windows_file_system.html.markdown
  accepts: [null, a]
  refuses: [b, a]

- id: aws/imported-global-source
  kind: lost
  types: [aws_rds_global_cluster, aws_docdb_global_cluster, aws_neptune_global_cluster]
  paths: source_db_cluster_identifier
  note: The service does not return the cluster that a global cluster was made from.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_global_cluster.html.markdown
  accepts: [null, a]
  refuses: [b, a]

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

- id: aws/imported-layer-code
  kind: lost
  types: aws_lambda_layer_version
  paths: [filename, s3_bucket, s3_key, s3_object_version]
  when: [{path: filename, side: before, empty: true}, {path: s3_key, side: before, empty: true}]
  note: Lambda does not return where a layer's code came from.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.resourceLayerVersion.goindex
  accepts: [null, a]
  refuses: {at: s3_object_version, given: {s3_key: layer.zip}}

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

- id: aws/imported-billing-access
  kind: lost
  types: aws_organizations_account
  paths: iam_user_access_to_billing
  note: Organizations does not return this, so an imported account has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/account.go
  accepts: [null, a]
  refuses: [b, a]

- id: aws/imported-database-encryption
  kind: lost
  types: aws_athena_database
  paths: encryption_configuration
  when: [{path: bucket, side: before, empty: true}]
  note: Athena does not return this, so an imported database has none.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/athena_database.html.markdown
  accepts: [null, a]
  refuses: {given: {bucket: results}}

- id: aws/replica-encryption
  kind: invented
  types: aws_db_instance
  paths: storage_encrypted
  when: [{path: storage_encrypted, configured: false}, {path: replicate_source_db, empty: false}]
  note: A replica is encrypted if its source is.
  pattern: '^true$'
  advice: Set `storage_encrypted = true`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34434
  accepts: {pair: [true, null], given: {replicate_source_db: main}}
  refuses: {given: {replicate_source_db: null}}

- id: aws/global-cluster-encryption
  kind: invented
  types: aws_rds_global_cluster
  paths: storage_encrypted
  versions: '<3.13.0'
  fixedIn: '3.13.0'
  pattern: '^true$'
  when: [{path: storage_encrypted, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15916
  accepts: {pair: [true, null], version: '3.12.0'}
  refuses: {version: '3.13.0'}

- id: aws/copied-image-networking
  kind: invented
  types: [aws_ami_copy, aws_ami_from_instance]
  paths: ena_support
  versions: '<1.31.0'
  fixedIn: '1.31.0'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/5433
  accepts: {pair: [true, null], version: '1.30.0'}
  refuses: {version: '1.31.0'}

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

- id: aws/inherited-capacity-strategy
  kind: invented
  types: aws_ecs_service
  paths: capacity_provider_strategy
  when: [{path: capacity_provider_strategy, side: after, empty: true}, {path: launch_type, empty: true}]
  note: A service with neither a launch type nor a strategy is given the cluster's default strategy.
  advice: Write the cluster's default strategy in the service.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11351
  accepts: {pair: [[{capacity_provider: FARGATE, weight: 1}], []], given: {launch_type: ''}}
  refuses: {given: {launch_type: FARGATE}}

- id: aws/stack-policy-unread
  kind: blind-spot
  types: aws_cloudformation_stack
  paths: [policy_body, policy_url]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack.go
  accepts: [a, b]
  refuses: {at: name}

- id: aws/stack-targets-unread
  kind: blind-spot
  types: aws_cloudformation_stack_set_instance
  paths: deployment_targets
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudformation_stack_set_instance.html.markdown
  accepts: [a, b]
  refuses: {at: name}

- id: aws/hybrid-access-unread
  kind: blind-spot
  types: aws_glue_resource_policy
  paths: enable_hybrid
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_resource_policy.html.markdown
  accepts: [a, b]
  refuses: {at: name}

- id: aws/logos-unread
  kind: blind-spot
  types: [aws_cognito_user_pool_ui_customization, aws_ecrpublic_repository]
  paths: [image_file, catalog_data.logo_image_blob]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_ui_customization.html.markdown
  accepts: [a, b]
  refuses: {at: name}

- id: aws/gateway-settings-unread
  kind: blind-spot
  types: aws_storagegateway_gateway
  paths: [medium_changer_type, tape_drive_type, smb_guest_password]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/storagegateway_gateway.html.markdown
  accepts: [a, b]
  refuses: {at: name}

- id: aws/trust-bundle-unread
  kind: blind-spot
  types: aws_lb_trust_store
  paths: ca_certificates_bundle_s3_key
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/trust_store.go
  accepts: [a, b]
  refuses: {at: name}

- id: aws/firewall-rule-text-unread
  kind: blind-spot
  types: aws_networkfirewall_rule_group
  paths: rules
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/networkfirewall/rule_group.go
  accepts: [a, b]
  refuses: {at: name}

- id: aws/product-parameters-unread
  kind: blind-spot
  types: aws_servicecatalog_provisioned_product
  paths: provisioning_parameters
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/servicecatalog/provisioned_product.go
  accepts: [a, b]
  refuses: {at: name}

- id: aws/build-variables-unread
  kind: blind-spot
  types: aws_codebuild_project
  paths: environment.environment_variable
  versions: '<2.64.0'
  fixedIn: '2.64.0'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/6427
  accepts: {pair: [a, b], version: '2.63.0'}
  refuses: {version: '2.64.0'}
