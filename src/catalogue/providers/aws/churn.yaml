- id: aws/policy-attachment-count
  kind: churn
  types: aws_iam_policy
  paths: attachment_count
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_policy.html.markdown
  accepts: [0, 1]
  refuses: {at: description}

- id: aws/parameter-version
  kind: churn
  types: aws_ssm_parameter
  paths: version
  when: [{path: has_value_wo, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_parameter.html.markdown
  accepts: [1, 2]
  refuses: {given: {has_value_wo: true}}

- id: aws/function-revision
  kind: churn
  types: aws_lambda_function
  paths: [last_modified, version, qualified_arn, qualified_invoke_arn, source_code_size]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function.html.markdown
  accepts: {at: version, pair: [2024-01-01, 2024-02-01]}
  refuses: {at: code_sha256}

- id: aws/acm-certificate-churn
  kind: churn
  types: aws_acm_certificate
  paths:
    [not_after, not_before, pending_renewal, renewal_eligibility, renewal_summary, validation_emails,
     domain_validation_options]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acm/certificate.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/acm-certificate-status
  kind: churn
  types: aws_acm_certificate
  paths: status
  when: [{path: status, isNot: [REVOKED]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/acm/certificate.go
  accepts: [PENDING_VALIDATION, VALIDATION_TIMED_OUT]
  refuses: [PENDING_VALIDATION, REVOKED]

- id: aws/appautoscaling-policy-churn
  kind: churn
  types: aws_appautoscaling_policy
  paths: alarm_arns
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/appautoscaling/policy.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/autoscaling-group-churn
  kind: churn
  types: aws_autoscaling_group
  paths: [predicted_capacity, warm_pool_size]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/autoscaling/group.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/backup-vault-churn
  kind: churn
  types: aws_backup_vault
  paths: recovery_points
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/backup/vault.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/backup-plan-churn
  kind: churn
  types: aws_backup_plan
  paths: version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/backup/plan.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/batch-compute-environment-churn
  kind: churn
  types: aws_batch_compute_environment
  paths: [status, status_reason, compute_resources.desired_vcpus]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/batch/compute_environment.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/cloudfront-distribution-churn
  kind: churn
  types: aws_cloudfront_distribution
  paths: [etag, status, last_modified_time, in_progress_validation_batches, trusted_key_groups, trusted_signers]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudfront/distribution.go
  accepts: {at: status, pair: [a, b]}
  refuses: {at: tags}

- id: aws/cloudfront-cache-policy-churn
  kind: churn
  types:
    [aws_cloudfront_cache_policy, aws_cloudfront_origin_access_identity, aws_cloudfront_origin_access_control,
     aws_cloudfront_origin_request_policy, aws_cloudfront_response_headers_policy, aws_cloudfront_public_key,
     aws_cloudfront_key_group, aws_cloudfront_function]
  paths: [etag, live_stage_etag, status]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudfront/cache_policy.go
  accepts: {at: live_stage_etag, pair: [a, b]}
  refuses: {at: tags}

- id: aws/cloudwatch-log-resource-policy-churn
  kind: churn
  types: aws_cloudwatch_log_resource_policy
  paths: revision_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/logs/resource_policy.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/cognito-user-pool-churn
  kind: churn
  types: aws_cognito_user_pool
  paths: [estimated_number_of_users, last_modified_date]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cognitoidp/user_pool.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/db-instance-churn
  kind: churn
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster_instance,
     aws_neptune_cluster_instance]
  paths:
    [latest_restorable_time, engine_version_actual, replicas, writer, ca_certificate_valid_till,
     master_user_secret.secret_status]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/instance.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/db-instance-status
  kind: churn
  types: aws_db_instance
  paths: status
  when: [{path: status, isNot: [stopped, stopping]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/instance.go
  accepts: [available, backing-up]
  refuses: [available, stopped]

- id: aws/rds-global-cluster-churn
  kind: churn
  types: aws_rds_global_cluster
  paths: [global_cluster_members, engine_version_actual]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/global_cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/dms-replication-task-churn
  kind: churn
  types: aws_dms_replication_task
  paths: status
  when: [{path: migration_type, is: [full-load]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/replication_task.go
  accepts: {pair: [running, stopped], given: {migration_type: full-load}}
  refuses: {given: {migration_type: cdc}}

- id: aws/dms-replication-task-status
  kind: churn
  types: aws_dms_replication_task
  paths: status
  when: [{path: status, isNot: [stopped, stopping]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/replication_task.go
  accepts: [starting, running]
  refuses: [starting, stopped]

- id: aws/dynamodb-table-churn
  kind: churn
  types: aws_dynamodb_table
  paths: [warm_throughput, global_secondary_index.warm_throughput]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/dynamodb/table.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/ec2-managed-prefix-list-churn
  kind: churn
  types: aws_ec2_managed_prefix_list
  paths: version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_managed_prefix_list.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/efs-file-system-churn
  kind: churn
  types: aws_efs_file_system
  paths: [size_in_bytes, number_of_mount_targets]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/efs/file_system.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/eip-churn
  kind: churn
  types: aws_eip
  paths: [association_id, private_ip, private_dns, public_dns]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_eip.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/eks-cluster-churn
  kind: churn
  types: [aws_eks_cluster, aws_eks_node_group, aws_eks_addon, aws_eks_access_entry, aws_eks_fargate_profile]
  paths: [platform_version, status, modified_at, resources]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/eks/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/elastic-beanstalk-environment-churn
  kind: churn
  types: aws_elastic_beanstalk_environment
  paths: [instances, autoscaling_groups, launch_configurations, triggers]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/elasticache-replication-group-churn
  kind: churn
  types: [aws_elasticache_replication_group, aws_elasticache_cluster]
  paths: [engine_version_actual, cache_nodes, member_clusters]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/replication_group.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/emr-cluster-churn
  kind: churn
  types: aws_emr_cluster
  paths: [cluster_state, master_public_dns]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emr/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/instance-churn
  kind: churn
  types: [aws_instance, aws_spot_instance_request]
  paths: [public_ip, public_dns, password_data, spot_bid_status, spot_request_state]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/lambda-event-source-mapping-churn
  kind: churn
  types: aws_lambda_event_source_mapping
  paths: [last_modified, last_processing_result, state, state_transition_reason]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/event_source_mapping.go
  accepts: {at: last_processing_result, pair: [a, b]}
  refuses: {at: tags}

- id: aws/launch-template-churn
  kind: churn
  types: aws_launch_template
  paths: latest_version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_launch_template.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/lb-target-group-churn
  kind: churn
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: load_balancer_arns
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/msk-cluster-churn
  kind: churn
  types: aws_msk_cluster
  paths: [current_version, bootstrap_brokers*, zookeeper_connect_string*]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/nat-gateway-churn
  kind: churn
  types: aws_nat_gateway
  paths: [auto_scaling_ips, regional_nat_gateway_address]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/vpc_nat_gateway.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/redshift-cluster-churn
  kind: churn
  types: aws_redshift_cluster
  paths: [cluster_revision_number, cluster_nodes]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/redshift/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/route53-resolver-rule-churn
  kind: churn
  types: aws_route53_resolver_rule
  paths: share_status
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/route53resolver/rule.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/s3-object-churn
  kind: churn
  types: [aws_s3_object, aws_s3_bucket_object]
  paths: version_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/object.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/sfn-state-machine-churn
  kind: churn
  types: aws_sfn_state_machine
  paths: [revision_id, state_machine_version_arn]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sfn/state_machine.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/sns-topic-churn
  kind: churn
  types: aws_sns_topic
  paths: beginning_archive_time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/sns-topic-subscription-churn
  kind: churn
  types: aws_sns_topic_subscription
  paths: [pending_confirmation, confirmation_was_authenticated]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic_subscription.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/ssm-document-churn
  kind: churn
  types: aws_ssm_document
  paths: status
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ssm/document.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/vpc-endpoint-churn
  kind: churn
  types: aws_vpc_endpoint
  paths: [state, cidr_blocks, dns_entry, network_interface_ids]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_endpoint.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/vpc-peering-connection-churn
  kind: churn
  types: [aws_vpc_peering_connection, aws_vpc_peering_connection_accepter]
  paths: accept_status
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_peering_connection.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/vpn-connection-churn
  kind: churn
  types: aws_vpn_connection
  paths: [vgw_telemetry, routes.state]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpnsite_connection.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/wafv2-web-acl-churn
  kind: churn
  types: [aws_wafv2_web_acl, aws_wafv2_ip_set, aws_wafv2_rule_group, aws_wafv2_regex_pattern_set]
  paths: lock_token
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/wafv2/web_acl.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/sesv2-email-identity-churn
  kind: churn
  types: aws_sesv2_email_identity
  paths: [verified_for_sending_status, verification_status, dkim_signing_attributes.status]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sesv2/email_identity.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/organizations-organizational-unit-churn
  kind: churn
  types: aws_organizations_organizational_unit
  paths: accounts
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/organizational_unit.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/glue-trigger-churn
  kind: churn
  types: aws_glue_trigger
  paths: state
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/glue/trigger.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/synthetics-canary-churn
  kind: churn
  types: aws_synthetics_canary
  paths: timeline
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/synthetics/canary.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/ec2-transit-gateway-peering-attachment-churn
  kind: churn
  types: aws_ec2_transit_gateway_peering_attachment
  paths: state
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/transitgateway_peering_attachment.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/web-acl-capacity
  kind: churn
  types: aws_wafv2_web_acl
  paths: capacity
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/wafv2/web_acl.go
  accepts: [700, 725]
  refuses: {at: tags}

- id: aws/secret-stages
  kind: churn
  types: aws_secretsmanager_secret
  paths: [replica.last_accessed_date, replica.status, replica.status_message]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/secretsmanager/secret.go
  accepts: [a, b]
  refuses: {at: tags}
