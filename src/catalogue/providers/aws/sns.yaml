- id: aws/sns-topic-churn
  kind: churn
  types: aws_sns_topic
  paths: beginning_archive_time
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/sns-topic-subscription-churn
  kind: churn
  types: aws_sns_topic_subscription
  paths: [pending_confirmation, confirmation_was_authenticated]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic_subscription.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/filter-scope
  kind: default
  types: aws_sns_topic_subscription
  paths: filter_policy_scope
  value: MessageAttributes
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [MessageAttributes, null]
  refuses: [MessageBody, null]

- id: aws/topic-policy
  kind: echo
  types: aws_sns_topic
  paths: policy
  child: aws_sns_topic_policy
  link: {arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sns_topic_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_sns_topic_policy, values: {arn: main}}]
  refuses: {state: []}

- id: aws/sns-topic-subscription-client-side
  kind: client-side
  types: aws_sns_topic_subscription
  paths: [confirmation_timeout_in_minutes, endpoint_auto_confirms]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/sns/topic_subscription.go
  accepts: [a, null]
  refuses: {at: tags}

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

- id: aws/confirmation-wait-filled-in
  kind: default
  types: aws_sns_topic_subscription
  paths: confirmation_timeout_in_minutes
  value: 1
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sns/topic_subscription.go
  accepts: [null, 1]
  refuses: [null, 5]
