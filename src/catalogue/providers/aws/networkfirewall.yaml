- id: aws/stateful-rules
  kind: ordered
  types: aws_networkfirewall_rule_group
  paths: rule_group.rules_source.stateful_rule
  note: In strict order the first rule that matches wins.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/27102
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/firewall-rule-text-unread
  kind: blind-spot
  types: aws_networkfirewall_rule_group
  paths: rules
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/networkfirewall/rule_group.go
  accepts: [a, b]
  refuses: {at: name}
