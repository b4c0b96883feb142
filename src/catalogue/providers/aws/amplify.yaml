- id: aws/branch-ttl
  kind: default
  types: aws_amplify_branch
  paths: ttl
  value: '5'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/amplify/branch.go
  accepts: ['5', null]
  refuses: ['60', null]

- id: aws/branch-patterns-unused
  kind: discarded
  types: aws_amplify_app
  paths: auto_branch_creation_patterns
  when: [{path: ./enable_auto_branch_creation, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/amplify/app.go
  accepts: {pair: [[], ['*']], given: {enable_auto_branch_creation: false}}
  refuses: {given: {enable_auto_branch_creation: true}}

- id: aws/basic-auth-unused
  kind: discarded
  types: [aws_amplify_app, aws_amplify_branch]
  paths: basic_auth_credentials
  when: [{path: ./enable_basic_auth, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/amplify/branch.go
  accepts: {pair: [a, b], given: {enable_basic_auth: false}}
  refuses: {given: {enable_basic_auth: true}}
