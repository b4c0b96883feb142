- id: aws/cache-behaviour-order
  kind: ordered
  types: aws_cloudfront_distribution
  paths: [ordered_cache_behavior, origin_group.member]
  note: CloudFront takes the first that matches.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33096
  accepts: [[{path_pattern: /a/*}, {path_pattern: /*}], [{path_pattern: /*}, {path_pattern: /a/*}]]
  refuses: {at: aliases}
