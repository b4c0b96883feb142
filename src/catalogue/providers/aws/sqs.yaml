- id: aws/queue-policy
  kind: echo
  types: aws_sqs_queue
  paths: policy
  child: aws_sqs_queue_policy
  link: {queue_url: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_sqs_queue_policy, values: {queue_url: main}}]
  refuses: {state: []}

- id: aws/queue-redrive
  kind: echo
  types: aws_sqs_queue
  paths: redrive_policy
  child: aws_sqs_queue_redrive_policy
  link: {queue_url: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_redrive_policy.html.markdown
  accepts:
    pair: ['', '{"maxReceiveCount":4}']
    given: {id: main}
    state: [{type: aws_sqs_queue_redrive_policy, values: {queue_url: main}}]
  refuses: {state: []}

- id: aws/queue-redrive-allow
  kind: echo
  types: aws_sqs_queue
  paths: redrive_allow_policy
  child: aws_sqs_queue_redrive_allow_policy
  link: {queue_url: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_redrive_allow_policy.html.markdown
  accepts:
    pair: ['', '{"redrivePermission":"denyAll"}']
    given: {id: main}
    state: [{type: aws_sqs_queue_redrive_allow_policy, values: {queue_url: main}}]
  refuses: {state: []}

- id: aws/queue-documents
  kind: spelling
  types: [aws_sqs_queue_redrive_allow_policy, aws_sqs_queue_redrive_policy, aws_sqs_queue]
  paths: [redrive_allow_policy, redrive_policy]
  as: json
  advice: Build the document with `jsonencode()`.
  advisedForm: jsonencode
  source: https://github.com/hashicorp/terraform-provider-aws/issues/40119
  accepts: ['{"redrivePermission": "allowAll"}', '{"redrivePermission":"allowAll"}']
  refuses: ['{"redrivePermission": "allowAll"}', '{"redrivePermission":"denyAll"}']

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

- id: aws/queue-key-reuse
  kind: synonyms
  types: aws_sqs_queue
  paths: kms_data_key_reuse_period_seconds
  groups: [[300, 0]]
  note: The provider plans `0` for a new queue that sets no period, and reads that back as `300`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/07e63c5cb8ef13699b85aac1f1b1a5566a94e1b0/internal/service/sqs/queue.go
  accepts: [300, 0]
  refuses: [600, 0]
