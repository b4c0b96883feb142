- id: aws/synthetics-canary-churn
  kind: churn
  types: aws_synthetics_canary
  paths: timeline
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/synthetics/canary.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/canary-once
  kind: synonyms
  types: aws_synthetics_canary
  paths: schedule.expression
  groups: [[rate(0 hour), rate(0 minute), rate(0 minutes)]]
  fixedIn: 5.26.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34084
  accepts: [rate(0 hour), rate(0 minutes)]
  refuses: [rate(0 hour), rate(1 hour)]

- id: aws/canary-bucket-scheme
  kind: rewrite
  types: aws_synthetics_canary
  paths: artifact_s3_location
  pattern: '^s3://'
  to: ''
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/synthetics/canary.go
  accepts: [runs/web, s3://runs/web]
  refuses: [runs/web, s3://runs/api]

- id: aws/canary-hourly
  kind: synonyms
  types: aws_synthetics_canary
  paths: schedule.expression
  groups: [['rate(1 hour)', 'rate(60 minutes)']]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: ['rate(1 hour)', 'rate(60 minutes)']
  refuses: ['rate(1 hour)', 'rate(30 minutes)']
