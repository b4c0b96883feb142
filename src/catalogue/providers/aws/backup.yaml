- id: aws/backup-vault-churn
  kind: churn
  types: aws_backup_vault
  paths: recovery_points
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/backup/vault.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/backup-plan-churn
  kind: churn
  types: aws_backup_plan
  paths: version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/backup/plan.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/backup-time-zone
  kind: default
  types: aws_backup_plan
  paths: rule.schedule_expression_timezone
  value: Etc/UTC
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [Etc/UTC, null]
  refuses: [Europe/Berlin, null]

- id: aws/backup-selection-import
  kind: import-id
  types: aws_backup_selection
  template: '{plan_id}|{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/backup_selection.html.markdown
  accepts: {given: {plan_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/backup-no-conditions
  kind: default
  types: aws_backup_selection
  paths: condition
  value: [{}]
  fixedIn: 4.0.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22882
  accepts: [[{string_equals: []}], []]
  refuses: [[{string_equals: [{key: a, value: b}]}], []]

- id: aws/backup-rules
  kind: set
  types: aws_backup_plan
  paths: rule
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/backup/plan.go
  accepts: [[{rule_name: a}, {rule_name: b}], [{rule_name: b}, {rule_name: a}]]
  refuses: [[{rule_name: a}, {rule_name: b}], [{rule_name: b}, {rule_name: c}]]
