- id: aws/database-documents
  kind: spelling
  types: [aws_rds_custom_db_engine_version, aws_dms_s3_endpoint]
  paths: [manifest, external_table_definition]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/custom_db_engine_version.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/pipeline-definition
  kind: spelling
  types: aws_sagemaker_pipeline
  paths: pipeline_definition
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sagemaker/pipeline.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/matching-documents
  kind: spelling
  types: [aws_evidently_segment, aws_evidently_launch, aws_notifications_event_rule]
  paths: [pattern, metric_monitors.metric_definition.event_pattern, event_pattern]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/evidently/segment.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/resource-query
  kind: spelling
  types: aws_resourcegroups_group
  paths: resource_query.query
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/resourcegroups_group.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/emr-security-document
  kind: spelling
  types: aws_emr_security_configuration
  paths: configuration
  as: json
  effect: Applying replaces the configuration, and each cluster that names it.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/emr_security_configuration.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/traffic-policy-document
  kind: spelling
  types: aws_route53_traffic_policy
  paths: document
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route53_traffic_policy.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/provisioning-template
  kind: spelling
  types: [aws_iot_provisioning_template, aws_iot_ca_certificate]
  paths: [template_body, registration_config.template_body]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/iot_provisioning_template.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/documentation-properties
  kind: spelling
  types: aws_api_gateway_documentation_part
  paths: properties
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_documentation_part.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/action-variables
  kind: spelling
  types: aws_codepipeline
  paths: stage.action.configuration.EnvironmentVariables
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37201
  accepts: ['[{"name":"A","value":"1"}]', '[ { "value": "1", "name": "A" } ]']
  refuses: ['[{"name":"A","value":"1"}]', '[{"name":"A","value":"2"}]']

- id: aws/delegation-policy
  kind: spelling
  types: aws_organizations_resource_policy
  paths: content
  as: policy
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/organizations/resource_policy.go
  accepts:
    - '{"Statement":[{"Effect":"Allow","Action":"organizations:ListRoots","Resource":"*"}]}'
    - '{"Statement":[{"Effect":"Allow","Action":["organizations:ListRoots"],"Resource":"*"}]}'
  refuses:
    - '{"Statement":[{"Effect":"Allow","Action":"organizations:ListRoots","Resource":"*"}]}'
    - '{"Statement":[{"Effect":"Allow","Action":"organizations:*","Resource":"*"}]}'

- id: aws/prometheus-documents
  kind: spelling
  types: [aws_prometheus_rule_group_namespace, aws_prometheus_alert_manager_definition, aws_prometheus_scraper]
  paths: [data, definition, scrape_configuration]
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/prometheus_rule_group_namespace.html.markdown
  accepts: ["a: 1\nb: [x]\n", "b:\n  - x\na: 1\n"]
  refuses: ["b: [x, y]\n", "b: [y, x]\n"]

- id: aws/build-specifications
  kind: spelling
  types: [aws_codebuild_project, aws_amplify_app]
  paths: [source.buildspec, secondary_sources.buildspec, build_spec, auto_branch_creation_config.build_spec]
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: ["a: 1\nb: [x]\n", "b:\n  - x\na: 1\n"]
  refuses: ["b: [x, y]\n", "b: [y, x]\n"]

- id: aws/image-steps
  kind: spelling
  types: [aws_imagebuilder_component, aws_imagebuilder_workflow]
  paths: data
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/imagebuilder_component.html.markdown
  accepts: ["a: 1\nb: [x]\n", "b:\n  - x\na: 1\n"]
  refuses: ["b: [x, y]\n", "b: [y, x]\n"]

- id: aws/broker-properties
  kind: spelling
  types: aws_msk_configuration
  paths: server_properties
  as: trim
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: ['a=1', "a=1\n"]
  refuses: ['a=1', "a=2\n"]

- id: aws/task-log-names
  kind: discarded
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths:
    [replication_task_settings.Logging.CloudWatchLogGroup, replication_task_settings.Logging.CloudWatchLogStream,
     replication_settings.Logging.CloudWatchLogGroup, replication_settings.Logging.CloudWatchLogStream]
  note: DMS names the log group and stream itself.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/13476
  accepts: {pair: ['{"Logging":{"CloudWatchLogGroup":"dms-tasks"}}', '{"Logging":{}}'], at: replication_task_settings}
  refuses:
    pair: ['{"Logging":{"EnableLogging":true}}', '{"Logging":{"EnableLogging":false}}']
    at: replication_task_settings

- id: aws/task-log-order
  kind: set
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths: [replication_task_settings.Logging.LogComponents, replication_settings.Logging.LogComponents]
  key: Id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/task_settings_json.go
  accepts:
    pair: ['{"Logging":{"LogComponents":[{"Id":"IO"},{"Id":"SORTER"}]}}', '{"Logging":{"LogComponents":[{"Id":"SORTER"},{"Id":"IO"}]}}']
    at: replication_task_settings
  refuses:
    pair: ['{"Logging":{"LogComponents":[{"Id":"IO"}]}}', '{"Logging":{"LogComponents":[{"Id":"SORTER"}]}}']
    at: replication_task_settings

- id: aws/task-log-components
  kind: added
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths: [replication_task_settings.Logging.LogComponents, replication_settings.Logging.LogComponents]
  where: [{path: Severity, is: [LOGGER_SEVERITY_DEFAULT]}]
  note: DMS lists every log component, at the default severity unless you set another.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/task_settings_json.go
  accepts:
    pair: ['{"Logging":{"LogComponents":[{"Id":"IO","Severity":"LOGGER_SEVERITY_DEFAULT"}]}}', '{"Logging":{"LogComponents":[]}}']
    at: replication_task_settings
  refuses:
    pair: ['{"Logging":{"LogComponents":[{"Id":"IO","Severity":"LOGGER_SEVERITY_DEBUG"}]}}', '{"Logging":{"LogComponents":[]}}']
    at: replication_task_settings

- id: aws/task-unset-sections
  kind: empty
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths:
    [replication_task_settings.BeforeImageSettings, replication_task_settings.TTSettings.TTS3Settings,
     replication_task_settings.TTSettings.TTRecordSettings, replication_task_settings.TargetMetadata.TargetSchema,
     replication_task_settings.ControlTablesSettings.ControlSchema, replication_settings.BeforeImageSettings,
     replication_settings.TTSettings.TTS3Settings, replication_settings.TTSettings.TTRecordSettings,
     replication_settings.TargetMetadata.TargetSchema, replication_settings.ControlTablesSettings.ControlSchema]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/task_settings_json.go
  accepts: {pair: ['{"BeforeImageSettings":null}', '{}'], at: replication_task_settings}
  refuses: {pair: ['{"BeforeImageSettings":{"EnableBeforeImage":true}}', '{}'], at: replication_task_settings}

- id: aws/task-no-time-travel
  kind: default
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths: [replication_task_settings.TTSettings, replication_settings.TTSettings]
  value: {EnableTT: false}
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19883
  accepts: {given: {replication_task_settings: '{}'}, pair: [{EnableTT: false, TTS3Settings: null}, null]}
  refuses: {pair: [{EnableTT: true, TTS3Settings: null}, null]}

- id: aws/container-link-order
  kind: set
  types: aws_ecs_task_definition
  paths: [container_definitions.volumesFrom, container_definitions.links]
  note: ECS returns these in an order of its own.
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts:
    pair: ['[{"name":"a","volumesFrom":[{"sourceContainer":"b"},{"sourceContainer":"c"}]}]', '[{"name":"a","volumesFrom":[{"sourceContainer":"c"},{"sourceContainer":"b"}]}]']
    at: container_definitions
  refuses:
    pair: ['[{"name":"a","volumesFrom":[{"sourceContainer":"b"},{"sourceContainer":"c"}]}]', '[{"name":"a","volumesFrom":[{"sourceContainer":"b"}]}]']

- id: aws/job-architecture
  kind: default
  types: aws_batch_job_definition
  paths: container_properties.runtimePlatform
  value: {cpuArchitecture: X86_64, operatingSystemFamily: LINUX}
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts:
    pair: ['{"runtimePlatform":{"cpuArchitecture":"X86_64","operatingSystemFamily":"LINUX"}}', '{}']
    at: container_properties
  refuses: {pair: ['{"runtimePlatform":{"cpuArchitecture":"ARM64","operatingSystemFamily":"LINUX"}}', '{}']}
