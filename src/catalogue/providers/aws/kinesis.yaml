- id: aws/delivery-tokens
  kind: secret
  types: aws_kinesis_firehose_delivery_stream
  paths: [splunk_configuration.hec_token, http_endpoint_configuration.access_key]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
  accepts: [k3vq8zt1wm, p7hd2xn5rb]
  refuses: {at: name}

- id: aws/delivery-logs-off
  kind: default
  types: aws_kinesis_firehose_delivery_stream
  paths:
    ['*.cloudwatch_logging_options', '*.s3_configuration.cloudwatch_logging_options',
     '*.s3_backup_configuration.cloudwatch_logging_options', elasticsearch_configuration.processing_configuration,
     opensearch_configuration.processing_configuration, http_endpoint_configuration.processing_configuration,
     redshift_configuration.processing_configuration, splunk_configuration.processing_configuration]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/delivery-not-encrypted
  kind: default
  types: aws_kinesis_firehose_delivery_stream
  paths: server_side_encryption
  value: [{enabled: false, key_type: AWS_OWNED_CMK}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/firehose/delivery_stream.go
  accepts: [[{enabled: false, key_type: AWS_OWNED_CMK}], []]
  refuses: [[{enabled: true, key_type: AWS_OWNED_CMK}], []]

- id: aws/firehose-source-lost
  kind: lost
  types: aws_kinesis_firehose_delivery_stream
  paths: kinesis_source_configuration
  versions: <2.65.0
  fixedIn: 2.65.0
  note: This provider does not read the source when it imports a stream.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/13536
  accepts: {pair: [[], [{kinesis_stream_arn: stream}]], version: 2.64.0}
  refuses: {version: 2.65.0}

- id: aws/processor-default-retries
  kind: added
  types: aws_kinesis_firehose_delivery_stream
  paths: '*.processing_configuration.processors.parameters'
  where: [{path: parameter_name, is: [NumberOfRetries]}, {path: parameter_value, is: ['3']}]
  when: [{path: ./type, is: [Lambda]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.defaultProcessorParameters.goindex
  accepts:
    at: extended_s3_configuration.processing_configuration.processors.parameters
    pair: [[{parameter_name: NumberOfRetries, parameter_value: '3'}], []]
    given: {extended_s3_configuration: [{processing_configuration: [{processors: [{type: Lambda}]}]}]}
  refuses: [[{parameter_name: NumberOfRetries, parameter_value: '5'}], []]

- id: aws/processor-default-interval
  kind: added
  types: aws_kinesis_firehose_delivery_stream
  paths: '*.processing_configuration.processors.parameters'
  where: [{path: parameter_name, is: [BufferIntervalInSeconds]}, {path: parameter_value, is: ['60']}]
  when: [{path: ./type, is: [Lambda]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.defaultProcessorParameters.goindex
  accepts:
    at: extended_s3_configuration.processing_configuration.processors.parameters
    pair: [[{parameter_name: BufferIntervalInSeconds, parameter_value: '60'}], []]
    given: {extended_s3_configuration: [{processing_configuration: [{processors: [{type: Lambda}]}]}]}
  refuses: [[{parameter_name: BufferIntervalInSeconds, parameter_value: '120'}], []]

- id: aws/kinesis-stream-client-side
  kind: client-side
  types: aws_kinesis_stream
  paths: enforce_consumer_deletion
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/kinesis/stream.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/stream-encryption
  kind: spelling
  types: aws_kinesis_stream
  paths: encryption_type
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kinesis/stream.go
  accepts: [KMS, kms]
  refuses: [KMS, NONE]

- id: aws/stream-mode
  kind: default
  types: aws_kinesis_stream
  paths: stream_mode_details
  value: [{stream_mode: PROVISIONED}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/kinesis_stream.html.markdown
  accepts: [[{stream_mode: PROVISIONED}], []]
  refuses: [[{stream_mode: ON_DEMAND}], []]

- id: aws/processor-parameters
  kind: set
  types: aws_kinesis_firehose_delivery_stream
  paths: extended_s3_configuration.processing_configuration.processors.parameters
  fixedIn: 5.36.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35672
  accepts: [[{parameter_name: LambdaArn}, {parameter_name: RoleArn}], [{parameter_name: RoleArn}, {parameter_name: LambdaArn}]]
  refuses: [[{parameter_name: LambdaArn}, {parameter_name: RoleArn}], [{parameter_name: RoleArn}, {parameter_name: NumberOfRetries}]]

- id: aws/delivery-features-off
  kind: default
  types: aws_kinesis_firehose_delivery_stream
  paths:
    [extended_s3_configuration.processing_configuration,
     extended_s3_configuration.data_format_conversion_configuration]
  value: [{enabled: false}]
  fixedIn: 2.25.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9103
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]
