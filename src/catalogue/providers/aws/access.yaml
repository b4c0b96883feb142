- id: aws/inline-policy
  kind: policy
  types: aws_iam_role_policy
  paths: policy
  language: aws
  holder: role
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role_policy
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}'], given: {role: deploy}}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/user-policy
  kind: policy
  types: aws_iam_user_policy
  paths: policy
  language: aws
  holder: user
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_user_policy
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}'], given: {user: deploy}}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/group-policy
  kind: policy
  types: aws_iam_group_policy
  paths: policy
  language: aws
  holder: group
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_group_policy
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}'], given: {group: deploy}}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/role-policy-blocks
  kind: policy
  types: aws_iam_role
  paths: inline_policy.policy
  language: aws
  holder: name
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}'], given: {name: deploy}}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/limiting-policy
  kind: policy
  types: [aws_vpc_endpoint, aws_vpc_endpoint_policy, aws_transfer_user, aws_transfer_access, aws_rolesanywhere_profile]
  paths: [policy, session_policy]
  language: aws
  unset: everything
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_endpoint
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', null]}
  refuses: {pair: [null, '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/control-policy
  kind: policy
  types: aws_organizations_policy
  paths: content
  language: aws
  unset: everything
  when: [{path: type, is: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY, null]}]
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/organizations_policy
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', null], given: {type: SERVICE_CONTROL_POLICY}}
  refuses: {pair: [null, '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/key-access
  kind: policy
  types: [aws_kms_key, aws_kms_key_policy, aws_kms_external_key, aws_kms_replica_key, aws_kms_replica_external_key]
  paths: policy
  language: aws
  unset: account
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kms_key
  accepts: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}']}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/access-policy
  kind: policy
  types:
    [aws_iam_policy, aws_iam_role, aws_acmpca_policy, aws_api_gateway_domain_name, aws_api_gateway_rest_api,
     aws_api_gateway_rest_api_policy, aws_backup_vault_policy, aws_cloudsearch_domain_service_access_policy,
     aws_cloudwatch_event_bus_policy, aws_cloudwatch_log_delivery_destination_policy,
     aws_cloudwatch_log_destination_policy, 'aws_codeartifact_*_permissions_policy', 'aws_*_resource_policy',
     aws_ecr_registry_policy, aws_ecr_repository_creation_template, aws_ecr_repository_policy,
     aws_ecrpublic_repository_policy, aws_efs_file_system_policy, aws_elasticsearch_domain,
     aws_elasticsearch_domain_policy, aws_glacier_vault, aws_glacier_vault_lock, aws_iot_policy,
     aws_media_store_container_policy, aws_msk_cluster_policy, aws_oam_sink_policy, aws_opensearch_domain,
     aws_opensearch_domain_policy, aws_s3_access_point, aws_s3_bucket, aws_s3_bucket_policy, 'aws_s3control_*_policy',
     aws_s3tables_table_bucket_policy, aws_s3tables_table_policy, aws_s3vectors_vector_bucket_policy,
     aws_sagemaker_model_package_group_policy, aws_schemas_registry_policy, aws_secretsmanager_secret,
     aws_secretsmanager_secret_policy, aws_ses_identity_policy, aws_sesv2_email_identity_policy, aws_sns_topic,
     aws_sns_topic_policy, aws_sqs_queue, aws_sqs_queue_policy, aws_ssoadmin_permission_set_inline_policy,
     aws_vpclattice_auth_policy]
  paths:
    [policy, assume_role_policy, access_policy, access_policies, delivery_destination_policy, details.policy,
     inline_policy, policy_document, repository_policy, resource_policy]
  language: aws
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_policy
  accepts: {pair: [null, '{']}
  refuses: {pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}']}

- id: aws/policy-attachment
  kind: grant
  types:
    [aws_iam_role_policy_attachment, aws_iam_user_policy_attachment, aws_iam_group_policy_attachment,
     aws_iam_policy_attachment, 'aws_iam_*_policy_attachments_exclusive']
  who: [role, user, group, roles, users, groups, role_name, user_name, group_name]
  roles: [policy_arn, policy_arns]
  highest: 'arn:*:iam::aws:policy/AdministratorAccess'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role_policy_attachment
  accepts: {at: policy_arn, pair: ['arn:aws:iam::aws:policy/ReadOnlyAccess', 'arn:aws:iam::aws:policy/AdministratorAccess'], given: {role: deploy}}
  refuses: {pair: ['arn:aws:iam::aws:policy/AdministratorAccess', 'arn:aws:iam::aws:policy/ReadOnlyAccess']}

- id: aws/role-managed-policies
  kind: grant
  types: aws_iam_role
  who: name
  roles: managed_policy_arns
  highest: 'arn:*:iam::aws:policy/AdministratorAccess'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role
  accepts: {at: managed_policy_arns, pair: [[a], [a, b]], given: {name: deploy}}
  refuses: {pair: [[a, b], [a]]}

- id: aws/permission-set-policies
  kind: grant
  types: ['aws_ssoadmin_*managed_policy_attachment', 'aws_ssoadmin_*managed_policy_attachments_exclusive']
  who: permission_set_arn
  roles: [managed_policy_arn, managed_policy_arns, customer_managed_policy_reference.name]
  highest: 'arn:*:iam::aws:policy/AdministratorAccess'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssoadmin_managed_policy_attachment
  accepts: {type: aws_ssoadmin_managed_policy_attachment, at: managed_policy_arn, pair: [null, a], given: {permission_set_arn: ps}}
  refuses: {pair: [a, null]}

- id: aws/account-assignment
  kind: grant
  types: [aws_ssoadmin_account_assignment, aws_ssoadmin_application_assignment]
  who: principal_id
  roles: [permission_set_arn, application_arn]
  on: target_id
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssoadmin_account_assignment
  accepts: {at: principal_id, pair: [null, a], given: {permission_set_arn: ps, target_id: '1'}}
  refuses: {pair: [a, null]}

- id: aws/group-membership
  kind: grant
  types:
    [aws_iam_group_membership, aws_iam_user_group_membership, aws_identitystore_group_membership,
     aws_cognito_user_in_group, aws_quicksight_group_membership]
  who: [users, user, member_id, username, member_name]
  groups: [group, groups, group_id, group_name]
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_group_membership
  accepts: {at: users, pair: [[a], [a, b]], given: {group: ops}}
  refuses: {pair: [[a, b], [a]]}

- id: aws/cluster-groups
  kind: grant
  types: aws_eks_access_entry
  who: principal_arn
  groups: kubernetes_groups
  on: cluster_name
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/eks_access_entry
  accepts: {at: kubernetes_groups, pair: [[a], [a, b]], given: {principal_arn: p, cluster_name: c}}
  refuses: {pair: [[a, b], [a]]}

- id: aws/cluster-access
  kind: grant
  types: aws_eks_access_policy_association
  who: principal_arn
  roles: policy_arn
  on: cluster_name+access_scope.namespaces
  levels: ['*/AmazonEKSViewPolicy', '*/AmazonEKSEditPolicy', '*/AmazonEKSAdminPolicy']
  highest: '*/AmazonEKSClusterAdminPolicy'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/eks_access_policy_association
  accepts: {at: policy_arn, pair: [x/AmazonEKSViewPolicy, x/AmazonEKSEditPolicy], given: {principal_arn: p, cluster_name: c}}
  refuses: {pair: [x/AmazonEKSEditPolicy, x/AmazonEKSViewPolicy]}

- id: aws/invoke-permission
  kind: grant
  types:
    [aws_lambda_permission, aws_lambda_layer_version_permission, aws_cloudwatch_event_permission,
     aws_signer_signing_profile_permission, aws_acmpca_permission]
  who: principal
  actions: [action, actions]
  on: [function_name+qualifier, layer_name+version_number, event_bus_name, profile_name, certificate_authority_arn]
  conditions: [source_arn, source_account, principal_org_id, organization_id, event_source_token, condition.value]
  everyone: '*'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_permission
  accepts: {at: source_arn, pair: ['arn:aws:s3:::a', null], given: {principal: s3.amazonaws.com, action: 'lambda:InvokeFunction', function_name: f}}
  refuses: {pair: [null, 'arn:aws:s3:::a']}

- id: aws/key-grant
  kind: grant
  types: aws_kms_grant
  who: grantee_principal
  actions: operations
  on: key_id
  conditions: constraints
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kms_grant
  accepts: {at: operations, pair: [[Encrypt], [Encrypt, Decrypt]], given: {grantee_principal: p, key_id: k}}
  refuses: {pair: [[Encrypt, Decrypt], [Encrypt]]}

- id: aws/lake-permissions
  kind: grant
  types: aws_lakeformation_permissions
  who: principal
  roles: permissions
  on:
    [database.name, table.database_name+table.name,
     table_with_columns.database_name+table_with_columns.name+table_with_columns.column_names, data_location.arn,
     lf_tag, lf_tag_policy, catalog_resource]
  highest: ALL
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lakeformation_permissions
  accepts: {at: permissions, pair: [[SELECT], [ALL]], given: {principal: p}}
  refuses: {pair: [[ALL], [SELECT]]}

- id: aws/lake-admins
  kind: grant
  types: aws_lakeformation_data_lake_settings
  who: [admins, read_only_admins]
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lakeformation_data_lake_settings
  accepts: {at: admins, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: aws/sharing
  kind: grant
  types:
    [aws_ram_principal_association, aws_ami_launch_permission, aws_snapshot_create_volume_permission,
     aws_vpc_endpoint_service, aws_vpc_endpoint_service_allowed_principal, aws_redshift_data_share_authorization,
     aws_redshift_endpoint_authorization, aws_opensearch_authorize_vpc_endpoint_access,
     aws_servicecatalog_portfolio_share, aws_servicecatalog_principal_portfolio_association,
     aws_ram_resource_share_associations_exclusive]
  who:
    [principal, principals, principal_arn, principal_id, allowed_principals, account, account_id, organization_arn,
     organizational_unit_arn, consumer_identifier]
  on:
    [resource_share_arn, image_id, snapshot_id, vpc_endpoint_service_id, data_share_arn, cluster_identifier,
     domain_name, portfolio_id]
  everyone: '*'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ram_principal_association
  accepts: {at: principal, pair: [null, a], given: {resource_share_arn: s}}
  refuses: {pair: [a, null]}

- id: aws/snapshot-sharing
  kind: grant
  types: [aws_db_snapshot, aws_db_cluster_snapshot, aws_db_snapshot_copy]
  who: shared_accounts
  everyone: all
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_snapshot
  accepts: {at: shared_accounts, pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: aws/iot-attachment
  kind: grant
  types: aws_iot_policy_attachment
  who: target
  roles: policy
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iot_policy_attachment
  accepts: {at: policy, pair: [null, a], given: {target: t}}
  refuses: {pair: [a, null]}

- id: aws/access-grant
  kind: grant
  types: aws_s3control_access_grant
  who: grantee.grantee_identifier
  roles: permission
  on: access_grants_location_id+access_grants_location_configuration.s3_sub_prefix
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3control_access_grant
  accepts: {at: permission, pair: [READ, READWRITE], given: {grantee: [{grantee_identifier: p}]}}
  refuses: {pair: [READWRITE, READ]}

- id: aws/bucket-grantee
  kind: grant
  types: aws_s3_bucket_acl
  each: access_control_policy.grant
  who: [./grantee.id, ./grantee.email_address]
  roles: ./permission
  on: bucket
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3_bucket_acl
  accepts: {at: access_control_policy.grant.permission, pair: [READ, FULL_CONTROL], given: {access_control_policy: [{grant: [{grantee: [{id: a}]}]}]}}
  refuses: {pair: [FULL_CONTROL, READ]}

- id: aws/collection-access
  kind: grant
  types: aws_opensearchserverless_access_policy
  who: policy.Principal
  actions: policy.Rules.Permission
  on: policy.Rules.Resource
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/opensearchserverless_access_policy
  accepts: {at: policy, pair: ['[{"Principal":["a"],"Rules":[{"Permission":["aoss:ReadDocument"]}]}]', '[{"Principal":["a"],"Rules":[{"Permission":["aoss:*"]}]}]']}
  refuses: {pair: ['[{"Principal":["a"],"Rules":[{"Permission":["aoss:*"]}]}]', '[{"Principal":["a"],"Rules":[{"Permission":["aoss:ReadDocument"]}]}]']}

- id: aws/vpn-authorization
  kind: grant
  types: aws_ec2_client_vpn_authorization_rule
  who: access_group_id
  on: client_vpn_endpoint_id+target_network_cidr
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_client_vpn_authorization_rule
  accepts: {at: access_group_id, pair: [null, a], given: {target_network_cidr: '10.0.0.0/16'}}
  refuses: {pair: [a, null]}

- id: aws/control-policy-attachment
  kind: grant
  types: aws_organizations_policy_attachment
  who: target_id
  roles: policy_id
  denies: true
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/organizations_policy_attachment
  accepts: {at: policy_id, pair: [p-1, null], given: {target_id: ou-1}}
  refuses: {pair: [null, p-1]}

- id: aws/boundary-attachment
  kind: grant
  types: aws_ssoadmin_permissions_boundary_attachment
  who: permission_set_arn
  actions: [permissions_boundary.managed_policy_arn, permissions_boundary.customer_managed_policy_reference.name]
  denies: true
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssoadmin_permissions_boundary_attachment
  accepts: {at: permissions_boundary.managed_policy_arn, pair: [a, null], given: {permission_set_arn: ps}}
  refuses: {pair: [null, a]}

- id: aws/permissions-boundary
  kind: restriction
  types: [aws_iam_role, aws_iam_user]
  paths: permissions_boundary
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role
  accepts: {pair: ['arn:aws:iam::111122223333:policy/limit', null]}
  refuses: {pair: [null, 'arn:aws:iam::111122223333:policy/limit']}

- id: aws/identity-provider-audiences
  kind: restriction
  types: aws_iam_openid_connect_provider
  paths: client_id_list
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_openid_connect_provider
  accepts: {pair: [[a], [a, b]]}
  refuses: {pair: [[a, b], [a]]}

- id: aws/instance-profile
  kind: grant
  types: aws_iam_instance_profile
  roles: role
  onCreate: false
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_instance_profile
  accepts: {at: role, pair: [null, a]}
  refuses: {pair: [a, null]}

- id: aws/cache-user
  kind: grant
  types: [aws_elasticache_user, aws_memorydb_user]
  each: access_string
  pattern: '~(?<keys>\S+)|\+(?<commands>\S+)'
  who: user_name
  roles: ./commands
  on: ./keys
  highest: '@all'
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_user
  accepts: {at: access_string, pair: ['on ~* +@read', 'on ~* +@all'], given: {user_name: app}}
  refuses: {pair: ['on ~* +@all', 'on ~* +@read']}

- id: aws/workspace-role
  kind: grant
  types: aws_grafana_role_association
  who: [user_ids, group_ids]
  roles: role
  on: workspace_id
  source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/grafana_role_association
  accepts: {at: user_ids, pair: [[a], [a, b]], given: {role: ADMIN}}
  refuses: {pair: [[a, b], [a]]}

- id: aws/allowed-countries
  kind: restriction
  types: aws_cloudfront_distribution
  paths: restrictions.geo_restriction.locations
  when: [{path: restrictions.geo_restriction.restriction_type, is: [whitelist]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
  accepts: {pair: [[DE], [DE, US]], given: {restrictions: [{geo_restriction: [{restriction_type: whitelist}]}]}}
  refuses: {pair: [[DE, US], [DE]]}

- id: aws/blocked-countries
  kind: restriction
  types: aws_cloudfront_distribution
  paths: restrictions.geo_restriction.locations
  excludes: true
  when: [{path: restrictions.geo_restriction.restriction_type, is: [blacklist]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
  accepts: {pair: [[DE, US], [DE]], given: {restrictions: [{geo_restriction: [{restriction_type: blacklist}]}]}}
  refuses: {pair: [[DE], [DE, US]]}
