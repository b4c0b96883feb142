- id: aws/cloudwatch-log-resource-policy-churn
  kind: churn
  types: aws_cloudwatch_log_resource_policy
  paths: revision_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/logs/resource_policy.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/dashboard
  kind: spelling
  types: aws_cloudwatch_dashboard
  paths: dashboard_body
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudwatch/dashboard.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/delivery-group-retention
  kind: discarded
  types: aws_cloudwatch_log_group
  paths: retention_in_days
  when: [{path: log_group_class, is: [DELIVERY]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.resourceGroup.goindex
  accepts: {pair: [2, 0], given: {log_group_class: DELIVERY}}
  refuses: {given: {log_group_class: STANDARD}}

- id: aws/cloudwatch-log-metric-filter-import
  kind: import-id
  types: aws_cloudwatch_log_metric_filter
  template: '{log_group_name}:{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_metric_filter.html.markdown
  accepts: {given: {log_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/cloudwatch-log-stream-import
  kind: import-id
  types: aws_cloudwatch_log_stream
  template: '{log_group_name}:{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_stream.html.markdown
  accepts: {given: {log_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/cloudwatch-log-subscription-filter-import
  kind: import-id
  types: aws_cloudwatch_log_subscription_filter
  template: '{log_group_name}|{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_log_subscription_filter.html.markdown
  accepts: {given: {log_group_name: a, name: b}}
  refuses: {type: aws_vpc}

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

- id: aws/queried-groups
  kind: set
  types: aws_cloudwatch_query_definition
  paths: log_group_names
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudwatch_query_definition.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
