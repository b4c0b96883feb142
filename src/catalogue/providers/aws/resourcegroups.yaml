- id: aws/resource-query
  kind: spelling
  types: aws_resourcegroups_group
  paths: resource_query.query
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/resourcegroups_group.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']
