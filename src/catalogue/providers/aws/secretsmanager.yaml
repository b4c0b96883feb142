- id: aws/secret-stages
  kind: churn
  types: aws_secretsmanager_secret
  paths: [replica.last_accessed_date, replica.status, replica.status_message]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/secretsmanager/secret.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/replica-secret-key
  kind: default
  types: aws_secretsmanager_secret
  paths: replica.kms_key_id
  value: alias/aws/secretsmanager
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [alias/aws/secretsmanager, null]
  refuses: [alias/app, null]

- id: aws/secret-policy
  kind: echo
  types: aws_secretsmanager_secret
  paths: policy
  child: aws_secretsmanager_secret_policy
  link: {secret_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/secretsmanager_secret_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_secretsmanager_secret_policy, values: {secret_arn: main}}]
  refuses: {state: []}

- id: aws/secret-rotation
  kind: echo
  types: aws_secretsmanager_secret
  paths: [rotation_enabled, rotation_lambda_arn, rotation_rules]
  child: aws_secretsmanager_secret_rotation
  link: {secret_id: id}
  versions: '>=2.67.0 <5.0.0'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/secretsmanager_secret_rotation.html.markdown
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_secretsmanager_secret_rotation, values: {secret_id: main}}]
  refuses: {state: []}

- id: aws/secretsmanager-secret-client-side
  kind: client-side
  types: [aws_secretsmanager_secret, aws_secretsmanager_secret_rotation, aws_secretsmanager_secret_policy]
  paths: [recovery_window_in_days, force_overwrite_replica_secret, rotate_immediately, block_public_policy]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/secretsmanager/secret.go
  accepts: [a, null]
  refuses: {at: tags}
