- id: aws/model-mode
  kind: default
  types: aws_sagemaker_model
  paths: [primary_container.mode, container.mode]
  value: SingleModel
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [SingleModel, null]
  refuses: [MultiModel, null]

- id: aws/model-group-policy
  kind: spelling
  types: aws_sagemaker_model_package_group_policy
  paths: resource_policy
  as: policy
  advice: If the provider is older than 3.70.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22259
  accepts: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:GetObject"],"Resource":"*"}]}']
  refuses: ['{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}', '{"Statement":[{"Effect":"Allow","Action":["s3:*"],"Resource":"*"}]}']

- id: aws/pipeline-definition
  kind: spelling
  types: aws_sagemaker_pipeline
  paths: pipeline_definition
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sagemaker/pipeline.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']
