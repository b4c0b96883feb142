- id: aws/tags-all
  kind: mirror
  types: aws_*
  paths: tags_all
  of: tags
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_.go
  accepts: {type: aws_vpc, pair: [{team: a}, {team: b}]}
  refuses: {at: description}
