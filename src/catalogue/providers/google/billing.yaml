- id: google/budget-period
  kind: default
  types: google_billing_budget
  paths: budget_filter.calendar_period
  value: MONTH
  when: [{path: ./custom_period, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/billingbudgets/resource_billing_budget.go
  accepts: [MONTH, '']
  refuses: [YEAR, '']

- id: google/budget-sets
  kind: set
  types: google_billing_budget
  paths:
    [threshold_rules, budget_filter.projects, budget_filter.services, budget_filter.credit_types,
     budget_filter.subaccounts, all_updates_rule.monitoring_notification_channels]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/billing_budget.html.markdown
  accepts: [[{threshold_percent: 0.5}, {threshold_percent: 1}], [{threshold_percent: 1}, {threshold_percent: 0.5}]]
  refuses: [[{threshold_percent: 0.5}, {threshold_percent: 1}], [{threshold_percent: 1}]]
