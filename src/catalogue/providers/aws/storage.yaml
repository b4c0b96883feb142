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
