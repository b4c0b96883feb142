- id: aws/opsworks-json
  kind: spelling
  types: [aws_opsworks_stack, aws_opsworks_*_layer]
  paths: custom_json
  as: json
  versions: <6.0.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15104
  accepts: ['{"workers": 4}', '{"workers":4}']
  refuses: ['{"workers": 4}', '{"workers":"4"}']
