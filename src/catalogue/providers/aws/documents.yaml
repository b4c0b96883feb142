- id: aws/domain-policies
  kind: spelling
  types:
    [aws_opensearch_domain, aws_opensearch_domain_policy, aws_elasticsearch_domain, aws_elasticsearch_domain_policy]
  paths: access_policies
  as: policy
  advice: If the provider is older than 3.70.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22157
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']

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

- id: aws/permission-set-policy
  kind: spelling
  types: aws_ssoadmin_permission_set_inline_policy
  paths: inline_policy
  as: policy
  advice: If the provider is older than 3.70.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22192
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']

- id: aws/model-group-policy
  kind: spelling
  types: aws_sagemaker_model_package_group_policy
  paths: resource_policy
  as: policy
  advice: If the provider is older than 3.70.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22259
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']

- id: aws/control-policies
  kind: spelling
  types: aws_organizations_policy
  paths: content
  as: policy
  when: [{path: type, is: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/organizations_policy.html.markdown
  accepts:
    pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
    given: {type: SERVICE_CONTROL_POLICY}
  refuses:
    pair: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":"s3:*","Resource":"*"}]}']

- id: aws/management-policies
  kind: spelling
  types: aws_organizations_policy
  paths: content
  as: json
  when: [{path: type, isNot: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/policy.go
  accepts: {pair: ['{"tags":{}}', '{ "tags": {} }'], given: {type: TAG_POLICY}}
  refuses: {pair: ['{"tags":{}}', '{"tags":{"team":{}}}']}

- id: aws/dashboard
  kind: spelling
  types: aws_cloudwatch_dashboard
  paths: dashboard_body
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudwatch/dashboard.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/event-pattern
  kind: spelling
  types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive]
  paths: event_pattern
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/events/rule.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/api-models
  kind: spelling
  types: [aws_api_gateway_model, aws_apigatewayv2_model]
  paths: schema
  as: json
  advice: If the provider is older than 4.20.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/25245
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/rule-parameters
  kind: spelling
  types: [aws_config_organization_managed_rule, aws_config_organization_custom_rule, aws_config_config_rule]
  paths: input_parameters
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/configservice/organization_managed_rule.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/replication-documents
  kind: spelling
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths: [table_mappings, replication_task_settings, replication_settings]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/replication_task.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/emr-documents
  kind: spelling
  types: [aws_emr_cluster, aws_emr_instance_group]
  paths: [configurations_json, additional_info, autoscaling_policy, core_instance_group.autoscaling_policy]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emr/cluster.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/crawler-configuration
  kind: spelling
  types: [aws_glue_crawler, aws_grafana_workspace]
  paths: configuration
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/glue/crawler.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/table-item
  kind: spelling
  types: aws_dynamodb_table_item
  paths: item
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dynamodb/table_item.go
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

- id: aws/website-routing
  kind: spelling
  types: [aws_s3_bucket_website_configuration, aws_s3_bucket]
  paths: [routing_rules, website.routing_rules]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/bucket_website_configuration.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/firewall-manager-data
  kind: spelling
  types: aws_fms_policy
  paths: security_service_policy_data.managed_service_data
  as: json
  advice: If the provider is older than 5.12.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32860
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/stack-policy
  kind: spelling
  types: aws_cloudformation_stack
  paths: policy_body
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudformation/stack.go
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

- id: aws/addon-values
  kind: spelling
  types: aws_eks_addon
  paths: configuration_values
  as: yaml
  advice: Build the values with `jsonencode()`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/39391
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/ssm-document
  kind: spelling
  types: aws_ssm_document
  paths: content
  as: yaml
  when: [{path: document_format, is: [JSON, YAML]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ssm_document.html.markdown
  accepts:
    pair: ['{"schemaVersion":"2.2"}', '{ "schemaVersion": "2.2" }']
    given: {document_format: JSON}
  refuses: {given: {document_format: TEXT}}

- id: aws/broker-configuration
  kind: spelling
  types: aws_mq_configuration
  paths: data
  as: xml
  advice: If the provider is older than 4.50.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/28837
  accepts: [<broker a="1" b="2"/>, <broker b="2" a="1"></broker>]
  refuses: [<broker a="1" b="2"/>, <broker a="1" b="3"/>]

- id: aws/image-lifecycle-order
  kind: set
  types: aws_ecr_lifecycle_policy
  paths: [policy.rules, policy.rules.selection.tagPrefixList, policy.rules.selection.tagPatternList]
  fixedIn: 3.73.0
  note: ECR orders the rules by `rulePriority`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22665
  accepts:
    at: policy
    pair: ['{"rules":[{"rulePriority":1,"selection":{"tagPrefixList":["a"]}},{"rulePriority":2,"selection":{"tagPrefixList":["b"]}}]}', '{"rules":[{"rulePriority":2,"selection":{"tagPrefixList":["b"]}},{"rulePriority":1,"selection":{"tagPrefixList":["a"]}}]}']
  refuses:
    at: policy
    pair: ['{"rules":[{"rulePriority":1,"selection":{"tagPrefixList":["a"]}},{"rulePriority":2,"selection":{"tagPrefixList":["b"]}}]}', '{"rules":[{"rulePriority":1,"selection":{"tagPrefixList":["b"]}},{"rulePriority":2,"selection":{"tagPrefixList":["a"]}}]}']

- id: aws/event-pattern-choices
  kind: set
  types: aws_cloudwatch_event_rule
  paths:
    [event_pattern.source, event_pattern.detail-type, event_pattern.account, event_pattern.region,
     event_pattern.resources, event_pattern.detail.**]
  note: A list in a pattern matches any of its members.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_event_rule.html.markdown
  accepts:
    at: event_pattern
    pair: ['{"source":["aws.ec2","aws.ecs"]}', '{"source":["aws.ecs","aws.ec2"]}']
  refuses:
    at: event_pattern
    pair: ['{"source":["aws.ec2","aws.ecs"]}', '{"source":["aws.ecs"]}']

- id: aws/event-pattern-ranges
  kind: ordered
  types: aws_cloudwatch_event_rule
  paths: event_pattern.**.numeric
  note: Each operator belongs to the number after it.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_event_rule.html.markdown
  accepts:
    pair: [['>', 1, <, 5], ['>', 5, <, 1]]
    at: event_pattern.detail.size.numeric
    given: {event_pattern: '{"detail":{"size":[{}]}}'}
  refuses: {at: event_pattern.detail.size.anything-but}
