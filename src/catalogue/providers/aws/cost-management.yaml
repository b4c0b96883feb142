- id: aws/cost-rule-type
  kind: default
  types: aws_ce_cost_category
  paths: rule.type
  value: REGULAR
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [REGULAR, null]
  refuses: [INHERITED_VALUE, null]

- id: aws/budget-amount
  kind: spelling
  types: aws_budgets_budget
  paths: [limit_amount, planned_limit.amount]
  as: number
  fixedIn: 3.52.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9092
  accepts: ['100.0', '100']
  refuses: ['100.0', '1000']

- id: aws/cost-filters
  kind: set
  types: [aws_budgets_budget, aws_ce_anomaly_subscription]
  paths: [cost_filter.values, monitor_arn_list]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/budgets_budget.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
