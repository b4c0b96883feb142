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

- id: aws/topic-policy
  kind: echo
  types: aws_sns_topic
  paths: policy
  child: aws_sns_topic_policy
  link: {arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sns_topic_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {arn: main}
    state: [{type: aws_sns_topic_policy, values: {arn: main}}]
  refuses: {state: []}

- id: aws/queue-policy
  kind: echo
  types: aws_sqs_queue
  paths: policy
  child: aws_sqs_queue_policy
  link: {queue_url: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_sqs_queue_policy, values: {queue_url: main}}]
  refuses: {state: []}

- id: aws/queue-redrive
  kind: echo
  types: aws_sqs_queue
  paths: redrive_policy
  child: aws_sqs_queue_redrive_policy
  link: {queue_url: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_redrive_policy.html.markdown
  accepts:
    pair: ['', '{"maxReceiveCount":4}']
    given: {id: main}
    state: [{type: aws_sqs_queue_redrive_policy, values: {queue_url: main}}]
  refuses: {state: []}

- id: aws/queue-redrive-allow
  kind: echo
  types: aws_sqs_queue
  paths: redrive_allow_policy
  child: aws_sqs_queue_redrive_allow_policy
  link: {queue_url: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sqs_queue_redrive_allow_policy.html.markdown
  accepts:
    pair: ['', '{"redrivePermission":"denyAll"}']
    given: {id: main}
    state: [{type: aws_sqs_queue_redrive_allow_policy, values: {queue_url: main}}]
  refuses: {state: []}
