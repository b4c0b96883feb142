- id: aws/containers
  kind: spelling
  types: aws_ecs_task_definition
  paths: container_definitions
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts: ['[{"name":"app","image":"app:1"}]', '[ { "image": "app:1", "name": "app" } ]']
  refuses: ['[{"name":"app","image":"app:1"}]', '[{"name":"app","image":"app:2"}]']

- id: aws/container-order
  kind: set
  types: aws_ecs_task_definition
  paths: container_definitions
  key: name
  fixedIn: 5.39.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36029
  accepts: ['[{"name":"app"},{"name":"proxy"}]', '[{"name":"proxy"},{"name":"app"}]']
  refuses: ['[{"name":"app"},{"name":"proxy"}]', '[{"name":"proxy"},{"name":"web"}]']

- id: aws/container-variable-order
  kind: set
  types: aws_ecs_task_definition
  paths: [container_definitions.environment, container_definitions.secrets]
  key: name
  fixedIn: 5.37.0
  note: ECS returns variables and secrets in an order of its own.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35792
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","environment":[{"name":"A","value":"1"},{"name":"B","value":"2"}]}]', '[{"name":"app","environment":[{"name":"B","value":"2"},{"name":"A","value":"1"}]}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","environment":[{"name":"A","value":"1"},{"name":"A","value":"2"}]}]', '[{"name":"app","environment":[{"name":"A","value":"2"},{"name":"A","value":"1"}]}]']

- id: aws/container-empty-lists
  kind: empty
  types: aws_ecs_task_definition
  paths:
    [container_definitions.command, container_definitions.credentialSpecs, container_definitions.dependsOn,
     container_definitions.dnsSearchDomains, container_definitions.dnsServers,
     container_definitions.dockerSecurityOptions, container_definitions.entryPoint,
     container_definitions.environment, container_definitions.environmentFiles, container_definitions.extraHosts,
     container_definitions.links, container_definitions.mountPoints, container_definitions.portMappings,
     container_definitions.resourceRequirements, container_definitions.secrets,
     container_definitions.systemControls, container_definitions.ulimits, container_definitions.volumesFrom,
     container_definitions.dockerLabels, container_definitions.logConfiguration.options,
     container_definitions.logConfiguration.secretOptions, container_definitions.linuxParameters.devices,
     container_definitions.linuxParameters.tmpfs, container_definitions.linuxParameters.capabilities.add,
     container_definitions.linuxParameters.capabilities.drop]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","mountPoints":[]}]', '[{"name":"app"}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","mountPoints":[{"sourceVolume":"data"}]}]', '[{"name":"app"}]']

- id: aws/container-essential
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.essential
  value: true
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","essential":true}]', '[{"name":"app"}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","essential":false}]', '[{"name":"app"}]']

- id: aws/container-cpu
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.cpu
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts: {at: container_definitions, pair: ['[{"name":"app","cpu":0}]', '[{"name":"app"}]']}
  refuses: {at: container_definitions, pair: ['[{"name":"app","cpu":256}]', '[{"name":"app"}]']}

- id: aws/health-check-interval
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.healthCheck.interval
  value: 30
  advice: Write `interval` in the health check, or upgrade the provider.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22060
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","healthCheck":{"command":["CMD","probe"],"interval":30}}]', '[{"name":"app","healthCheck":{"command":["CMD","probe"]}}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","healthCheck":{"command":["CMD","probe"],"interval":60}}]', '[{"name":"app","healthCheck":{"command":["CMD","probe"]}}]']

- id: aws/health-check-retries
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.healthCheck.retries
  value: 3
  advice: Write `retries` in the health check, or upgrade the provider.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22060
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","healthCheck":{"command":["CMD","probe"],"retries":3}}]', '[{"name":"app","healthCheck":{"command":["CMD","probe"]}}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","healthCheck":{"command":["CMD","probe"],"retries":6}}]', '[{"name":"app","healthCheck":{"command":["CMD","probe"]}}]']

- id: aws/health-check-timeout
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.healthCheck.timeout
  value: 5
  advice: Write `timeout` in the health check, or upgrade the provider.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22060
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","healthCheck":{"command":["CMD","probe"],"timeout":5}}]', '[{"name":"app","healthCheck":{"command":["CMD","probe"]}}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","healthCheck":{"command":["CMD","probe"],"timeout":10}}]', '[{"name":"app","healthCheck":{"command":["CMD","probe"]}}]']

- id: aws/port-protocol
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.portMappings.protocol
  value: tcp
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80,"protocol":"tcp"}]}]', '[{"name":"app","portMappings":[{"containerPort":80}]}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80,"protocol":"udp"}]}]', '[{"name":"app","portMappings":[{"containerPort":80}]}]']

- id: aws/awsvpc-host-port
  kind: discarded
  types: aws_ecs_task_definition
  paths: container_definitions.portMappings.hostPort
  when: [{path: network_mode, is: [awsvpc, host]}]
  note: In this network mode the host port is always the container port.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80,"hostPort":80}]}]', '[{"name":"app","portMappings":[{"containerPort":80}]}]']
    given: {network_mode: awsvpc}
  refuses: {given: {network_mode: bridge}}

- id: aws/dynamic-host-port
  kind: default
  types: aws_ecs_task_definition
  paths: container_definitions.portMappings.hostPort
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition_equivalency.go
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80,"hostPort":0}]}]', '[{"name":"app","portMappings":[{"containerPort":80}]}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80,"hostPort":80}]}]', '[{"name":"app","portMappings":[{"containerPort":80}]}]']

- id: aws/task-volumes
  kind: set
  types: aws_ecs_task_definition
  paths: [volume, requires_compatibilities, placement_constraints]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/task_definition.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/volume-at-launch
  kind: computed
  types: aws_ecs_task_definition
  paths: volume.configure_at_launch
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ecs/task_definition.go
  accepts: {}
  refuses: {at: volume.name}
