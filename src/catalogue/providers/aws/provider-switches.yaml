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

- id: aws/environment-wait-filled-in
  kind: default
  types: aws_elastic_beanstalk_environment
  paths: wait_for_ready_timeout
  value: '20m'
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: [null, '20m']
  refuses: [null, '1m']

- id: aws/confirmation-wait-filled-in
  kind: default
  types: aws_sns_topic_subscription
  paths: confirmation_timeout_in_minutes
  value: 1
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic_subscription.go
  accepts: [null, 1]
  refuses: [null, 5]

- id: aws/import-mode-filled-in
  kind: default
  types: aws_api_gateway_rest_api
  paths: put_rest_api_mode
  value: overwrite
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/rest_api.go
  accepts: [null, overwrite]
  refuses: [null, merge]

- id: aws/language-filled-in
  kind: default
  types: aws_servicecatalog_*
  paths: accept_language
  value: en
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/servicecatalog/product.go
  accepts: {pair: [null, en], type: aws_servicecatalog_product}
  refuses: {pair: [null, jp]}
