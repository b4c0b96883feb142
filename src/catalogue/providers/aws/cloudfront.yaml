- id: aws/origin-header-values
  kind: secret
  types: aws_cloudfront_distribution
  paths: origin.custom_header.value
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudfront_distribution.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/cloudfront-distribution-churn
  kind: churn
  types: aws_cloudfront_distribution
  paths: [etag, status, last_modified_time, in_progress_validation_batches, trusted_key_groups, trusted_signers]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudfront/distribution.go
  accepts: {at: status, pair: [a, b]}
  refuses: {at: tags}

- id: aws/cloudfront-cache-policy-churn
  kind: churn
  types:
    [aws_cloudfront_cache_policy, aws_cloudfront_origin_access_identity, aws_cloudfront_origin_access_control,
     aws_cloudfront_origin_request_policy, aws_cloudfront_response_headers_policy, aws_cloudfront_public_key,
     aws_cloudfront_key_group, aws_cloudfront_function]
  paths: [etag, live_stage_etag, status]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudfront/cache_policy.go
  accepts: {at: live_stage_etag, pair: [a, b]}
  refuses: {at: tags}

- id: aws/retained-distribution
  kind: kept
  types: aws_cloudfront_distribution
  when: [{path: retain_on_delete, side: before, is: [true]}]
  note: It is disabled, and stops serving.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudfront/distribution.go
  accepts: {given: {retain_on_delete: true}}
  refuses: {given: {retain_on_delete: false}}

- id: aws/cache-behaviour-order
  kind: ordered
  types: aws_cloudfront_distribution
  paths: [ordered_cache_behavior, origin_group.member]
  note: CloudFront takes the first that matches.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33096
  accepts: [[{path_pattern: /a/*}, {path_pattern: /*}], [{path_pattern: /*}, {path_pattern: /a/*}]]
  refuses: {at: aliases}

- id: aws/origins
  kind: set
  types: aws_cloudfront_distribution
  paths:
    [origin, origin.custom_header, custom_error_response, default_cache_behavior.allowed_methods,
     default_cache_behavior.cached_methods, default_cache_behavior.forwarded_values.headers,
     default_cache_behavior.forwarded_values.cookies.whitelisted_names,
     default_cache_behavior.lambda_function_association, default_cache_behavior.function_association,
     ordered_cache_behavior.allowed_methods, ordered_cache_behavior.cached_methods,
     ordered_cache_behavior.forwarded_values.headers,
     ordered_cache_behavior.forwarded_values.cookies.whitelisted_names,
     ordered_cache_behavior.lambda_function_association, ordered_cache_behavior.function_association]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudfront/distribution.go
  accepts: [[{origin_id: a}, {origin_id: b}], [{origin_id: b}, {origin_id: a}]]
  refuses: [[{origin_id: a}, {origin_id: b}], [{origin_id: b}, {origin_id: c}]]

- id: aws/no-origin-shield
  kind: default
  types: aws_cloudfront_distribution
  paths: origin.origin_shield
  value: [{enabled: false}]
  note: CloudFront does not return a shield that is off.
  advice: Leave the block out while the shield is off.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24323
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/shield-off-region
  kind: discarded
  types: aws_cloudfront_distribution
  paths: origin.origin_shield.origin_shield_region
  when: [{path: ./enabled, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33464
  accepts: {pair: ['', eu-west-1], given: {origin: [{origin_shield: [{enabled: false}]}]}}
  refuses: {given: {origin: [{origin_shield: [{enabled: true}]}]}}

- id: aws/no-origin-identity
  kind: default
  types: aws_cloudfront_distribution
  paths: origin.s3_origin_config
  value: [{origin_access_identity: ''}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/cloudfront/distribution.go
  accepts: [[{origin_access_identity: ''}], []]
  refuses: [[{origin_access_identity: origin-access-identity/cloudfront/E1}], []]

- id: aws/default-certificate-protocol
  kind: discarded
  types: aws_cloudfront_distribution
  paths: [viewer_certificate.minimum_protocol_version, viewer_certificate.ssl_support_method]
  when:
    - {path: ./cloudfront_default_certificate, is: [true]}
    - {path: ./acm_certificate_arn, empty: true}
    - {path: ./iam_certificate_id, empty: true}
  note: With its default certificate CloudFront always allows `TLSv1`, whatever is asked for.
  advice: To require a newer protocol, use a certificate of your own.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
  accepts:
    pair: [TLSv1, TLSv1.2_2021]
    given: {viewer_certificate: [{cloudfront_default_certificate: true}]}
  refuses: {given: {viewer_certificate: [{cloudfront_default_certificate: false}]}}

- id: aws/cache-policy-lifetimes
  kind: discarded
  types: aws_cloudfront_distribution
  paths:
    [default_cache_behavior.default_ttl, default_cache_behavior.max_ttl, default_cache_behavior.min_ttl,
     ordered_cache_behavior.default_ttl, ordered_cache_behavior.max_ttl, ordered_cache_behavior.min_ttl]
  when: [{path: ./cache_policy_id, empty: false}]
  note: A behaviour with a cache policy takes its lifetimes from that policy.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/40778
  accepts: {pair: [0, 3600], given: {default_cache_behavior: [{cache_policy_id: policy}]}}
  refuses: {given: {default_cache_behavior: [{cache_policy_id: ''}]}}

- id: aws/signing-key-newline
  kind: spelling
  types: aws_cloudfront_public_key
  paths: encoded_key
  as: trim
  note: CloudFront returns the key with a final newline.
  advice: End the key with a newline.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/29491
  accepts:
    [
      'QUJD

        ',
      QUJD
    ]
  refuses:
    [
      'QUJD

        ',
      QUJE
    ]

- id: aws/origin-groups-removal-unread
  kind: blind-spot
  types: aws_cloudfront_distribution
  paths: origin_group
  versions: '>=3.0.0'
  note: The provider does not notice when the last origin group is removed.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudfront/distribution.go
  accepts: {pair: [[{origin_id: failover}], [{origin_id: failover}]]}
  refuses: {at: tags}

- id: aws/behaviour-signers
  kind: set
  types: aws_cloudfront_distribution
  paths:
    [default_cache_behavior.trusted_key_groups, default_cache_behavior.trusted_signers,
     default_cache_behavior.forwarded_values.query_string_cache_keys, ordered_cache_behavior.trusted_key_groups,
     ordered_cache_behavior.trusted_signers, ordered_cache_behavior.forwarded_values.query_string_cache_keys]
  note: CloudFront returns these in an order of its own.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/46469
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/own-signer
  kind: rewrite
  types: aws_cloudfront_distribution
  paths: [default_cache_behavior.trusted_signers, ordered_cache_behavior.trusted_signers]
  pattern: ^self$
  to: '{account}'
  advice: Write `self` for the distribution's own account.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
  accepts: {given: {arn: 'arn:aws:cloudfront::111122223333:distribution/E1'}, pair: [[self], ['111122223333']]}
  refuses: {pair: [[self], ['444455556666']]}

- id: aws/forwarded-values-crash
  kind: crash
  types: aws_cloudfront_distribution
  versions: <3.5.0
  fixedIn: 3.5.0
  error: flattenForwardedValues
  note: This provider crashes on a cache behaviour with no forwarded values, as when a cache policy is set.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14993
  accepts:
    version: 3.4.0
    error: |-
      panic: runtime error: invalid memory address
      aws.flattenForwardedValues
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/cloudfront-function-client-side
  kind: client-side
  types: aws_cloudfront_function
  paths: publish
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudfront/function.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/lookup-cloudfront-cache-policy
  kind: lookup
  types:
    [aws_cloudfront_cache_policy, aws_cloudfront_origin_request_policy, aws_cloudfront_response_headers_policy]
  by: [name, id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/cloudfront_cache_policy.html.markdown
  accepts: {configured: [name]}
  refuses: {type: aws_ami}
