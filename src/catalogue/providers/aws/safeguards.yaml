# Settings and resources that protect an object or keep it private, beyond those that any provider names alike.

- id: aws/public-access-block
  kind: setting
  types: aws_*
  paths:
    - '**.block_public_acls'
    - '**.block_public_policy'
    - '**.ignore_public_acls'
    - '**.restrict_public_buckets'
    - block_public_security_group_rules
  safer: enabled
  risk: public-access
  says: Public access is no longer blocked
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_public_access_block.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/sharing-block
  kind: setting
  types:
    - aws_ebs_snapshot_block_public_access
    - aws_ec2_image_block_public_access
    - aws_vpc_block_public_access_options
  paths: [state, internet_gateway_block_mode]
  safer: [[unblocked, 'off'], [block-new-sharing, block-ingress], [block-all-sharing, block-bidirectional]]
  risk: public-access
  says: Public access is no longer blocked
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ebs_snapshot_block_public_access.html.markdown
  accepts: [block-all-sharing, unblocked]
  refuses: [unblocked, block-all-sharing]

- id: aws/internal-load-balancer
  kind: setting
  types: [aws_lb, aws_alb, aws_elb]
  paths: internal
  safer: enabled
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lb.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/no-authorization
  kind: setting
  types: [aws_api_gateway_method, aws_apigatewayv2_route, aws_lambda_function_url]
  paths: [authorization, authorization_type]
  safer: [NONE, '*']
  risk: public-access
  when: [{path: http_method, isNot: [OPTIONS]}, {path: api_key_required, isNot: [true]}]
  says: Anyone can use it without signing in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/api_gateway_method.html.markdown
  accepts: [AWS_IAM, NONE]
  refuses: {given: {http_method: OPTIONS}}

- id: aws/api-key
  kind: setting
  types: aws_api_gateway_method
  paths: api_key_required
  safer: enabled
  risk: public-access
  when: [{path: authorization, is: [NONE]}, {path: api_key_required, side: before, is: [true]}]
  says: An API key is no longer needed
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/api_gateway_method.html.markdown
  accepts: {given: {authorization: NONE}, pair: [true, false]}
  refuses: [false, true]

- id: aws/api-endpoint
  kind: setting
  types: aws_api_gateway_rest_api
  paths: endpoint_configuration.types
  safer: [[EDGE, REGIONAL], PRIVATE]
  risk: public-access
  when: [{path: endpoint_configuration.types, side: before, empty: false}]
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/api_gateway_rest_api.html.markdown
  accepts: [[PRIVATE], [REGIONAL]]
  refuses: [[REGIONAL], [PRIVATE]]

- id: aws/shared-with-all
  kind: setting
  types: aws_ami_launch_permission
  paths: group
  safer: [all, none]
  risk: public-access
  unset: none
  says: Every AWS account can launch it
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ami_launch_permission.html.markdown
  accepts: [null, all]
  refuses: [all, null]

- id: aws/shared-snapshot
  kind: setting
  types: aws_ssm_document
  paths: permissions.account_ids
  safer: [all, '*']
  risk: public-access
  unset: none
  says: Every AWS account can use it
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ssm_document.html.markdown
  accepts: ['111122223333', all]
  refuses: [all, '111122223333']

- id: aws/acl-grantee
  kind: setting
  types: [aws_s3_bucket_acl, aws_s3_bucket]
  paths: [access_control_policy.grant.grantee.uri, grant.uri]
  safer: [['*/AllUsers', '*/AuthenticatedUsers'], '*']
  risk: public-access
  unset: none
  says: Anyone can read it
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_acl.html.markdown
  accepts: [null, 'http://acs.amazonaws.com/groups/global/AllUsers']
  refuses: ['http://acs.amazonaws.com/groups/global/AllUsers', null]

- id: aws/broker-access
  kind: setting
  types: aws_msk_cluster
  paths: broker_node_group_info.connectivity_info.public_access.type
  safer: [SERVICE_PROVIDED_EIPS, DISABLED]
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/msk_cluster.html.markdown
  accepts: [DISABLED, SERVICE_PROVIDED_EIPS]
  refuses: [SERVICE_PROVIDED_EIPS, DISABLED]

- id: aws/broker-authentication
  kind: setting
  types: aws_msk_cluster
  paths: client_authentication.unauthenticated
  safer: disabled
  risk: public-access
  says: Anyone can use it without signing in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/msk_cluster.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: aws/web-server-access
  kind: setting
  types: aws_mwaa_environment
  paths: webserver_access_mode
  safer: [PUBLIC_ONLY, PRIVATE_ONLY]
  risk: public-access
  says: It can be reached from the internet
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/mwaa_environment.html.markdown
  accepts: [PRIVATE_ONLY, PUBLIC_ONLY]
  refuses: [PUBLIC_ONLY, PRIVATE_ONLY]

- id: aws/external-principals
  kind: setting
  types: aws_ram_resource_share
  paths: allow_external_principals
  safer: disabled
  risk: wider-access
  says: It can be shared outside the organization
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ram_resource_share.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: aws/backup-lifecycle
  kind: setting
  types: aws_backup_plan
  paths: [rule.lifecycle.delete_after, rule.copy_action.lifecycle.delete_after]
  safer: higher
  unlimited: [0, -1]
  unset: 0
  says: Backups are kept for less time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/backup_plan.html.markdown
  accepts: [30, 7]
  refuses: [7, 30]

- id: aws/backup-copies
  kind: setting
  types: aws_backup_plan
  paths: rule.copy_action
  safer: present
  says: Backups are no longer copied
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/backup_plan.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/recovery-period
  kind: setting
  types: [aws_dynamodb_table, aws_dlm_lifecycle_policy]
  paths: [point_in_time_recovery.recovery_period_in_days, policy_details.schedule.retain_rule.count]
  safer: higher
  says: Backups are kept for less time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/dynamodb_table.html.markdown
  accepts: [35, 7]
  refuses: [7, 35]

- id: aws/object-lock-period
  kind: setting
  types: [aws_s3_bucket_object_lock_configuration, aws_s3_bucket]
  paths: [rule.default_retention, object_lock_configuration.rule.default_retention]
  safer: higher
  units: {days: 1, years: 365}
  says: Objects are locked for less time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_object_lock_configuration.html.markdown
  accepts: [[{years: 7}], [{days: 90}]]
  refuses: [[{days: 90}], [{years: 7}]]

- id: aws/object-lock-mode
  kind: setting
  types: [aws_s3_bucket_object_lock_configuration, aws_s3_object]
  paths: [rule.default_retention.mode, object_lock_mode]
  safer: [GOVERNANCE, COMPLIANCE]
  says: The lock can be bypassed
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_object_lock_configuration.html.markdown
  accepts: [COMPLIANCE, GOVERNANCE]
  refuses: [GOVERNANCE, COMPLIANCE]

- id: aws/bucket-encryption
  kind: setting
  types: aws_s3_bucket_server_side_encryption_configuration
  paths: rule.apply_server_side_encryption_by_default.sse_algorithm
  safer: [AES256, 'aws:kms', 'aws:kms:dsse']
  says: Encryption is weaker
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_server_side_encryption_configuration.html.markdown
  accepts: ['aws:kms:dsse', AES256]
  refuses: [AES256, 'aws:kms:dsse']

- id: aws/queue-encryption
  kind: setting
  types: aws_sqs_queue
  paths: sqs_managed_sse_enabled
  safer: enabled
  when: [{path: kms_master_key_id, side: after, empty: true, configured: false}]
  says: Encryption is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sqs_queue.html.markdown
  accepts: [true, false]
  refuses: {pair: [true, false], configured: [kms_master_key_id]}

- id: aws/switched-off
  kind: setting
  types:
    - aws_guardduty_detector
    - aws_guardduty_detector_feature
    - aws_ebs_encryption_by_default
    - aws_config_configuration_recorder_status
    - aws_macie2_account
    - aws_dlm_lifecycle_policy
    - aws_route53_hosted_zone_dnssec
  paths: [enable, enabled, is_enabled, status, state, signing_status]
  safer: [['false', DISABLED, PAUSED, NOT_SIGNING], ['true', ENABLED, SIGNING]]
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/guardduty_detector.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/trail-coverage
  kind: setting
  types: aws_cloudtrail
  paths:
    - is_multi_region_trail
    - is_organization_trail
    - include_global_service_events
    - event_selector.include_management_events
  safer: enabled
  says: The trail records less
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudtrail.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/recorded-events
  kind: setting
  types: [aws_cloudtrail, aws_flow_log]
  paths: [event_selector.read_write_type, traffic_type]
  safer: [[ReadOnly, WriteOnly, ACCEPT, REJECT], All]
  says: Less is logged
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudtrail.html.markdown
  accepts: [All, ReadOnly]
  refuses: [ReadOnly, All]

- id: aws/log-types
  kind: setting
  types: aws_*
  paths: [enabled_cloudwatch_logs_exports, enable_cloudwatch_logs_exports, enabled_cluster_log_types, log_exports]
  safer: more-members
  says: Less is logged
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/eks_cluster.html.markdown
  accepts: [[a, b], [a]]
  refuses: [[a], [a, b]]

- id: aws/metadata-tokens
  kind: setting
  types: aws_*
  paths: '**.http_tokens'
  safer: [optional, required]
  says: Instance metadata can be read without a session token
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/instance.html.markdown
  accepts: [required, optional]
  refuses: [optional, required]

- id: aws/image-tags
  kind: setting
  types: [aws_ecr_repository, aws_ecr_repository_creation_template]
  paths: image_tag_mutability
  safer: [MUTABLE, MUTABLE_WITH_EXCLUSION, IMMUTABLE_WITH_EXCLUSION, IMMUTABLE]
  says: Image tags can be overwritten
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecr_repository.html.markdown
  accepts: [IMMUTABLE, MUTABLE]
  refuses: [MUTABLE, IMMUTABLE]

- id: aws/image-scan
  kind: setting
  types: aws_ecr_repository
  paths: image_scanning_configuration.scan_on_push
  safer: enabled
  says: Images are no longer scanned
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecr_repository.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/plain-text
  kind: setting
  types: aws_*
  paths:
    - '**.viewer_protocol_policy'
    - '**.origin_protocol_policy'
    - '**.encryption_in_transit.client_broker'
    - transit_encryption_mode
    - '**.tls_policy'
  safer:
    - [http-only, PLAINTEXT]
    - [allow-all, match-viewer, TLS_PLAINTEXT, preferred, Optional]
    - [redirect-to-https, https-only, TLS, required, Require]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
  accepts: [https-only, allow-all]
  refuses: [allow-all, https-only]

- id: aws/listener-without-tls
  kind: setting
  types: [aws_lb_listener, aws_alb_listener]
  paths: protocol
  safer: [[HTTP, TCP], [HTTPS, TLS]]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lb_listener.html.markdown
  accepts: [HTTPS, HTTP]
  refuses: [HTTP, HTTPS]

- id: aws/tls-parameters
  kind: setting
  types:
    - aws_db_parameter_group
    - aws_rds_cluster_parameter_group
    - aws_redshift_parameter_group
    - aws_docdb_cluster_parameter_group
  paths: parameter.value
  safer: [['0', 'off', 'false', disabled], ['1', 'on', 'true', enabled]]
  when: [{path: './name', is: [rds.force_ssl, require_secure_transport, require_ssl, tls]}]
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_parameter_group.html.markdown
  accepts: {given: {parameter: [{name: rds.force_ssl}]}, pair: ['1', '0']}
  refuses: {given: {parameter: [{name: autocommit}]}}

- id: aws/secure-string
  kind: setting
  types: aws_ssm_parameter
  paths: type
  safer: [String*, SecureString]
  says: Encryption is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ssm_parameter.html.markdown
  accepts: [SecureString, String]
  refuses: [String, SecureString]

- id: aws/web-acl
  kind: setting
  types: aws_cloudfront_distribution
  paths: web_acl_id
  safer: present
  says: The web application firewall is taken off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/user-pool-mfa
  kind: setting
  types: aws_cognito_user_pool
  paths: mfa_configuration
  safer: ['OFF', OPTIONAL, 'ON']
  says: A second factor is no longer needed to sign in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cognito_user_pool.html.markdown
  accepts: ['ON', 'OFF']
  refuses: ['OFF', 'ON']

- id: aws/password-characters
  kind: setting
  types: [aws_iam_account_password_policy, aws_cognito_user_pool]
  paths: [require_*, password_policy.require_*]
  safer: enabled
  says: Weaker passwords are accepted
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_account_password_policy.html.markdown
  accepts: {at: require_symbols, pair: [true, false]}
  refuses: [false, true]

- id: aws/standby
  kind: setting
  types: [aws_db_instance, aws_elasticache_replication_group, aws_redshift_cluster]
  paths: [multi_az, multi_az_enabled, automatic_failover_enabled]
  safer: enabled
  says: It no longer has a standby
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/db_instance.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/web-acl-default
  kind: setting
  types: aws_wafv2_web_acl
  paths: default_action.block
  safer: present
  risk: public-access
  when: [{path: default_action.block, side: before, empty: false}]
  says: Requests that match no rule are let in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/web-acl-actions
  kind: setting
  types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  paths: [rule.action.block, rule.override_action.none]
  safer: present
  says: A rule no longer blocks
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/managed-rules
  kind: setting
  types: aws_wafv2_web_acl
  paths: rule.statement.managed_rule_group_statement.name
  safer: more-members
  says: Fewer rules filter the traffic
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
  accepts: [[a, b], [a]]
  refuses: [[a], [a, b]]

- id: aws/api-logging
  kind: setting
  types: aws_api_gateway_method_settings
  paths: settings.logging_level
  safer: ['OFF', [ERROR, INFO]]
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/api_gateway_method_settings.html.markdown
  accepts: [INFO, 'OFF']
  refuses: ['OFF', INFO]

- id: aws/domain-logs
  kind: setting
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  paths: log_publishing_options.log_type
  safer: more-members
  says: Less is logged
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/opensearch_domain.html.markdown
  accepts: [[a, b], [a]]
  refuses: [[a], [a, b]]

- id: aws/access-control
  kind: setting
  types:
    - aws_opensearch_domain
    - aws_elasticsearch_domain
    - aws_db_instance
    - aws_rds_cluster
    - aws_neptune_cluster
    - aws_athena_workgroup
    - aws_lb
    - aws_alb
  paths:
    - advanced_security_options.enabled
    - iam_database_authentication_enabled
    - configuration.enforce_workgroup_configuration
    - drop_invalid_header_fields
  safer: enabled
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/opensearch_domain.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/detector-sources
  kind: setting
  types: aws_guardduty_detector
  paths:
    - datasources.s3_logs.enable
    - datasources.kubernetes.audit_logs.enable
    - datasources.malware_protection.scan_ec2_instance_with_findings.ebs_volumes.enable
  safer: enabled
  says: GuardDuty watches less
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/guardduty_detector.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/signed-urls
  kind: setting
  types: aws_cloudfront_distribution
  paths: ['*_cache_behavior.trusted_key_groups', '*_cache_behavior.trusted_signers']
  safer: present
  risk: public-access
  says: A signed URL is no longer needed
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/geo-restriction
  kind: setting
  types: aws_cloudfront_distribution
  paths: restrictions.geo_restriction.restriction_type
  safer: [none, [whitelist, blacklist]]
  risk: wider-access
  when: [{path: restrictions.geo_restriction.restriction_type, side: before, empty: false}]
  says: It can be reached from every country
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudfront_distribution.html.markdown
  accepts: [whitelist, none]
  refuses: [none, whitelist]

- id: aws/app-password
  kind: setting
  types: [aws_amplify_app, aws_amplify_branch]
  paths: enable_basic_auth
  safer: enabled
  risk: public-access
  when: [{path: enable_basic_auth, side: before, is: [true]}]
  says: Anyone can use it without signing in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/amplify_app.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/all-vpn-users
  kind: setting
  types: aws_ec2_client_vpn_authorization_rule
  paths: authorize_all_groups
  safer: disabled
  risk: wider-access
  says: Every user of the VPN can reach the network
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_client_vpn_authorization_rule.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: aws/service-authentication
  kind: setting
  types: [aws_vpclattice_service, aws_vpclattice_service_network]
  paths: auth_type
  safer: [NONE, AWS_IAM]
  risk: wider-access
  says: Clients no longer have to sign in
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpclattice_service.html.markdown
  accepts: [AWS_IAM, NONE]
  refuses: [NONE, AWS_IAM]

- id: aws/notebook-access
  kind: setting
  types: aws_sagemaker_notebook_instance
  paths: [direct_internet_access, root_access]
  safer: disabled
  says: The notebook is less confined
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sagemaker_notebook_instance.html.markdown
  accepts: [Disabled, Enabled]
  refuses: [Enabled, Disabled]

- id: aws/rotation-period
  kind: setting
  types: [aws_kms_key, aws_secretsmanager_secret_rotation]
  paths: [rotation_period_in_days, rotation_rules.automatically_after_days]
  safer: lower
  unlimited: [0]
  says: It is rotated less often
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/kms_key.html.markdown
  accepts: [7, 30]
  refuses: [30, 7]

- id: aws/recorder-scope
  kind: setting
  types: aws_config_configuration_recorder
  paths: [recording_group.all_supported, recording_group.include_global_resource_types]
  safer: enabled
  says: Less is recorded
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/config_configuration_recorder.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/threat-protection
  kind: setting
  types: aws_cognito_user_pool
  paths: user_pool_add_ons.advanced_security_mode
  safer: ['OFF', AUDIT, ENFORCED]
  says: This protection is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cognito_user_pool.html.markdown
  accepts: [ENFORCED, 'OFF']
  refuses: ['OFF', ENFORCED]

- id: aws/self-sign-up
  kind: setting
  types: aws_cognito_user_pool
  paths: admin_create_user_config.allow_admin_create_user_only
  safer: enabled
  risk: public-access
  when: [{path: admin_create_user_config.allow_admin_create_user_only, side: before, is: [true]}]
  says: Anyone can sign up
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cognito_user_pool.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/image-encryption
  kind: setting
  types: aws_ecr_repository
  paths: encryption_configuration.encryption_type
  safer: [AES256, KMS, KMS_DSSE]
  says: Encryption is weaker
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecr_repository.html.markdown
  accepts: [KMS, AES256]
  refuses: [AES256, KMS]

- id: aws/old-versions
  kind: setting
  types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
  paths: ['*rule.noncurrent_version_expiration.*days', '*rule.expiration.days']
  safer: higher
  unlimited: [0]
  says: Data is kept for less time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_lifecycle_configuration.html.markdown
  accepts: [30, 7]
  refuses: [7, 30]

- id: aws/mutual-tls
  kind: setting
  types: [aws_lb_listener, aws_alb_listener]
  paths: mutual_authentication.mode
  safer: ['off', passthrough, verify]
  says: Clients no longer need a certificate
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lb_listener.html.markdown
  accepts: [verify, 'off']
  refuses: ['off', verify]

- id: aws/public-access-block-deleted
  kind: protection
  types: aws_s3_bucket_public_access_block
  of: bucket
  switches: [block_public_acls, block_public_policy, ignore_public_acls, restrict_public_buckets]
  risk: public-access
  says: Public access is no longer blocked
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_public_access_block.html.markdown
  accepts: {given: {bucket: a}}
  refuses: {state: [{type: aws_s3_bucket_public_access_block, values: {bucket: a}}]}

- id: aws/account-block-deleted
  kind: protection
  types:
    - aws_s3_account_public_access_block
    - aws_ebs_snapshot_block_public_access
    - aws_vpc_block_public_access_options
    - aws_ec2_image_block_public_access
    - aws_emr_block_public_access_configuration
  switches: [block_public_acls, block_public_policy, ignore_public_acls, restrict_public_buckets]
  risk: public-access
  says: Public access is no longer blocked
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_account_public_access_block.html.markdown
  accepts: {}
  refuses: {state: [{type: aws_s3_account_public_access_block, values: {}}]}

- id: aws/versioning-deleted
  kind: protection
  types: aws_s3_bucket_versioning
  of: bucket
  when: [{path: versioning_configuration.status, is: [Enabled]}]
  says: Versioning is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_versioning.html.markdown
  accepts: {given: {bucket: a, versioning_configuration: [{status: Enabled}]}}
  refuses:
    state: [{type: aws_s3_bucket_versioning, values: {bucket: a, versioning_configuration: [{status: Enabled}]}}]

- id: aws/bucket-protection-deleted
  kind: protection
  types:
    - aws_s3_bucket_server_side_encryption_configuration
    - aws_s3_bucket_object_lock_configuration
    - aws_s3_bucket_replication_configuration
  of: bucket
  says: The bucket loses this protection
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_server_side_encryption_configuration.html.markdown
  accepts: {given: {bucket: a}}
  refuses: {state: [{type: aws_s3_bucket_server_side_encryption_configuration, values: {bucket: a}}]}

- id: aws/logging-deleted
  kind: protection
  types:
    - aws_s3_bucket_logging
    - aws_redshift_logging
    - aws_wafv2_web_acl_logging_configuration
    - aws_networkfirewall_logging_configuration
    - aws_route53_query_log
    - aws_route53_resolver_query_log_config_association
    - aws_bedrock_model_invocation_logging_configuration
    - aws_flow_log
  of:
    - vpc_id
    - subnet_id
    - eni_id
    - transit_gateway_id
    - bucket
    - cluster_identifier
    - resource_arn
    - firewall_arn
    - zone_id
    - resource_id
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/flow_log.html.markdown
  accepts: {given: {bucket: a}}
  refuses: {state: [{type: aws_s3_bucket_logging, values: {bucket: a}}]}

- id: aws/trail-deleted
  kind: protection
  types: aws_cloudtrail
  of: name
  switches: enable_logging
  says: Logging is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudtrail.html.markdown
  accepts: {given: {name: a}}
  refuses: {state: [{type: aws_cloudtrail, values: {name: a}}]}

- id: aws/backup-deleted
  kind: protection
  types:
    - aws_backup_selection
    - aws_backup_plan
    - aws_efs_backup_policy
    - aws_dlm_lifecycle_policy
    - aws_db_instance_automated_backups_replication
  of: [name, file_system_id, description, source_db_instance_arn]
  says: Backups are turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/backup_selection.html.markdown
  accepts: {given: {name: a}}
  refuses: {state: [{type: aws_backup_selection, values: {name: a}}]}

- id: aws/vault-lock-deleted
  kind: protection
  types: [aws_backup_vault_lock_configuration, aws_glacier_vault_lock]
  of: [backup_vault_name, vault_name]
  says: The vault is no longer locked
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/backup_vault_lock_configuration.html.markdown
  accepts: {given: {backup_vault_name: a}}
  refuses: {state: [{type: aws_backup_vault_lock_configuration, values: {backup_vault_name: a}}]}

- id: aws/web-acl-deleted
  kind: protection
  types: [aws_wafv2_web_acl_association, aws_wafregional_web_acl_association, aws_shield_protection]
  of: resource_arn
  says: Traffic is no longer filtered
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl_association.html.markdown
  accepts: {given: {resource_arn: a}}
  refuses: {state: [{type: aws_wafv2_web_acl_association, values: {resource_arn: a}}]}

- id: aws/rotation-deleted
  kind: protection
  types: aws_secretsmanager_secret_rotation
  of: secret_id
  says: Rotation is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/secretsmanager_secret_rotation.html.markdown
  accepts: {given: {secret_id: a}}
  refuses: {state: [{type: aws_secretsmanager_secret_rotation, values: {secret_id: a}}]}

- id: aws/account-protection-deleted
  kind: protection
  types:
    - aws_guardduty_detector
    - aws_securityhub_account
    - aws_macie2_account
    - aws_inspector2_enabler
    - aws_accessanalyzer_analyzer
    - aws_config_configuration_recorder
    - aws_config_configuration_recorder_status
    - aws_ebs_encryption_by_default
    - aws_iam_account_password_policy
    - aws_securityhub_standards_subscription
    - aws_guardduty_detector_feature
    - aws_ec2_instance_metadata_defaults
  of: [region, standards_arn, name]
  says: The account loses this protection
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/guardduty_detector.html.markdown
  accepts: {given: {region: a}}
  refuses: {state: [{type: aws_guardduty_detector, values: {region: a}}]}

- id: aws/rule-deleted
  kind: protection
  types: [aws_config_config_rule, aws_config_conformance_pack, aws_cloudtrail_event_data_store, aws_rbin_rule]
  of: [name, description]
  says: The account loses this protection
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/config_config_rule.html.markdown
  accepts: {given: {name: a}}
  refuses: {state: [{type: aws_config_config_rule, values: {name: a}}]}

- id: aws/replication-off
  kind: setting
  types: aws_s3_bucket_replication_configuration
  paths: rule.status
  safer: enabled
  says: Objects are no longer copied
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_replication_configuration.html.markdown
  accepts: [Enabled, Disabled]
  refuses: [Disabled, Enabled]

- id: aws/backup-scope
  kind: setting
  types: aws_backup_selection
  paths: resources
  safer: more-members
  when: [{path: resources, side: after, isNot: [['*']]}]
  says: Less is backed up
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/backup_selection.html.markdown
  accepts: [[a, b], [a]]
  refuses: [[a], ['*']]

- id: aws/backup-exclusions
  kind: setting
  types: aws_backup_selection
  paths: not_resources
  safer: fewer-members
  says: Less is backed up
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/backup_selection.html.markdown
  accepts: [[a], [a, b]]
  refuses: [[a, b], [a]]

- id: aws/privileged-container
  kind: setting
  types: [aws_ecs_task_definition, aws_batch_job_definition]
  paths: [container_definitions.privileged, container_properties.privileged]
  safer: disabled
  says: The container is less confined
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_definition.html.markdown
  accepts: {given: {container_definitions: '{}'}, pair: [false, true]}
  refuses: [true, false]

- id: aws/read-only-container
  kind: setting
  types: [aws_ecs_task_definition, aws_batch_job_definition]
  paths: [container_definitions.readonlyRootFilesystem, container_properties.readonlyRootFilesystem]
  safer: enabled
  says: The container is less confined
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_definition.html.markdown
  accepts: {given: {container_definitions: '{}'}, pair: [true, false]}
  refuses: [false, true]

- id: aws/container-capabilities
  kind: setting
  types: aws_ecs_task_definition
  paths: container_definitions.linuxParameters.capabilities.add
  safer: fewer-members
  says: The container is less confined
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ecs_task_definition.html.markdown
  accepts: {given: {container_definitions: '{}'}, pair: [[], [SYS_ADMIN]]}
  refuses: [[SYS_ADMIN], []]

- id: aws/stop-protection
  kind: setting
  types: [aws_instance, aws_launch_template]
  paths: disable_api_stop
  safer: enabled
  says: Stop protection is turned off
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/instance.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: aws/object-acls
  kind: setting
  types: aws_s3_bucket_ownership_controls
  paths: rule.object_ownership
  safer: [[ObjectWriter, BucketOwnerPreferred], BucketOwnerEnforced]
  says: Objects can be shared one by one, outside the bucket's policy
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/s3_bucket_ownership_controls.html.markdown
  accepts: [BucketOwnerEnforced, ObjectWriter]
  refuses: [ObjectWriter, BucketOwnerEnforced]

- id: aws/code-signing
  kind: setting
  types: aws_lambda_function
  paths: code_signing_config_arn
  safer: present
  says: Code no longer has to be signed
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/lambda_function.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/trail-delivery
  kind: setting
  types: aws_cloudtrail
  paths: cloud_watch_logs_group_arn
  safer: present
  says: Logs are no longer exported
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudtrail.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: aws/password-age
  kind: setting
  types: aws_iam_account_password_policy
  paths: max_password_age
  safer: lower
  unlimited: [0]
  says: Passwords stay valid for longer
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/iam_account_password_policy.html.markdown
  accepts: [90, 0]
  refuses: [0, 90]
