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

- id: aws/function-names
  kind: reference
  types:
    [aws_lambda_permission, aws_lambda_alias, aws_lambda_event_source_mapping, aws_lambda_function_url,
     aws_lambda_function_event_invoke_config, aws_lambda_provisioned_concurrency_config]
  paths: function_name
  targets: aws_lambda_function
  names: [arn, function_name]
  note: Lambda takes a function by its name or by its ARN.
  advice: Write the form that the state holds.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14661
  accepts:
    pair: [arn:aws:lambda:eu-west-1:123456789012:function:mail, mail]
    state: [{type: aws_lambda_function, values: {arn: arn:aws:lambda:eu-west-1:123456789012:function:mail, function_name: mail}}]
  refuses: {pair: [arn:aws:lambda:eu-west-1:123456789012:function:mail, search]}

- id: aws/qualified-function
  kind: alias
  types: [aws_lambda_permission, aws_lambda_function_url, aws_lambda_function_event_invoke_config]
  paths: function_name
  storedAs: qualifier
  part: (?<=^(?:arn:[^:]+:lambda:[^:]+:\d+:function:)?[\w-]+):([\w$-]+)$
  note: Lambda takes an alias or a version after the function's name, and the provider reads it back as the qualifier.
  advice: Give the function alone as `function_name`, and the alias as `qualifier`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/889
  accepts: [{function_name: tidy, qualifier: live}, {function_name: 'tidy:live', qualifier: null}]
  refuses: [{function_name: tidy, qualifier: live}, {function_name: 'tidy:next', qualifier: null}]

- id: aws/function-name-as-arn
  kind: rewrite
  types: [aws_lambda_alias, aws_lambda_event_source_mapping]
  paths: function_name
  pattern: ^([\w-]+)$
  to: arn:{partition}:lambda:{region}:{account}:function:$1
  source: https://github.com/hashicorp/terraform-provider-aws/issues/12902
  accepts:
    pair: [arn:aws:lambda:eu-west-1:123456789012:function:mail, mail]
    given: {arn: arn:aws:lambda:eu-west-1:123456789012:function:mail:live}
  refuses: {pair: [arn:aws:lambda:eu-west-1:210987654321:function:mail, mail]}

- id: aws/function-no-vpc
  kind: default
  types: aws_lambda_function
  paths: vpc_config
  value: [{subnet_ids: [], security_group_ids: [], vpc_id: '', ipv6_allowed_for_dual_stack: false}]
  fixedIn: 3.45.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/17610
  accepts: [[{subnet_ids: [], security_group_ids: [], vpc_id: '', ipv6_allowed_for_dual_stack: false}], []]
  refuses: [[{subnet_ids: [subnet-01], security_group_ids: [sg-01]}], []]

- id: aws/function-no-environment
  kind: default
  types: aws_lambda_function
  paths: environment
  value: [{variables: {}}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/function.go
  accepts: [[], [{variables: {}}]]
  refuses: [[], [{variables: {MODE: live}}]]

- id: aws/function-log-levels
  kind: default
  types: aws_lambda_function
  paths: [logging_config.application_log_level, logging_config.system_log_level]
  value: INFO
  advice: Write both log levels when `log_format` is `JSON`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33383
  accepts: [INFO, null]
  refuses: [DEBUG, null]

- id: aws/function-vpc-id
  kind: computed
  types: aws_lambda_function
  paths: vpc_config.vpc_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/function.go
  accepts: {}
  refuses: {at: description}

- id: aws/function-layers
  kind: ordered
  types: aws_lambda_function
  paths: layers
  note: A later layer overwrites the files of an earlier one.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/event-filter
  kind: spelling
  types: [aws_lambda_event_source_mapping, aws_pipes_pipe]
  paths: [filter_criteria.filter.pattern, source_parameters.filter_criteria.filter.pattern]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_event_source_mapping.html.markdown
  accepts: ['{"a":[1]}', '{ "a": [1] }']
  refuses: ['{"a":[1]}', '{"a":[2]}']

- id: aws/machine-logging-off
  kind: default
  types: aws_sfn_state_machine
  paths: logging_configuration
  value: [{level: OFF, include_execution_data: false, log_destination: ''}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sfn/state_machine.go
  accepts: [[{level: OFF, include_execution_data: false, log_destination: ''}], []]
  refuses: [[{level: ALL, include_execution_data: false, log_destination: logs}], []]

- id: aws/machine-tracing-off
  kind: default
  types: aws_sfn_state_machine
  paths: tracing_configuration
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/sfn/state_machine.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/integration-connection
  kind: default
  types: aws_api_gateway_integration
  paths: connection_type
  value: INTERNET
  fixedIn: 4.52.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/29016
  accepts: [INTERNET, null]
  refuses: [VPC_LINK, null]

- id: aws/integration-passthrough
  kind: default
  types: aws_apigatewayv2_integration
  paths: passthrough_behavior
  value: WHEN_NO_MATCH
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigatewayv2/integration.go
  accepts: [WHEN_NO_MATCH, null]
  refuses: [NEVER, null]

- id: aws/integration-method
  kind: default
  types: aws_apigatewayv2_integration
  paths: integration_method
  value: POST
  when: [{path: integration_type, is: [AWS_PROXY]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigatewayv2/integration.go
  accepts: {pair: [POST, null], given: {integration_type: AWS_PROXY}}
  refuses: {given: {integration_type: HTTP_PROXY}}

- id: aws/api-lists
  kind: set
  types: aws_api_gateway_rest_api
  paths: [endpoint_configuration.vpc_endpoint_ids, binary_media_types]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/rest_api.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/usage-plan-removals-unread
  kind: blind-spot
  types: aws_api_gateway_usage_plan
  paths: [quota_settings, throttle_settings]
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/usage_plan.go
  accepts: {pair: [[{limit: 100}], [{limit: 100}]]}
  refuses: {at: tags}

- id: aws/graphql-schema-unread
  kind: blind-spot
  types: aws_appsync_graphql_api
  paths: schema
  versions: '>=2.0.0'
  note: The provider never reads the schema back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11460
  accepts: {pair: ['type Query { a: ID }', 'type Query { a: ID }']}
  refuses: {at: tags}

- id: aws/api-short-resource
  kind: rewrite
  types: aws_api_gateway_rest_api
  paths: [policy.Statement.Resource, policy.Statement.NotResource]
  pattern: ^execute-api:/
  to: '{execution_arn}/'
  note: API Gateway expands `execute-api:/` to the ARN of the API.
  advice: Write the API's `execution_arn` in an `aws_api_gateway_rest_api_policy`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15602
  accepts:
    at: policy
    pair: ['{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"arn:aws:execute-api:eu-west-1:123456789012:a1b2c3/*"}]}', '{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"execute-api:/*"}]}']
    given: {execution_arn: arn:aws:execute-api:eu-west-1:123456789012:a1b2c3}
  refuses:
    pair: ['{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"arn:aws:execute-api:eu-west-1:123456789012:a1b2c3/prod/*"}]}', '{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"execute-api:/*"}]}']

- id: aws/api-policy-short-resource
  kind: rewrite
  types: aws_api_gateway_rest_api_policy
  paths: [policy.Statement.Resource, policy.Statement.NotResource]
  when: [{path: policy, side: after, matches: '"execute-api:/'}]
  pattern: ^execute-api:/
  to: '{rest_api_id}/'
  note: API Gateway expands `execute-api:/` to the ARN of the API.
  advice: Write the API's `execution_arn` in an `aws_api_gateway_rest_api_policy`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15602
  accepts:
    at: policy
    pair: ['{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"arn:aws:execute-api:eu-west-1:123456789012:a1b2c3/*"}]}', '{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"execute-api:/*"}]}']
    given: {rest_api_id: a1b2c3}
    state: [{type: aws_api_gateway_rest_api, values: {id: a1b2c3, execution_arn: 'arn:aws:execute-api:eu-west-1:123456789012:a1b2c3'}}]
  refuses: {given: {rest_api_id: d4e5f6}}

- id: aws/api-policy-expanded-resource
  kind: reference
  types: aws_api_gateway_rest_api_policy
  paths: [policy.Statement.Resource, policy.Statement.NotResource]
  when: [{path: policy, side: after, matches: '"execute-api:/'}]
  targets: aws_api_gateway_rest_api
  names: [id, execution_arn]
  within: '^arn:[^:]+:execute-api:[^/]+'
  note: API Gateway expands `execute-api:/` to the ARN of the API.
  advice: Write the API's `execution_arn` in an `aws_api_gateway_rest_api_policy`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15602
  accepts:
    at: policy
    pair: ['{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"arn:aws:execute-api:eu-west-1:123456789012:a1b2c3/*"}]}', '{"Statement":[{"Effect":"Allow","Action":"execute-api:Invoke","Principal":"*","Resource":"execute-api:/*"}]}']
    given: {rest_api_id: a1b2c3}
    state: [{type: aws_api_gateway_rest_api, values: {id: a1b2c3, execution_arn: 'arn:aws:execute-api:eu-west-1:123456789012:a1b2c3'}}]
  refuses: {given: {rest_api_id: d4e5f6}}
