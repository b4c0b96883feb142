- id: aws/lookup-region
  kind: lookup
  types: aws_region
  by: [name, endpoint, region]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/region.html.markdown
  accepts: {configured: [name]}
  refuses: {type: aws_ami}
