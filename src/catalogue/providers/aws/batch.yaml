- id: aws/batch-compute-environment-churn
  kind: churn
  types: aws_batch_compute_environment
  paths: [status, status_reason, compute_resources.desired_vcpus]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/batch/compute_environment.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/job-properties
  kind: spelling
  types: aws_batch_job_definition
  paths: [container_properties, node_properties, ecs_properties]
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/batch/job_definition.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/job-empty-lists
  kind: empty
  types: aws_batch_job_definition
  paths:
    [container_properties.command, container_properties.environment, container_properties.mountPoints,
     container_properties.resourceRequirements, container_properties.secrets, container_properties.ulimits,
     container_properties.volumes, container_properties.linuxParameters.devices,
     container_properties.linuxParameters.tmpfs, container_properties.logConfiguration.options,
     container_properties.logConfiguration.secretOptions]
  fixedIn: 3.45.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19666
  accepts: {at: container_properties, pair: ['{"image":"a","volumes":[]}', '{"image":"a"}']}
  refuses:
    at: container_properties
    pair: ['{"image":"a","volumes":[{"name":"data"}]}', '{"image":"a"}']

- id: aws/job-platform
  kind: default
  types: aws_batch_job_definition
  paths: container_properties.fargatePlatformConfiguration
  value: {platformVersion: LATEST}
  fixedIn: 3.39.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19207
  accepts:
    at: container_properties
    pair: ['{"image":"a","fargatePlatformConfiguration":{"platformVersion":"LATEST"}}', '{"image":"a"}']
  refuses:
    at: container_properties
    pair: ['{"image":"a","fargatePlatformConfiguration":{"platformVersion":"1.3.0"}}', '{"image":"a"}']

- id: aws/job-variable-order
  kind: set
  types: aws_batch_job_definition
  paths:
    [container_properties.environment, container_properties.secrets, container_properties.resourceRequirements]
  key: name
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/batch/job_definition.go
  accepts:
    at: container_properties
    pair: ['{"environment":[{"name":"A"},{"name":"B"}]}', '{"environment":[{"name":"B"},{"name":"A"}]}']
  refuses:
    at: container_properties
    pair: ['{"environment":[{"name":"A"},{"name":"B"}]}', '{"environment":[{"name":"B"}]}']

- id: aws/batch-enums
  kind: spelling
  types: [aws_batch_compute_environment, aws_batch_job_definition]
  paths:
    [type, state, compute_resources.type, compute_resources.allocation_strategy,
     retry_strategy.evaluate_on_exit.action]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/batch/compute_environment.go
  accepts: [MANAGED, managed]
  refuses: [MANAGED, UNMANAGED]

- id: aws/job-properties-unread
  kind: blind-spot
  types: aws_batch_job_definition
  paths: container_properties
  versions: <2.48.0
  fixedIn: 2.48.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11488
  accepts: {pair: ['{"image":"a"}', '{"image":"a"}'], version: 2.47.0}
  refuses: {version: 2.48.0}

- id: aws/batch-job-definition-client-side
  kind: client-side
  types: aws_batch_job_definition
  paths: deregister_on_new_revision
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/batch/job_definition.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/queue-environments
  kind: set
  types: aws_batch_job_queue
  paths: compute_environment_order
  key: order
  note: Batch goes by `order`.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/method.jobQueueResource.Schema.goindex
  accepts: [[{order: 1}, {order: 2}], [{order: 2}, {order: 1}]]
  refuses: [[{order: 1}, {order: 2}], [{order: 1}]]

- id: aws/job-architecture
  kind: default
  types: aws_batch_job_definition
  paths: container_properties.runtimePlatform
  value: {cpuArchitecture: X86_64, operatingSystemFamily: LINUX}
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts:
    pair: ['{"runtimePlatform":{"cpuArchitecture":"X86_64","operatingSystemFamily":"LINUX"}}', '{}']
    at: container_properties
  refuses: {pair: ['{"runtimePlatform":{"cpuArchitecture":"ARM64","operatingSystemFamily":"LINUX"}}', '{}']}
