- id: aws/permission-account
  kind: rewrite
  types: [aws_lambda_permission, aws_lambda_layer_version_permission]
  paths: principal
  pattern: ^arn:aws[a-z-]*:iam::(\d{12}):root$
  to: $1
  note: Lambda stores an account id as the ARN of its root.
  advice: Write the principal as that ARN.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/30722
  accepts: [arn:aws:iam::210987654321:root, '210987654321']
  refuses: [arn:aws:iam::210987654321:role/root, '210987654321']

- id: aws/state-machine
  kind: spelling
  types: aws_sfn_state_machine
  paths: definition
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/sfn_state_machine.html.markdown
  accepts: ['{"StartAt":"A","States":{}}', '{ "States": {}, "StartAt": "A" }']
  refuses: ['{"StartAt":"A"}', '{"StartAt":"a"}']

- id: aws/openapi-body
  kind: spelling
  types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
  paths: body
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigatewayv2/api.go
  accepts: ['{"openapi":"3.0.1","paths":{}}', '{ "paths": {}, "openapi": "3.0.1" }']
  refuses: ['{"paths":{"/a":{}}}', '{"paths":{"/A":{}}}']
