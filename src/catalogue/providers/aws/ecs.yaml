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
  when: [{path: network_mode, is: [awsvpc, host]}, {path: ./hostPort, side: after, is: [0, null]}]
  note: In this network mode the host port is always the container port.
  source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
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

- id: aws/service-cluster-name
  kind: rewrite
  types: aws_ecs_service
  paths: cluster
  pattern: ^([\w-]+)$
  to: arn:{partition}:ecs:{region}:{account}:cluster/$1
  note: ECS takes a cluster by its name or by its ARN.
  advice: Write the form that the state holds.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/6694
  accepts:
    pair: [arn:aws:ecs:eu-west-1:123456789012:cluster/main, main]
    given: {arn: arn:aws:ecs:eu-west-1:123456789012:service/main/web}
  refuses: {pair: [arn:aws:ecs:eu-west-1:210987654321:cluster/main, main]}

- id: aws/service-revision-name
  kind: rewrite
  types: aws_ecs_service
  paths: task_definition
  pattern: ^([\w-]+:\d+)$
  to: arn:{partition}:ecs:{region}:{account}:task-definition/$1
  note: ECS takes `family:revision` for the ARN of that revision.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts:
    pair: [arn:aws:ecs:eu-west-1:123456789012:task-definition/web:4, web:4]
    given: {arn: arn:aws:ecs:eu-west-1:123456789012:service/main/web}
  refuses: {pair: [arn:aws:ecs:eu-west-1:123456789012:task-definition/web:4, web]}

- id: aws/service-propagation
  kind: default
  types: aws_ecs_service
  paths: propagate_tags
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [NONE, null]
  refuses: [SERVICE, null]

- id: aws/service-controller
  kind: default
  types: aws_ecs_service
  paths: deployment_controller
  value: [{type: ECS}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [[{type: ECS}], []]
  refuses: [[{type: CODE_DEPLOY}], []]

- id: aws/service-breaker-off
  kind: default
  types: aws_ecs_service
  paths: deployment_circuit_breaker
  value: [{enable: false, rollback: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [[{enable: false, rollback: false}], []]
  refuses: [[{enable: true, rollback: false}], []]

- id: aws/service-grace-period
  kind: default
  types: aws_ecs_service
  paths: [health_check_grace_period_seconds, capacity_provider_strategy.base]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [0, null]
  refuses: [60, null]

- id: aws/daemon-count
  kind: discarded
  types: aws_ecs_service
  paths: desired_count
  when: [{path: scheduling_strategy, is: [DAEMON]}]
  note: A daemon runs one task on each instance.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: {pair: [3, 1], given: {scheduling_strategy: DAEMON}}
  refuses: {given: {scheduling_strategy: REPLICA}}

- id: aws/spread-by-host
  kind: synonyms
  types: aws_ecs_service
  paths: ordered_placement_strategy.field
  groups: [[instanceId, host]]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [instanceId, host]
  refuses: [instanceId, cpu]

- id: aws/service-sets
  kind: set
  types: aws_ecs_service
  paths: [load_balancer, capacity_provider_strategy, placement_constraints]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ecs/service.go
  accepts: [[{container_port: 80}, {container_port: 443}], [{container_port: 443}, {container_port: 80}]]
  refuses: [[{container_port: 80}, {container_port: 443}], [{container_port: 443}, {container_port: 22}]]

- id: aws/placement-order
  kind: ordered
  types: aws_ecs_service
  paths: ordered_placement_strategy
  note: ECS applies the strategies in this order.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_service.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/mounts-writable
  kind: default
  types: aws_ecs_task_definition
  paths: [container_definitions.mountPoints.readOnly, container_definitions.volumesFrom.readOnly]
  value: false
  source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","mountPoints":[{"sourceVolume":"data","readOnly":false}]}]', '[{"name":"app","mountPoints":[{"sourceVolume":"data"}]}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","mountPoints":[{"sourceVolume":"data","readOnly":true}]}]', '[{"name":"app","mountPoints":[{"sourceVolume":"data"}]}]']

- id: aws/container-flags-off
  kind: default
  types: aws_ecs_task_definition
  paths:
    [container_definitions.privileged, container_definitions.readonlyRootFilesystem,
     container_definitions.interactive, container_definitions.pseudoTerminal,
     container_definitions.disableNetworking]
  value: false
  source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","privileged":false}]', '[{"name":"app"}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","privileged":true}]', '[{"name":"app"}]']

- id: aws/container-port-order
  kind: set
  types: aws_ecs_task_definition
  paths: [container_definitions.portMappings, container_definitions.ulimits, container_definitions.dependsOn]
  source: https://github.com/boto/botocore/blob/develop/botocore/data/ecs/2014-11-13/service-2.json
  accepts:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80},{"containerPort":443}]}]', '[{"name":"app","portMappings":[{"containerPort":443},{"containerPort":80}]}]']
  refuses:
    at: container_definitions
    pair: ['[{"name":"app","portMappings":[{"containerPort":80},{"containerPort":443}]}]', '[{"name":"app","portMappings":[{"containerPort":443},{"containerPort":81}]}]']

- id: aws/efs-root-with-access-point
  kind: default
  types: aws_ecs_task_definition
  paths: volume.efs_volume_configuration.root_directory
  value: /
  fixedIn: 5.3.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/26880
  accepts: [/, null]
  refuses: [/data, null]

- id: aws/efs-transit-port
  kind: default
  types: aws_ecs_task_definition
  paths: volume.efs_volume_configuration.transit_encryption_port
  value: 0
  fixedIn: 5.23.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34020
  accepts: [0, null]
  refuses: [2999, null]

- id: aws/exec-logging
  kind: default
  types: aws_ecs_cluster
  paths: configuration.execute_command_configuration.logging
  value: DEFAULT
  fixedIn: 5.41.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/23885
  accepts: [DEFAULT, null]
  refuses: [NONE, null]

- id: aws/service-cluster-names
  kind: reference
  types: aws_ecs_service
  paths: cluster
  targets: aws_ecs_cluster
  names: [arn, name]
  note: ECS takes a cluster by its name or by its ARN.
  advice: Write the form that the state holds.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14428
  accepts:
    pair: [main, arn:aws:ecs:eu-west-1:123456789012:cluster/main]
    state: [{type: aws_ecs_cluster, values: {name: main, arn: arn:aws:ecs:eu-west-1:123456789012:cluster/main}}]
  refuses: {pair: [main, arn:aws:ecs:eu-west-1:210987654321:cluster/main]}

- id: aws/service-alarms-off
  kind: default
  types: aws_ecs_service
  paths: alarms
  value: [{enable: false, rollback: false}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{enable: false, rollback: false}], []]
  refuses: [[{enable: true, rollback: false}], []]

- id: aws/cluster-capacity-providers
  kind: echo
  types: aws_ecs_cluster
  paths: [capacity_providers, default_capacity_provider_strategy]
  child: aws_ecs_cluster_capacity_providers
  link: {cluster_name: name}
  versions: '>=3.74.0 <5.0.0'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_cluster_capacity_providers.html.markdown
  accepts:
    pair: [[], [FARGATE]]
    given: {name: main}
    state: [{type: aws_ecs_cluster_capacity_providers, values: {cluster_name: main}}]
  refuses: {state: []}

- id: aws/task-modes-unread
  kind: blind-spot
  types: aws_ecs_task_definition
  paths: [ipc_mode, pid_mode]
  versions: <2.46.0
  fixedIn: 2.46.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11707
  accepts: {pair: [host, host], version: 2.45.0}
  refuses: {version: 2.46.0}

- id: aws/ecs-cluster-import
  kind: import-id
  types: aws_ecs_cluster
  template: '{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_cluster.html.markdown
  accepts: {given: {name: a}}
  refuses: {type: aws_vpc}

- id: aws/ecs-task-definition-import
  kind: import-id
  types: aws_ecs_task_definition
  template: '{arn}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ecs_task_definition.html.markdown
  accepts: {given: {arn: a}}
  refuses: {type: aws_vpc}

- id: aws/ecs-service-client-side
  kind: client-side
  types: aws_ecs_service
  paths: [force_new_deployment, sigint_rollback, triggers, wait_for_steady_state]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ecs/service.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/ecs-task-definition-client-side
  kind: client-side
  types: aws_ecs_task_definition
  paths: track_latest
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ecs/task_definition.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/container-link-order
  kind: set
  types: aws_ecs_task_definition
  paths: [container_definitions.volumesFrom, container_definitions.links]
  note: ECS returns these in an order of its own.
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts:
    pair: ['[{"name":"a","volumesFrom":[{"sourceContainer":"b"},{"sourceContainer":"c"}]}]', '[{"name":"a","volumesFrom":[{"sourceContainer":"c"},{"sourceContainer":"b"}]}]']
    at: container_definitions
  refuses:
    pair: ['[{"name":"a","volumesFrom":[{"sourceContainer":"b"},{"sourceContainer":"c"}]}]', '[{"name":"a","volumesFrom":[{"sourceContainer":"b"}]}]']

- id: aws/inherited-capacity-strategy
  kind: invented
  types: aws_ecs_service
  paths: capacity_provider_strategy
  when: [{path: capacity_provider_strategy, side: after, empty: true}, {path: launch_type, empty: true}]
  note: A service with neither a launch type nor a strategy is given the cluster's default strategy.
  advice: Write the cluster's default strategy in the service.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11351
  accepts: {pair: [[{capacity_provider: FARGATE, weight: 1}], []], given: {launch_type: ''}}
  refuses: {given: {launch_type: FARGATE}}
