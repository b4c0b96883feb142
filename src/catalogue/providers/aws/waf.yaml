- id: aws/wafv2-web-acl-churn
  kind: churn
  types: [aws_wafv2_web_acl, aws_wafv2_ip_set, aws_wafv2_rule_group, aws_wafv2_regex_pattern_set]
  paths: lock_token
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/wafv2/web_acl.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/web-acl-capacity
  kind: churn
  types: aws_wafv2_web_acl
  paths: capacity
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/wafv2/web_acl.go
  accepts: [700, 725]
  refuses: {at: tags}

- id: aws/rate-window
  kind: default
  types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  paths: rule.statement.rate_based_statement.evaluation_window_sec
  value: 300
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [300, null]
  refuses: [60, null]

- id: aws/firewall-manager-data
  kind: spelling
  types: aws_fms_policy
  paths: security_service_policy_data.managed_service_data
  as: json
  advice: If the provider is older than 5.12.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32860
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/web-acl-rules
  kind: set
  types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  paths: rule
  note: Rules run by `priority`, wherever they stand.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/wafv2/web_acl.go
  accepts: [[{priority: 1}, {priority: 2}], [{priority: 2}, {priority: 1}]]
  refuses: [[{priority: 1}, {priority: 2}], [{priority: 2}, {priority: 3}]]

- id: aws/ip-set-order
  kind: set
  types: aws_wafv2_ip_set
  paths: addresses
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/wafv2/ip_set.go
  accepts: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 192.0.2.0/24]]
  refuses: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 203.0.113.0/24]]

- id: aws/wafv2-web-acl-import
  kind: import-id
  types: [aws_wafv2_web_acl, aws_wafv2_ip_set, aws_wafv2_rule_group, aws_wafv2_regex_pattern_set]
  template: '{id}/{name}/{scope}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/wafv2_web_acl.html.markdown
  accepts: {given: {id: a, name: b, scope: c}}
  refuses: {type: aws_vpc}

- id: aws/inspected-names
  kind: spelling
  types: aws_wafv2_*
  paths: ['**.single_header.name', '**.single_query_argument.name']
  as: case
  note: WAF matches these names without regard to case, and returns them in lower case.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/47739
  accepts:
    pair: [user-agent, User-Agent]
    type: aws_wafv2_web_acl
    at: rule.statement.byte_match_statement.field_to_match.single_header.name
  refuses: {at: rule.statement.byte_match_statement.search_string}

- id: aws/classic-inspected-names
  kind: spelling
  types: [aws_waf_*, aws_wafregional_*]
  paths: '**.field_to_match.data'
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24818
  accepts: {pair: [referer, Referer], type: aws_waf_byte_match_set, at: byte_match_tuples.field_to_match.data}
  refuses: {at: byte_match_tuples.target_string}

- id: aws/redacted-fields
  kind: set
  types: aws_wafv2_web_acl_logging_configuration
  paths: redacted_fields
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts:
    - [{single_header: [{name: a}]}, {single_header: [{name: b}]}]
    - [{single_header: [{name: b}]}, {single_header: [{name: a}]}]
  refuses: [[{single_header: [{name: a}]}, {single_header: [{name: b}]}], [{single_header: [{name: a}]}]]

- id: aws/protected-members
  kind: set
  types: aws_shield_protection_group
  paths: members
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/shield_protection_group.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
