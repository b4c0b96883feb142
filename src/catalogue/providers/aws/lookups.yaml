- id: aws/lookup-partition
  kind: lookup
  types: [aws_partition, aws_caller_identity, aws_default_tags, aws_canonical_user_id]
  by: []
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/partition.html.markdown
  accepts: {configured: []}
  refuses: {type: aws_ami}

- id: aws/lookup-region
  kind: lookup
  types: aws_region
  by: [name, endpoint, region]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/region.html.markdown
  accepts: {configured: [name]}
  refuses: {type: aws_ami}

- id: aws/lookup-vpc
  kind: lookup
  types: [aws_vpc, aws_subnet, aws_security_group]
  by: [id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/vpc.html.markdown
  accepts: {configured: [id]}
  refuses: {type: aws_ami}

- id: aws/lookup-route53-zone
  kind: lookup
  types: aws_route53_zone
  by: [zone_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/route53_zone.html.markdown
  accepts: {configured: [zone_id]}
  refuses: {type: aws_ami}

- id: aws/lookup-iam-policy
  kind: lookup
  types: aws_iam_policy
  by: [arn, name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/iam_policy.html.markdown
  accepts: {configured: [arn]}
  refuses: {type: aws_ami}

- id: aws/lookup-iam-role
  kind: lookup
  types: aws_iam_role
  by: [name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/iam_role.html.markdown
  accepts: {configured: [name]}
  refuses: {type: aws_ami}

- id: aws/lookup-s3-bucket
  kind: lookup
  types: aws_s3_bucket
  by: [bucket]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/s3_bucket.html.markdown
  accepts: {configured: [bucket]}
  refuses: {type: aws_ami}

- id: aws/lookup-arn
  kind: lookup
  types: [aws_arn, aws_iam_session_context]
  by: [arn]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/arn.html.markdown
  accepts: {configured: [arn]}
  refuses: {type: aws_ami}

- id: aws/lookup-elb-service-account
  kind: lookup
  types: [aws_elb_service_account, aws_elb_hosted_zone_id, aws_lb_hosted_zone_id]
  by: [region]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/elb_service_account.html.markdown
  accepts: {configured: [region]}
  refuses: {type: aws_ami}

- id: aws/lookup-cloudfront-cache-policy
  kind: lookup
  types:
    [aws_cloudfront_cache_policy, aws_cloudfront_origin_request_policy, aws_cloudfront_response_headers_policy]
  by: [name, id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/cloudfront_cache_policy.html.markdown
  accepts: {configured: [name]}
  refuses: {type: aws_ami}
