- id: aws/sfn-state-machine-churn
  kind: churn
  types: aws_sfn_state_machine
  paths: [revision_id, state_machine_version_arn]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sfn/state_machine.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/machine-owned-key
  kind: default
  types: [aws_sfn_state_machine, aws_sfn_activity]
  paths: encryption_configuration
  value: [{type: AWS_OWNED_KEY, kms_data_key_reuse_period_seconds: 0}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{type: AWS_OWNED_KEY, kms_data_key_reuse_period_seconds: 0}], []]
  refuses: [[{type: CUSTOMER_MANAGED_KMS_KEY}], []]

- id: aws/sfn-state-machine-client-side
  kind: client-side
  types: aws_sfn_state_machine
  paths: publish
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/sfn/state_machine.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/state-machine
  kind: spelling
  types: aws_sfn_state_machine
  paths: definition
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sfn_state_machine.html.markdown
  accepts: ['{"StartAt":"A","States":{}}', '{ "States": {}, "StartAt": "A" }']
  refuses: ['{"StartAt":"A"}', '{"StartAt":"a"}']

- id: aws/machine-logging-off
  kind: default
  types: aws_sfn_state_machine
  paths: logging_configuration
  value: [{level: OFF, include_execution_data: false, log_destination: ''}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sfn/state_machine.go
  accepts: [[{level: OFF, include_execution_data: false, log_destination: ''}], []]
  refuses: [[{level: ALL, include_execution_data: false, log_destination: logs}], []]

- id: aws/machine-tracing-off
  kind: default
  types: aws_sfn_state_machine
  paths: tracing_configuration
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sfn/state_machine.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]
