- id: aws/bus-logs-off
  kind: default
  types: aws_cloudwatch_event_bus
  paths: log_config
  value: [{include_detail: NONE, level: 'OFF'}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{include_detail: NONE, level: 'OFF'}], []]
  refuses: [[{include_detail: NONE, level: INFO}], []]

- id: aws/event-pattern
  kind: spelling
  types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive]
  paths: event_pattern
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/events/rule.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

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

- id: aws/target-removals-unread
  kind: blind-spot
  types: aws_cloudwatch_event_target
  paths:
    [dead_letter_config, retry_policy, input_transformer, ecs_target, batch_target, kinesis_target, sqs_target,
     redshift_target, run_command_targets]
  versions: '>=3.0.0'
  note: The provider reads this block only while the target has it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/events/target.go
  accepts: {pair: [[{arn: a}], [{arn: a}]]}
  refuses: {at: input}

- id: aws/target-import
  kind: import-id
  types: aws_cloudwatch_event_target
  template: '{event_bus_name}/{rule}/{target_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_event_target.html.markdown
  accepts: {given: {event_bus_name: default, rule: orders, target_id: mail}}
  refuses: {type: aws_sqs_queue}

- id: aws/bus-names
  kind: reference
  types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target]
  paths: event_bus_name
  targets: aws_cloudwatch_event_bus
  names: [arn, name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_event_rule.html.markdown
  accepts:
    pair: [orders, arn:aws:events:eu-west-1:123456789012:event-bus/orders]
    state: [{type: aws_cloudwatch_event_bus, values: {name: orders, arn: arn:aws:events:eu-west-1:123456789012:event-bus/orders}}]
  refuses: {pair: [orders, arn:aws:events:eu-west-1:210987654321:event-bus/orders]}

- id: aws/default-bus
  kind: default
  types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target]
  paths: event_bus_name
  value: default
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_event_rule.html.markdown
  accepts: [default, null]
  refuses: [orders, null]

- id: aws/path-parameters
  kind: ordered
  types: aws_cloudwatch_event_target
  paths: http_target.path_parameter_values
  note: Each value fills the next wildcard of the path.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22946
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/schedule-retries
  kind: default
  types: aws_scheduler_schedule
  paths: target.retry_policy
  value: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/scheduler_schedule.html.markdown
  accepts: [[{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}], []]
  refuses: [[{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 0}], []]

- id: aws/event-rule-enabled
  kind: mirror
  types: aws_cloudwatch_event_rule
  paths: is_enabled
  of: state
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/events/rule.go
  accepts: [true, false]
  refuses: {at: state}
