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
