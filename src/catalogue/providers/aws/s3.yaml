- id: aws/s3-object-churn
  kind: churn
  types: [aws_s3_object, aws_s3_bucket_object]
  paths: version_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/object.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/s3-object-successor
  kind: successor
  types: aws_s3_object
  of: aws_s3_bucket_object
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_object.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/access-point-blocks-public
  kind: default
  types: [aws_s3_access_point, aws_s3control_multi_region_access_point]
  paths: [public_access_block_configuration, details.public_access_block]
  value: [{block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_access_point.html.markdown
  accepts:
    - [{block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}]
    - []
  refuses:
    - [{block_public_acls: true, block_public_policy: false, ignore_public_acls: true, restrict_public_buckets: true}]
    - []

- id: aws/website-routing
  kind: spelling
  types: [aws_s3_bucket_website_configuration, aws_s3_bucket]
  paths: [routing_rules, website.routing_rules]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/s3/bucket_website_configuration.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/bucket-policy
  kind: echo
  types: aws_s3_bucket
  paths: policy
  child: aws_s3_bucket_policy
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_s3_bucket_policy, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-versioning
  kind: echo
  types: aws_s3_bucket
  paths: versioning
  child: aws_s3_bucket_versioning
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[{enabled: false}], [{enabled: true}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_versioning, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-cors
  kind: echo
  types: aws_s3_bucket
  paths: cors_rule
  child: aws_s3_bucket_cors_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{allowed_methods: [GET]}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_cors_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-lifecycle
  kind: echo
  types: aws_s3_bucket
  paths: lifecycle_rule
  child: aws_s3_bucket_lifecycle_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{id: expire}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_lifecycle_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-logging
  kind: echo
  types: aws_s3_bucket
  paths: logging
  child: aws_s3_bucket_logging
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{target_bucket: logs}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_logging, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-server-side-encryption
  kind: echo
  types: aws_s3_bucket
  paths: server_side_encryption_configuration
  child: aws_s3_bucket_server_side_encryption_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{rule: [{bucket_key_enabled: true}]}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_server_side_encryption_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-website
  kind: echo
  types: aws_s3_bucket
  paths: [website, website_domain, website_endpoint]
  child: aws_s3_bucket_website_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{index_document: index.html}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_website_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-acl
  kind: echo
  types: aws_s3_bucket
  paths: [grant, acl]
  child: aws_s3_bucket_acl
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{type: Group}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_acl, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-replication
  kind: echo
  types: aws_s3_bucket
  paths: replication_configuration
  child: aws_s3_bucket_replication_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{role: replicator}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_replication_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-accelerate
  kind: echo
  types: aws_s3_bucket
  paths: acceleration_status
  child: aws_s3_bucket_accelerate_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: ['', Enabled]
    given: {id: main}
    state: [{type: aws_s3_bucket_accelerate_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-request-payment
  kind: echo
  types: aws_s3_bucket
  paths: request_payer
  child: aws_s3_bucket_request_payment_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [BucketOwner, Requester]
    given: {id: main}
    state: [{type: aws_s3_bucket_request_payment_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/bucket-object-lock
  kind: echo
  types: aws_s3_bucket
  paths: [object_lock_configuration, object_lock_enabled]
  child: aws_s3_bucket_object_lock_configuration
  link: {bucket: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket.html.markdown
  accepts:
    pair: [[], [{object_lock_enabled: Enabled}]]
    given: {id: main}
    state: [{type: aws_s3_bucket_object_lock_configuration, values: {bucket: main}}]
  refuses: {state: []}

- id: aws/access-point-policy
  kind: echo
  types: aws_s3_access_point
  paths: [policy, has_public_access_policy]
  child: aws_s3control_access_point_policy
  link: {access_point_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3control_access_point_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_s3control_access_point_policy, values: {access_point_arn: main}}]
  refuses: {state: []}

- id: aws/logging-owner-lost
  kind: lost
  types: aws_s3_bucket_logging
  paths: expected_bucket_owner
  versions: '>=4.0.0 <5.13.0'
  fixedIn: 5.13.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32989
  accepts: {pair: ['', '123456789012'], version: 5.12.0}
  refuses: {version: 5.13.0}

- id: aws/grantee-display-names
  kind: discarded
  types: [aws_s3_bucket_acl, aws_s3_bucket_logging]
  paths:
    [access_control_policy.grant.grantee.display_name, access_control_policy.owner.display_name,
     target_grant.grantee.display_name]
  note: S3 no longer returns display names.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/44090
  accepts: [owner, '']
  refuses: {at: access_control_policy.grant.grantee.id}

- id: aws/s3-object-import
  kind: import-id
  types: [aws_s3_object, aws_s3_bucket_object]
  template: '{bucket}/{key}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_object.html.markdown
  accepts: {given: {bucket: a, key: b}}
  refuses: {type: aws_vpc}

- id: aws/s3-object-client-side
  kind: client-side
  types: [aws_s3_object, aws_s3_bucket_object]
  paths: [acl, content, content_base64, source, source_hash, checksum_algorithm, override_provider]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/s3/object.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/s3-bucket-client-side
  kind: client-side
  types: [aws_s3_bucket, aws_s3_bucket_acl, aws_s3_bucket_versioning, aws_s3_bucket_replication_configuration]
  paths: [acl, bucket_prefix, mfa, token]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/s3/bucket.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/lookup-s3-bucket
  kind: lookup
  types: aws_s3_bucket
  by: [bucket]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/s3_bucket.html.markdown
  accepts: {configured: [bucket]}
  refuses: {type: aws_ami}

- id: aws/replication-rule-order
  kind: set
  types: aws_s3_bucket_replication_configuration
  paths: rule
  key: priority
  note: S3 goes by `priority`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/s3_bucket_replication_configuration.html.markdown
  accepts: [[{id: a, priority: 1}, {id: b, priority: 2}], [{id: b, priority: 2}, {id: a, priority: 1}]]
  refuses: [[{id: a, priority: 1}, {id: b, priority: 2}], [{id: a, priority: 1}]]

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

- id: aws/bucket-settings-kept
  kind: leftover
  types: aws_s3_bucket
  paths: [cors_rule, lifecycle_rule, logging, replication_configuration, website]
  versions: '>=4.0.0'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/s3/bucket.go
  accepts: [[], [{allowed_origins: ['*']}]]
  refuses: {at: versioning, pair: [[], [{enabled: true}]]}
