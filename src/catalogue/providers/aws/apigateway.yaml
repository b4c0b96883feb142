- id: aws/no-compression
  kind: default
  types: aws_api_gateway_rest_api
  paths: minimum_compression_size
  value: '-1'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/rest_api.go
  accepts: ['-1', null]
  refuses: ['0', null]

- id: aws/api-models
  kind: spelling
  types: [aws_api_gateway_model, aws_apigatewayv2_model]
  paths: schema
  as: json
  advice: If the provider is older than 4.20.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/25245
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/stage-auto-deployment
  kind: churn
  types: aws_apigatewayv2_stage
  paths: deployment_id
  when: [{path: auto_deploy, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/13633
  accepts: {pair: [a1, b2], given: {auto_deploy: true}}
  refuses: {given: {auto_deploy: false}}

- id: aws/api-policy
  kind: echo
  types: aws_api_gateway_rest_api
  paths: policy
  child: aws_api_gateway_rest_api_policy
  link: {rest_api_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_rest_api_policy.html.markdown
  accepts:
    pair: ['', '{"Statement":[]}']
    given: {id: main}
    state: [{type: aws_api_gateway_rest_api_policy, values: {rest_api_id: main}}]
  refuses: {state: []}

- id: aws/stage-web-acl
  kind: echo
  types: aws_api_gateway_stage
  paths: web_acl_arn
  child: aws_wafv2_web_acl_association
  link: {resource_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/wafv2_web_acl_association.html.markdown
  accepts:
    pair: ['', acl]
    given: {arn: main}
    state: [{type: aws_wafv2_web_acl_association, values: {resource_arn: main}}]
  refuses: {state: []}

- id: aws/api-gateway-resource-import
  kind: import-id
  types: [aws_api_gateway_resource, aws_api_gateway_deployment, aws_api_gateway_authorizer]
  template: '{rest_api_id}/{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_resource.html.markdown
  accepts: {given: {rest_api_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-method-import
  kind: import-id
  types: [aws_api_gateway_method, aws_api_gateway_integration]
  template: '{rest_api_id}/{resource_id}/{http_method}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_method.html.markdown
  accepts: {given: {rest_api_id: a, resource_id: b, http_method: c}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-method-response-import
  kind: import-id
  types: [aws_api_gateway_method_response, aws_api_gateway_integration_response]
  template: '{rest_api_id}/{resource_id}/{http_method}/{status_code}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_method_response.html.markdown
  accepts: {given: {rest_api_id: a, resource_id: b, http_method: c, status_code: d}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-stage-import
  kind: import-id
  types: aws_api_gateway_stage
  template: '{rest_api_id}/{stage_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_stage.html.markdown
  accepts: {given: {rest_api_id: a, stage_name: b}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-method-settings-import
  kind: import-id
  types: aws_api_gateway_method_settings
  template: '{rest_api_id}/{stage_name}/{method_path}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_method_settings.html.markdown
  accepts: {given: {rest_api_id: a, stage_name: b, method_path: c}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-model-import
  kind: import-id
  types: aws_api_gateway_model
  template: '{rest_api_id}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_model.html.markdown
  accepts: {given: {rest_api_id: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/apigatewayv2-route-import
  kind: import-id
  types:
    [aws_apigatewayv2_route, aws_apigatewayv2_integration, aws_apigatewayv2_stage, aws_apigatewayv2_authorizer]
  template: '{api_id}/{id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/apigatewayv2_route.html.markdown
  accepts: {given: {api_id: a, id: b}}
  refuses: {type: aws_vpc}

- id: aws/api-gateway-domain-name-client-side
  kind: client-side
  types: aws_api_gateway_domain_name
  paths: [certificate_body, certificate_chain, certificate_private_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/domain_name.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/api-gateway-rest-api-client-side
  kind: client-side
  types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
  paths: [body, fail_on_warnings, parameters, put_rest_api_mode, credentials_arn, route_key, target]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/rest_api.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/api-gateway-deployment-client-side
  kind: client-side
  types: aws_api_gateway_deployment
  paths: [triggers, variables]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/apigateway/deployment.go
  accepts: {at: variables, pair: [a, null]}
  refuses: {at: tags}

- id: aws/plan-stages
  kind: set
  types: aws_api_gateway_usage_plan
  paths: api_stages
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/usage_plan.go
  accepts: [[{stage: a}, {stage: b}], [{stage: b}, {stage: a}]]
  refuses: [[{stage: a}, {stage: b}], [{stage: a}]]

- id: aws/import-mode-filled-in
  kind: default
  types: aws_api_gateway_rest_api
  paths: put_rest_api_mode
  value: overwrite
  note: Only the provider reads this. An import or an upgrade leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigateway/rest_api.go
  accepts: [null, overwrite]
  refuses: [null, merge]

- id: aws/openapi-body
  kind: spelling
  types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
  paths: body
  as: yaml
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/apigatewayv2/api.go
  accepts: ['{"openapi":"3.0.1","paths":{}}', '{ "paths": {}, "openapi": "3.0.1" }']
  refuses: ['{"paths":{"/a":{}}}', '{"paths":{"/A":{}}}']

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

- id: aws/documentation-properties
  kind: spelling
  types: aws_api_gateway_documentation_part
  paths: properties
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/api_gateway_documentation_part.html.markdown
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']
