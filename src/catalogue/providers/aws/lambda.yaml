- id: aws/function-revision
  kind: churn
  types: aws_lambda_function
  paths: [last_modified, version, qualified_arn, qualified_invoke_arn, source_code_size]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function.html.markdown
  accepts: {at: version, pair: [2024-01-01, 2024-02-01]}
  refuses: {at: code_sha256}

- id: aws/lambda-event-source-mapping-churn
  kind: churn
  types: aws_lambda_event_source_mapping
  paths: [last_modified, last_processing_result, state, state_transition_reason]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/event_source_mapping.go
  accepts: {at: last_processing_result, pair: [a, b]}
  refuses: {at: tags}

- id: aws/function-architecture
  kind: default
  types: aws_lambda_function
  paths: architectures
  value: [x86_64]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_function.html.markdown
  accepts: [[x86_64], []]
  refuses: [[arm64], []]

- id: aws/no-snap-start
  kind: default
  types: aws_lambda_function
  paths: snap_start
  value: [{apply_on: None, optimization_status: 'Off'}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/function.go
  accepts: [[{apply_on: None, optimization_status: 'Off'}], []]
  refuses: [[{apply_on: PublishedVersions, optimization_status: 'On'}], []]

- id: aws/function-variable-crash
  kind: crash
  types: aws_lambda_function
  versions: <3.25.0
  fixedIn: 3.25.0
  error: flattenLambdaEnvironment
  note: This provider crashes on an environment variable with no value.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/17056
  accepts:
    version: 3.24.0
    error: |-
      panic: runtime error: invalid memory address
      aws.flattenLambdaEnvironment
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/lambda-permission-import
  kind: import-id
  types: aws_lambda_permission
  template: '{function_name}/{statement_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_permission.html.markdown
  accepts: {given: {function_name: a, statement_id: b}}
  refuses: {type: aws_vpc}

- id: aws/lambda-alias-import
  kind: import-id
  types: aws_lambda_alias
  template: '{function_name}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lambda_alias.html.markdown
  accepts: {given: {function_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/lambda-function-client-side
  kind: client-side
  types: [aws_lambda_function, aws_lambda_layer_version]
  paths:
    [filename, source_code_hash, s3_bucket, s3_key, s3_object_version, publish, publish_to,
     replace_security_groups_on_destroy, replacement_security_group_ids]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/lambda/function.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/kafka-servers
  kind: spelling
  types: aws_lambda_event_source_mapping
  paths: self_managed_event_source.endpoints.KAFKA_BOOTSTRAP_SERVERS
  as: comma-set
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/lambda/event_source_mapping.go
  accepts: ['a:9092,b:9092', 'b:9092,a:9092']
  refuses: ['a:9092,b:9092', a:9092]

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

- id: aws/imported-layer-code
  kind: lost
  types: aws_lambda_layer_version
  paths: [filename, s3_bucket, s3_key, s3_object_version]
  when: [{path: filename, side: before, empty: true}, {path: s3_key, side: before, empty: true}]
  note: Lambda does not return where a layer's code came from.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.resourceLayerVersion.goindex
  accepts: [null, a]
  refuses: {at: s3_object_version, given: {s3_key: layer.zip}}
