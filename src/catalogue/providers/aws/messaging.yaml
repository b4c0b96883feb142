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

- id: aws/receive-count
  kind: spelling
  types: [aws_sqs_queue, aws_sqs_queue_redrive_policy]
  paths: redrive_policy.maxReceiveCount
  as: number
  note: SQS returns the count as a number.
  advice: Write `maxReceiveCount` without quotes.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue.html.markdown
  accepts: {at: redrive_policy, pair: ['{"maxReceiveCount":5}', '{"maxReceiveCount":"5"}']}
  refuses: {at: redrive_policy, pair: ['{"maxReceiveCount":5}', '{"maxReceiveCount":"50"}']}

- id: aws/redrive-sources
  kind: set
  types: [aws_sqs_queue_redrive_allow_policy, aws_sqs_queue]
  paths: redrive_allow_policy.sourceQueueArns
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_redrive_allow_policy.html.markdown
  accepts:
    at: redrive_allow_policy
    pair: ['{"sourceQueueArns":["a","b"]}', '{"sourceQueueArns":["b","a"]}']
  refuses:
    at: redrive_allow_policy
    pair: ['{"sourceQueueArns":["a","b"]}', '{"sourceQueueArns":["b"]}']

- id: aws/subscription-no-guarantee
  kind: default
  types: aws_sns_topic_subscription
  paths: delivery_policy.guaranteed
  value: false
  fixedIn: 3.30.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14255
  accepts: {at: delivery_policy, pair: ['{"guaranteed":false}', '{}']}
  refuses: {at: delivery_policy, pair: ['{"guaranteed":true}', '{}']}

- id: aws/subscription-null-policies
  kind: empty
  types: aws_sns_topic_subscription
  paths:
    [delivery_policy.sicklyRetryPolicy, delivery_policy.throttlePolicy, delivery_policy.requestPolicy,
     delivery_policy.healthyRetryPolicy]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic_subscription.go
  accepts: {at: delivery_policy, pair: ['{"throttlePolicy":null}', '{}']}
  refuses: {at: delivery_policy, pair: ['{"throttlePolicy":{"maxReceivesPerSecond":1}}', '{}']}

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

- id: aws/stream-encryption
  kind: spelling
  types: aws_kinesis_stream
  paths: encryption_type
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kinesis/stream.go
  accepts: [KMS, kms]
  refuses: [KMS, NONE]

- id: aws/stream-mode
  kind: default
  types: aws_kinesis_stream
  paths: stream_mode_details
  value: [{stream_mode: PROVISIONED}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kinesis_stream.html.markdown
  accepts: [[{stream_mode: PROVISIONED}], []]
  refuses: [[{stream_mode: ON_DEMAND}], []]

- id: aws/processor-parameters
  kind: set
  types: aws_kinesis_firehose_delivery_stream
  paths: extended_s3_configuration.processing_configuration.processors.parameters
  fixedIn: 5.36.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35672
  accepts: [[{parameter_name: LambdaArn}, {parameter_name: RoleArn}], [{parameter_name: RoleArn}, {parameter_name: LambdaArn}]]
  refuses: [[{parameter_name: LambdaArn}, {parameter_name: RoleArn}], [{parameter_name: RoleArn}, {parameter_name: NumberOfRetries}]]

- id: aws/delivery-features-off
  kind: default
  types: aws_kinesis_firehose_delivery_stream
  paths:
    [extended_s3_configuration.processing_configuration,
     extended_s3_configuration.data_format_conversion_configuration]
  value: [{enabled: false}]
  fixedIn: 2.25.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9103
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/broker-subnets
  kind: set
  types: aws_msk_cluster
  paths: [broker_node_group_info.client_subnets, broker_node_group_info.security_groups]
  fixedIn: 3.60.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14627
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/rabbitmq-users-unread
  kind: blind-spot
  types: aws_mq_broker
  paths: user
  versions: '>=3.32.0'
  when: [{path: engine_type, matches: '^[Rr][Aa][Bb]{2}'}]
  note: Amazon MQ does not return the users of a RabbitMQ broker.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/mq_broker.html.markdown
  accepts: {pair: [[{username: app}], [{username: app}]], given: {engine_type: RabbitMQ}}
  refuses: {at: tags}

- id: aws/event-rule-enabled
  kind: mirror
  types: aws_cloudwatch_event_rule
  paths: is_enabled
  of: state
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/events/rule.go
  accepts: [true, false]
  refuses: {at: state}
