- id: aws/appsync-graphql-api-client-side
  kind: client-side
  types: aws_appsync_graphql_api
  paths: schema
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/appsync/graphql_api.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/extra-authentication
  kind: set
  types: aws_appsync_graphql_api
  paths: additional_authentication_provider
  key: authentication_type
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appsync_graphql_api.html.markdown
  accepts:
    - [{authentication_type: AWS_IAM}, {authentication_type: API_KEY}]
    - [{authentication_type: API_KEY}, {authentication_type: AWS_IAM}]
  refuses: [[{authentication_type: AWS_IAM}, {authentication_type: API_KEY}], [{authentication_type: AWS_IAM}]]

- id: aws/graphql-schema-unread
  kind: blind-spot
  types: aws_appsync_graphql_api
  paths: schema
  versions: '>=2.0.0'
  note: The provider never reads the schema back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11460
  accepts: {pair: ['type Query { a: ID }', 'type Query { a: ID }']}
  refuses: {at: tags}
