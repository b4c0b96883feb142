- id: aws/permission-set-policy
  kind: spelling
  types: aws_ssoadmin_permission_set_inline_policy
  paths: inline_policy
  as: policy
  advice: If the provider is older than 3.70.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22192
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']
