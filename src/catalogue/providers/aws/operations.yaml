- id: aws/budget-amount
  kind: spelling
  types: aws_budgets_budget
  paths: [limit_amount, planned_limit.amount]
  as: number
  fixedIn: 3.52.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9092
  accepts: ['100.0', '100']
  refuses: ['100.0', '1000']

- id: aws/alarm-missing-data
  kind: default
  types: aws_cloudwatch_metric_alarm
  paths: treat_missing_data
  value: missing
  fixedIn: 3.64.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21363
  accepts: [missing, null]
  refuses: [breaching, null]

- id: aws/alarm-queries
  kind: set
  types: aws_cloudwatch_metric_alarm
  paths: metric_query
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudwatch/metric_alarm.go
  accepts: [[{id: a}, {id: b}], [{id: b}, {id: a}]]
  refuses: [[{id: a}, {id: b}], [{id: b}, {id: c}]]

- id: aws/metric-filter-pattern
  kind: spelling
  types: aws_cloudwatch_log_metric_filter
  paths: pattern
  as: trim
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/logs/metric_filter.go
  accepts:
    [
      ERROR,
      'ERROR

        '
    ]
  refuses: [ERROR, error]

- id: aws/subscription-distribution
  kind: default
  types: aws_cloudwatch_log_subscription_filter
  paths: distribution
  value: ByLogStream
  fixedIn: 2.25.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9265
  accepts: [ByLogStream, null]
  refuses: [Random, null]

- id: aws/logs-kept-for-ever
  kind: default
  types: aws_cloudwatch_log_group
  paths: retention_in_days
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_group.html.markdown
  accepts: [0, null]
  refuses: [30, null]

- id: aws/build-no-cache
  kind: default
  types: aws_codebuild_project
  paths: cache
  value: [{type: NO_CACHE}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[{type: NO_CACHE}], []]
  refuses: [[{type: S3}], []]

- id: aws/build-artifact-options
  kind: default
  types: aws_codebuild_project
  paths:
    [artifacts.namespace_type, artifacts.packaging, secondary_artifacts.namespace_type,
     secondary_artifacts.packaging]
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/codebuild/project.go
  accepts: [NONE, null]
  refuses: [ZIP, null]

- id: aws/build-cloudwatch-logs
  kind: default
  types: aws_codebuild_project
  paths: logs_config.cloudwatch_logs
  value: [{status: ENABLED}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[{status: ENABLED}], []]
  refuses: [[{status: DISABLED}], []]

- id: aws/build-s3-logs
  kind: default
  types: aws_codebuild_project
  paths: logs_config.s3_logs
  value: [{status: DISABLED, encryption_disabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[{status: DISABLED, encryption_disabled: false}], []]
  refuses: [[{status: ENABLED, encryption_disabled: false}], []]

- id: aws/lambda-build-timeouts
  kind: discarded
  types: aws_codebuild_project
  paths: [build_timeout, queued_timeout]
  when: [{path: environment.type, matches: LAMBDA}]
  fixedIn: 5.32.0
  note: A build on Lambda has fixed timeouts.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35043
  accepts: {pair: [15, 60], given: {environment: [{type: LINUX_LAMBDA_CONTAINER}]}}
  refuses: {given: {environment: [{type: LINUX_CONTAINER}]}}

- id: aws/pipeline-stages
  kind: ordered
  types: aws_codepipeline
  paths: stage
  note: Stages run in this order.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codepipeline.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/canary-once
  kind: synonyms
  types: aws_synthetics_canary
  paths: schedule.expression
  groups: [[rate(0 hour), rate(0 minute), rate(0 minutes)]]
  fixedIn: 5.26.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34084
  accepts: [rate(0 hour), rate(0 minutes)]
  refuses: [rate(0 hour), rate(1 hour)]

- id: aws/trail-insights-removal-unread
  kind: blind-spot
  types: aws_cloudtrail
  paths: insight_selector
  versions: '>=5.46.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudtrail/cloudtrail.go
  accepts: {pair: [[{insight_type: ApiCallRateInsight}], [{insight_type: ApiCallRateInsight}]]}
  refuses: {at: tags}

- id: aws/rule-scope-removal-unread
  kind: blind-spot
  types: aws_config_config_rule
  paths: scope
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/configservice/config_rule.go
  accepts: {pair: [[{tag_key: team}], [{tag_key: team}]]}
  refuses: {at: tags}

- id: aws/stack-topics-removal-unread
  kind: blind-spot
  types: aws_cloudformation_stack
  paths: notification_arns
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudformation/stack.go
  accepts: {pair: [[topic], [topic]]}
  refuses: {at: tags}

- id: aws/conformance-template-unread
  kind: blind-spot
  types: [aws_config_conformance_pack, aws_config_organization_conformance_pack]
  paths: [template_body, template_s3_uri]
  versions: '>=3.28.0'
  note: AWS Config does not return the template.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/config_conformance_pack.html.markdown
  accepts: {pair: ['Resources: {}', 'Resources: {}']}
  refuses: {at: tags}

- id: aws/quick-setup-unset-parameters
  kind: empty
  types: aws_ssmquicksetup_configuration_manager
  paths: configuration_definition.parameters.*
  note: Quick Setup returns the parameters that were left out as empty text.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/49739
  accepts: {at: configuration_definition.parameters.OutputS3BucketName, pair: ['', null]}
  refuses: {pair: [logs, null]}
