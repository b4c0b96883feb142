# Further fields that the provider declares as JSON, and so compares by their structure when it reads them back.

- id: aws/bedrock-documents
  kind: spelling
  types:
    [aws_bedrockagent_data_source, aws_bedrockagent_flow, aws_bedrockagent_prompt, aws_bedrockagentcore_evaluator,
     aws_bedrockagentcore_harness]
  paths:
    ['**.connector_parameters', '**.additional_model_request_fields', '**.input_schema.json',
     '**.inline_function.input_schema']
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/issues/50065
  accepts: ['{"a":1,"b":[1,2]}', '{"b": [1, 2], "a": 1}']
  refuses: ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']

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

- id: aws/opsworks-json
  kind: spelling
  types: [aws_opsworks_stack, aws_opsworks_*_layer]
  paths: custom_json
  as: json
  versions: <6.0.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15104
  accepts: ['{"workers": 4}', '{"workers":4}']
  refuses: ['{"workers": 4}', '{"workers":"4"}']
