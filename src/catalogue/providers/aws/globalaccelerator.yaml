- id: aws/accelerator-logs-off
  kind: default
  types: [aws_globalaccelerator_accelerator, aws_globalaccelerator_custom_routing_accelerator]
  paths: attributes
  value: [{flow_logs_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/globalaccelerator/accelerator.go
  accepts: [[{flow_logs_enabled: false}], []]
  refuses: [[{flow_logs_enabled: true}], []]
