- id: aws/flow-no-fields
  kind: default
  types: aws_appflow_flow
  paths: task.source_fields
  value: ['']
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35992
  accepts: [[''], []]
  refuses: [[name], []]

- id: aws/snowflake-stage
  kind: rewrite
  types: aws_appflow_connector_profile
  paths: connector_profile_config.connector_profile_properties.snowflake.stage
  pattern: '^@'
  to: ''
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/appflow/connector_profile.go
  accepts: ['@load', load]
  refuses: ['@load', unload]
