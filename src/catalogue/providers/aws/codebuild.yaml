- id: aws/build-source-switches
  kind: default
  types: aws_codebuild_project
  paths:
    [source.insecure_ssl, source.report_build_status, secondary_sources.insecure_ssl,
     secondary_sources.report_build_status]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37052
  accepts: [false, null]
  refuses: [true, null]

- id: aws/build-full-clone
  kind: default
  types: aws_codebuild_project
  paths: [source.git_clone_depth, secondary_sources.git_clone_depth]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/37052
  accepts: [0, null]
  refuses: [1, null]

- id: aws/build-artifacts-unread
  kind: blind-spot
  types: aws_codebuild_project
  paths: artifacts
  versions: <2.22.0
  fixedIn: 2.22.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9559
  accepts: {pair: [[{type: S3}], [{type: S3}]], version: 2.21.0}
  refuses: {version: 2.22.0}

- id: aws/build-no-cache
  kind: default
  types: aws_codebuild_project
  paths: cache
  value: [{type: NO_CACHE}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[{type: NO_CACHE}], []]
  refuses: [[{type: S3}], []]

- id: aws/build-artifact-options
  kind: default
  types: aws_codebuild_project
  paths:
    [artifacts.namespace_type, artifacts.packaging, secondary_artifacts.namespace_type,
     secondary_artifacts.packaging]
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/codebuild/project.go
  accepts: [NONE, null]
  refuses: [ZIP, null]

- id: aws/build-cloudwatch-logs
  kind: default
  types: aws_codebuild_project
  paths: logs_config.cloudwatch_logs
  value: [{status: ENABLED}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[{status: ENABLED}], []]
  refuses: [[{status: DISABLED}], []]

- id: aws/build-s3-logs
  kind: default
  types: aws_codebuild_project
  paths: logs_config.s3_logs
  value: [{status: DISABLED, encryption_disabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[{status: DISABLED, encryption_disabled: false}], []]
  refuses: [[{status: ENABLED, encryption_disabled: false}], []]

- id: aws/lambda-build-timeouts
  kind: discarded
  types: aws_codebuild_project
  paths: [build_timeout, queued_timeout]
  when: [{path: environment.type, matches: LAMBDA}]
  fixedIn: 5.32.0
  note: A build on Lambda has fixed timeouts.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35043
  accepts: {pair: [15, 60], given: {environment: [{type: LINUX_LAMBDA_CONTAINER}]}}
  refuses: {given: {environment: [{type: LINUX_CONTAINER}]}}

- id: aws/cache-modes
  kind: set
  types: aws_codebuild_project
  paths: cache.modes
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/codebuild_project.html.markdown
  accepts: [[LOCAL_SOURCE_CACHE, LOCAL_CUSTOM_CACHE], [LOCAL_CUSTOM_CACHE, LOCAL_SOURCE_CACHE]]
  refuses: [[LOCAL_SOURCE_CACHE, LOCAL_CUSTOM_CACHE], [LOCAL_SOURCE_CACHE]]

- id: aws/build-variables-unread
  kind: blind-spot
  types: aws_codebuild_project
  paths: environment.environment_variable
  versions: '<2.64.0'
  fixedIn: '2.64.0'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/6427
  accepts: {pair: [a, b], version: '2.63.0'}
  refuses: {version: '2.64.0'}
