- id: aws/queue-documents
  kind: spelling
  types: [aws_sqs_queue_redrive_allow_policy, aws_sqs_queue_redrive_policy, aws_sqs_queue]
  paths: [redrive_allow_policy, redrive_policy]
  as: json
  advice: Build the document with `jsonencode()`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/40119
  accepts: ['{"redrivePermission": "allowAll"}', '{"redrivePermission":"allowAll"}']
  refuses: ['{"redrivePermission": "allowAll"}', '{"redrivePermission":"denyAll"}']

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
