- id: aws/pipeline-token
  kind: secret
  types: aws_codepipeline
  paths: stage.action.configuration.OAuthToken
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v3.0.0/aws/resource_aws_codepipeline.go
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/pipeline-stages
  kind: ordered
  types: aws_codepipeline
  paths: stage
  note: Stages run in this order.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codepipeline.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/pipeline-filters
  kind: set
  types: aws_codepipeline
  paths:
    [trigger.git_configuration.*.*.includes, trigger.git_configuration.*.*.excludes,
     trigger.git_configuration.pull_request.events]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[main, next], [next, main]]
  refuses: [[main, next], [main]]

- id: aws/action-variables
  kind: spelling
  types: aws_codepipeline
  paths: stage.action.configuration.EnvironmentVariables
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37201
  accepts: ['[{"name":"A","value":"1"}]', '[ { "value": "1", "name": "A" } ]']
  refuses: ['[{"name":"A","value":"1"}]', '[{"name":"A","value":"2"}]']
