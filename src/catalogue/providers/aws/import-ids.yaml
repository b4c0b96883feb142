- id: aws/api-gateway-resource-import
  kind: import-id
  types: [aws_api_gateway_resource, aws_api_gateway_deployment, aws_api_gateway_authorizer]
  template: '{rest_api_id}/{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_resource.html.markdown
  accepts: {given: {rest_api_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-method-import
  kind: import-id
  types: [aws_api_gateway_method, aws_api_gateway_integration]
  template: '{rest_api_id}/{resource_id}/{http_method}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_method.html.markdown
  accepts: {given: {rest_api_id: a, resource_id: b, http_method: c}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-method-response-import
  kind: import-id
  types: [aws_api_gateway_method_response, aws_api_gateway_integration_response]
  template: '{rest_api_id}/{resource_id}/{http_method}/{status_code}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_method_response.html.markdown
  accepts: {given: {rest_api_id: a, resource_id: b, http_method: c, status_code: d}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-stage-import
  kind: import-id
  types: aws_api_gateway_stage
  template: '{rest_api_id}/{stage_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_stage.html.markdown
  accepts: {given: {rest_api_id: a, stage_name: b}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-method-settings-import
  kind: import-id
  types: aws_api_gateway_method_settings
  template: '{rest_api_id}/{stage_name}/{method_path}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_method_settings.html.markdown
  accepts: {given: {rest_api_id: a, stage_name: b, method_path: c}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-model-import
  kind: import-id
  types: aws_api_gateway_model
  template: '{rest_api_id}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_model.html.markdown
  accepts: {given: {rest_api_id: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/apigatewayv2-route-import
  kind: import-id
  types:
    [aws_apigatewayv2_route, aws_apigatewayv2_integration, aws_apigatewayv2_stage, aws_apigatewayv2_authorizer]
  template: '{api_id}/{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/apigatewayv2_route.html.markdown
  accepts: {given: {api_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/appautoscaling-target-import
  kind: import-id
  types: aws_appautoscaling_target
  template: '{service_namespace}/{resource_id}/{scalable_dimension}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appautoscaling_target.html.markdown
  accepts: {given: {service_namespace: a, resource_id: b, scalable_dimension: c}}
  refuses: {type: aws_vpc}

- id: aws/appautoscaling-policy-import
  kind: import-id
  types: aws_appautoscaling_policy
  template: '{service_namespace}/{resource_id}/{scalable_dimension}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appautoscaling_policy.html.markdown
  accepts: {given: {service_namespace: a, resource_id: b, scalable_dimension: c, name: d}}
  refuses: {type: aws_vpc}

- id: aws/autoscaling-policy-import
  kind: import-id
  types: [aws_autoscaling_policy, aws_autoscaling_lifecycle_hook]
  template: '{autoscaling_group_name}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_policy.html.markdown
  accepts: {given: {autoscaling_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/autoscaling-schedule-import
  kind: import-id
  types: aws_autoscaling_schedule
  template: '{autoscaling_group_name}/{scheduled_action_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_schedule.html.markdown
  accepts: {given: {autoscaling_group_name: a, scheduled_action_name: b}}
  refuses: {type: aws_vpc}

- id: aws/backup-selection-import
  kind: import-id
  types: aws_backup_selection
  template: '{plan_id}|{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/backup_selection.html.markdown
  accepts: {given: {plan_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/cloudwatch-log-metric-filter-import
  kind: import-id
  types: aws_cloudwatch_log_metric_filter
  template: '{log_group_name}:{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_metric_filter.html.markdown
  accepts: {given: {log_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/cloudwatch-log-stream-import
  kind: import-id
  types: aws_cloudwatch_log_stream
  template: '{log_group_name}:{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_stream.html.markdown
  accepts: {given: {log_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/cloudwatch-log-subscription-filter-import
  kind: import-id
  types: aws_cloudwatch_log_subscription_filter
  template: '{log_group_name}|{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_subscription_filter.html.markdown
  accepts: {given: {log_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/codedeploy-deployment-group-import
  kind: import-id
  types: aws_codedeploy_deployment_group
  template: '{app_name}:{deployment_group_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codedeploy_deployment_group.html.markdown
  accepts: {given: {app_name: a, deployment_group_name: b}}
  refuses: {type: aws_vpc}

- id: aws/cognito-user-pool-client-import
  kind: import-id
  types: aws_cognito_user_pool_client
  template: '{user_pool_id}/{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cognito_user_pool_client.html.markdown
  accepts: {given: {user_pool_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/ecs-cluster-import
  kind: import-id
  types: aws_ecs_cluster
  template: '{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_cluster.html.markdown
  accepts: {given: {name: a}}
  refuses: {type: aws_vpc}

- id: aws/ecs-task-definition-import
  kind: import-id
  types: aws_ecs_task_definition
  template: '{arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_task_definition.html.markdown
  accepts: {given: {arn: a}}
  refuses: {type: aws_vpc}

- id: aws/opensearch-domain-import
  kind: import-id
  types: [aws_opensearch_domain, aws_elasticsearch_domain]
  template: '{domain_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/opensearch_domain.html.markdown
  accepts: {given: {domain_name: a}}
  refuses: {type: aws_vpc}

- id: aws/db-instance-import
  kind: import-id
  types: aws_db_instance
  template: '{identifier}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: {given: {identifier: a}}
  refuses: {type: aws_vpc}

- id: aws/iam-role-policy-attachment-import
  kind: import-id
  types: aws_iam_role_policy_attachment
  template: '{role}/{policy_arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_role_policy_attachment.html.markdown
  accepts: {given: {role: a, policy_arn: b}}
  refuses: {type: aws_vpc}

- id: aws/iam-user-policy-attachment-import
  kind: import-id
  types: aws_iam_user_policy_attachment
  template: '{user}/{policy_arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_user_policy_attachment.html.markdown
  accepts: {given: {user: a, policy_arn: b}}
  refuses: {type: aws_vpc}

- id: aws/iam-group-policy-attachment-import
  kind: import-id
  types: aws_iam_group_policy_attachment
  template: '{group}/{policy_arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iam_group_policy_attachment.html.markdown
  accepts: {given: {group: a, policy_arn: b}}
  refuses: {type: aws_vpc}

- id: aws/lambda-permission-import
  kind: import-id
  types: aws_lambda_permission
  template: '{function_name}/{statement_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_permission.html.markdown
  accepts: {given: {function_name: a, statement_id: b}}
  refuses: {type: aws_vpc}

- id: aws/lambda-alias-import
  kind: import-id
  types: aws_lambda_alias
  template: '{function_name}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_alias.html.markdown
  accepts: {given: {function_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/network-acl-rule-import
  kind: import-id
  types: aws_network_acl_rule
  template: '{network_acl_id}:{rule_number}:{protocol}:{egress}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_acl_rule.html.markdown
  accepts: {given: {network_acl_id: a, rule_number: b, protocol: c, egress: d}}
  refuses: {type: aws_vpc}

- id: aws/route-import
  kind: import-id
  types: aws_route
  template: '{route_table_id}_{destination_cidr_block}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route.html.markdown
  accepts: {given: {route_table_id: a, destination_cidr_block: b}}
  refuses: {type: aws_vpc}

- id: aws/route-table-association-import
  kind: import-id
  types: aws_route_table_association
  template: '{subnet_id}/{route_table_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route_table_association.html.markdown
  accepts: {given: {subnet_id: a, route_table_id: b}}
  refuses: {type: aws_vpc}

- id: aws/s3-object-import
  kind: import-id
  types: [aws_s3_object, aws_s3_bucket_object]
  template: '{bucket}/{key}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_object.html.markdown
  accepts: {given: {bucket: a, key: b}}
  refuses: {type: aws_vpc}

- id: aws/volume-attachment-import
  kind: import-id
  types: aws_volume_attachment
  template: '{device_name}:{volume_id}:{instance_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/volume_attachment.html.markdown
  accepts: {given: {device_name: a, volume_id: b, instance_id: c}}
  refuses: {type: aws_vpc}

- id: aws/wafv2-web-acl-import
  kind: import-id
  types: [aws_wafv2_web_acl, aws_wafv2_ip_set, aws_wafv2_rule_group, aws_wafv2_regex_pattern_set]
  template: '{id}/{name}/{scope}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/wafv2_web_acl.html.markdown
  accepts: {given: {id: a, name: b, scope: c}}
  refuses: {type: aws_vpc}
