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

- id: aws/migration-names
  kind: spelling
  types:
    [aws_dms_replication_task, aws_dms_endpoint, aws_dms_replication_instance, aws_dms_replication_subnet_group]
  paths: [replication_task_id, endpoint_id, replication_instance_id, replication_subnet_group_id]
  as: case
  note: DMS stores this name in lower case.
  advice: Write it in lower case.
  advisedForm: lower-case
  source: https://github.com/hashicorp/terraform-provider-aws/issues/2016
  accepts: [orders, Orders]
  refuses: [orders, invoices]

- id: aws/replication-documents
  kind: spelling
  types: [aws_dms_replication_task, aws_dms_replication_config]
  paths: [table_mappings, replication_task_settings, replication_settings]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/replication_task.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/dms-endpoint-client-side
  kind: client-side
  types: [aws_dms_endpoint, aws_dms_replication_task]
  paths: [password, pause_replication_tasks, start_replication_task, cdc_start_time]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/dms/endpoint.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/migration-enums
  kind: spelling
  types: [aws_dms_endpoint, aws_dms_s3_endpoint]
  paths:
    [endpoint_type, mongodb_settings.auth_type, mongodb_settings.auth_mechanism, mongodb_settings.nesting_level,
     compression_type, date_partition_delimiter, date_partition_sequence, canned_acl_for_objects]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dms/s3_endpoint.go
  accepts: [SOURCE, source]
  refuses: [SOURCE, target]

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
