- id: google/rule-text
  kind: spelling
  types: google_chronicle_rule
  paths: text
  as: trim
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/chronicle/resource_chronicle_rule.go
  accepts: ["rule a {}\n", 'rule a {}']
  refuses: ["rule a {}\n", 'rule b {}']
