- id: aws/prometheus-documents
  kind: spelling
  types: [aws_prometheus_rule_group_namespace, aws_prometheus_alert_manager_definition, aws_prometheus_scraper]
  paths: [data, definition, scrape_configuration]
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/prometheus_rule_group_namespace.html.markdown
  accepts: ["a: 1\nb: [x]\n", "b:\n  - x\na: 1\n"]
  refuses: ["b: [x, y]\n", "b: [y, x]\n"]
