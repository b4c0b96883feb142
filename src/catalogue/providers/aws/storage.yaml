- id: aws/no-blocked-encryption
  kind: default
  types: aws_s3_bucket_server_side_encryption_configuration
  paths: rule.blocked_encryption_types
  value: [NONE]
  note: S3 answers `["NONE"]` when no type of encryption is blocked.
  advice: Write `blocked_encryption_types = ["NONE"]`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/47320
  accepts: [[NONE], []]
  refuses: [[SSE-C], []]

- id: aws/canonical-user-as-arn
  kind: alias
  types: [aws_s3_bucket_policy, aws_s3_bucket]
  paths: policy.Statement.Principal.CanonicalUser
  storedAs: AWS
  note: S3 stores a `CanonicalUser` principal as the ARN of the same identity.
  advice: Name the identity by its `iam_arn`, as an `AWS` principal.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/164
  accepts:
    at: policy
    pair: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1"}}]}', '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"CanonicalUser":"ad13"}}]}']
    state: [{type: aws_cloudfront_origin_access_identity, values: {iam_arn: arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1, s3_canonical_user_id: ad13}}]
  refuses:
    pair: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1"}}]}', '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"CanonicalUser":"be24"}}]}']

- id: aws/origin-identity-names
  kind: reference
  types: [aws_s3_bucket_policy, aws_s3_bucket]
  paths: [policy.Statement.Principal.AWS, policy.Statement.Principal.CanonicalUser]
  targets: aws_cloudfront_origin_access_identity
  names: [iam_arn, s3_canonical_user_id]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/164
  accepts:
    at: policy
    pair: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1"}}]}', '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"CanonicalUser":"ad13"}}]}']
    state: [{type: aws_cloudfront_origin_access_identity, values: {iam_arn: arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1, s3_canonical_user_id: ad13}}]
  refuses:
    pair: ['{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1"}}]}', '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*","Principal":{"CanonicalUser":"be24"}}]}']

- id: aws/bucket-key-off
  kind: default
  types: [aws_s3_bucket_server_side_encryption_configuration, aws_s3_bucket]
  paths: [rule.bucket_key_enabled, server_side_encryption_configuration.rule.bucket_key_enabled]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_server_side_encryption_configuration.html.markdown
  accepts: [false, null]
  refuses: [true, null]

- id: aws/cors-values
  kind: set
  types: [aws_s3_bucket_cors_configuration, aws_s3_bucket]
  paths:
    [cors_rule.allowed_methods, cors_rule.allowed_origins, cors_rule.allowed_headers, cors_rule.expose_headers]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/bucket_cors_configuration.go
  accepts: [[GET, PUT], [PUT, GET]]
  refuses: [[GET, PUT], [PUT, POST]]

- id: aws/cors-no-age
  kind: default
  types: [aws_s3_bucket_cors_configuration, aws_s3_bucket]
  paths: cors_rule.max_age_seconds
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/bucket_cors_configuration.go
  accepts: [0, null]
  refuses: [3000, null]

- id: aws/lifecycle-rule-order
  kind: set
  types: [aws_s3_bucket_lifecycle_configuration, aws_s3_bucket]
  paths: [rule, rule.transition, rule.noncurrent_version_transition, lifecycle_rule, lifecycle_rule.transition]
  note: S3 applies every rule that matches, in no order.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_lifecycle_configuration.html.markdown
  accepts: [[{id: a}, {id: b}], [{id: b}, {id: a}]]
  refuses: [[{id: a}, {id: b}], [{id: b}, {id: c}]]

- id: aws/lifecycle-whole-bucket
  kind: default
  types: aws_s3_bucket_lifecycle_configuration
  paths: rule.filter
  value: [{prefix: ''}]
  note: An empty filter and none at all both cover the whole bucket.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/23144
  accepts: [[{prefix: ''}], []]
  refuses: [[{prefix: logs/}], []]

- id: aws/bucket-grants
  kind: set
  types: [aws_s3_bucket_acl, aws_s3_bucket]
  paths: [access_control_policy.grant, grant]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/bucket_acl.go
  accepts: [[{permission: READ}, {permission: WRITE}], [{permission: WRITE}, {permission: READ}]]
  refuses: [[{permission: READ}, {permission: WRITE}], [{permission: WRITE}, {permission: FULL_CONTROL}]]

- id: aws/notification-targets
  kind: set
  types: aws_s3_bucket_notification
  paths: [lambda_function, queue, topic]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_notification.html.markdown
  accepts: [[{id: a}, {id: b}], [{id: b}, {id: a}]]
  refuses: [[{id: a}, {id: b}], [{id: b}, {id: c}]]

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

- id: aws/file-lifecycle
  kind: set
  types: aws_efs_file_system
  paths: lifecycle_policy
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/efs_file_system.html.markdown
  accepts: [[{transition_to_ia: AFTER_7_DAYS}, {transition_to_archive: AFTER_90_DAYS}], [{transition_to_archive: AFTER_90_DAYS}, {transition_to_ia: AFTER_7_DAYS}]]
  refuses: [[{transition_to_ia: AFTER_7_DAYS}, {transition_to_archive: AFTER_90_DAYS}], [{transition_to_archive: AFTER_90_DAYS}, {transition_to_ia: AFTER_1_DAY}]]
