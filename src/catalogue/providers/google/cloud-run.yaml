- id: google/run-port-name
  kind: default
  types: [google_cloud_run_service, google_cloud_run_v2_service]
  paths: [template.spec.containers.ports.name, template.containers.ports.name]
  value: http1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [http1, '']
  refuses: [h2c, '']

- id: google/run-port-protocol
  kind: default
  types: google_cloud_run_service
  paths: template.spec.containers.ports.protocol
  value: TCP
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [TCP, '']
  refuses: [UDP, '']

- id: google/run-sandbox
  kind: default
  types: google_cloud_run_service
  paths: template.metadata.annotations.run\.googleapis\.com/sandbox
  value: gvisor
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [gvisor, null]
  refuses: [minivm, null]

- id: google/run-all-traffic
  kind: default
  types: google_cloud_run_v2_service
  paths: traffic
  value: [{type: TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, percent: 100}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go
  accepts: [[], [{type: TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, percent: 100}]]
  refuses: [[], [{type: TRAFFIC_TARGET_ALLOCATION_TYPE_REVISION, percent: 100}]]

- id: google/pool-scaling-mode
  kind: default
  types: google_cloud_run_v2_worker_pool
  paths: scaling.scaling_mode
  value: MANUAL
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_worker_pool.go
  accepts: [MANUAL, '']
  refuses: [AUTOMATIC, '']

- id: google/run-max-scale-hidden
  kind: suppressed
  types: google_cloud_run_service
  paths: template.metadata.annotations.autoscaling\.knative\.dev/maxScale
  when: [{path: ./autoscaling\.knative\.dev/maxScale, side: before, isNot: ['100', '1000']}]
  versions: '>=4.36.0'
  note: Taking this annotation out of the configuration plans nothing, and the old limit stays.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: ['5', '50']
  refuses: {at: template.spec.timeout_seconds}

- id: google/force-override-lost
  kind: lost
  types: google_cloud_run_domain_mapping
  paths: spec.force_override
  versions: '>=3.0.0 <3.52.0'
  fixedIn: 3.52.0
  note: The API never returns this switch.
  source: https://github.com/hashicorp/terraform-provider-google/issues/7973
  accepts: [null, true]
  refuses: {version: 3.52.0}

- id: google/granted-service
  kind: rewrite
  types:
    [google_cloud_run_v2_service_iam_member, google_cloud_run_v2_service_iam_binding,
     google_cloud_run_v2_service_iam_policy]
  paths: name
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/services/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/iam_cloud_run_v2_service.go
  accepts: {pair: [projects/shop/locations/l/services/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/services/main, main]}

- id: google/granted-knative-service
  kind: rewrite
  types:
    [google_cloud_run_service_iam_member, google_cloud_run_service_iam_binding, google_cloud_run_service_iam_policy]
  paths: service
  pattern: ^([^/]+)$
  to: v1/projects/{project}/locations/{location}/services/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/iam_cloud_run_service.go
  accepts: {pair: [v1/projects/shop/locations/l/services/main, main], given: {project: shop, location: l}}
  refuses: {pair: [v1/projects/media/locations/l/services/main, main]}

- id: google/granted-job
  kind: rewrite
  types: [google_cloud_run_v2_job_iam_member, google_cloud_run_v2_job_iam_binding, google_cloud_run_v2_job_iam_policy]
  paths: name
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/jobs/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/iam_cloud_run_v2_job.go
  accepts: {pair: [projects/shop/locations/l/jobs/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/jobs/main, main]}

- id: google/run-databases
  kind: set
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool]
  paths: [template.volumes.cloud_sql_instance.instances, template.template.volumes.cloud_sql_instance.instances]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/run-own-template-keys
  kind: added
  types: google_cloud_run_service
  paths: template.metadata.labels
  pattern: ^run\.googleapis\.com/startupProbeType$
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [{a: b, run.googleapis.com/startupProbeType: Default}, {a: b}]
  refuses: [{a: b, team: shop}, {a: b}]

- id: google/run-default-cpu
  kind: default
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_service]
  paths:
    [template.containers.resources.limits.cpu, template.template.containers.resources.limits.cpu,
     template.spec.containers.resources.limits.cpu]
  value: 1000m
  fixedIn: 7.44.0
  note: Cloud Run gives a container one CPU unless its limits name another amount.
  advice: Add `cpu = "1000m"` to `limits`.
  source: https://github.com/hashicorp/terraform-provider-google/issues/20399
  accepts: [1000m, null]
  refuses: [2000m, null]

- id: google/run-default-memory
  kind: default
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_service]
  paths:
    [template.containers.resources.limits.memory, template.template.containers.resources.limits.memory,
     template.spec.containers.resources.limits.memory]
  value: 512Mi
  note: Cloud Run gives a container 512Mi unless its limits name another amount.
  source: https://cloud.google.com/run/docs/configuring/memory-limits
  accepts: [512Mi, null]
  refuses: [1Gi, null]

- id: google/run-scaling-unset
  kind: default
  types: google_cloud_run_v2_service
  paths: scaling
  value: [{}]
  fixedIn: 7.13.0
  note: The API returns this block, with its defaults, for a service that has none.
  source: https://github.com/hashicorp/terraform-provider-google/pull/25310
  accepts: [[{scaling_mode: ''}], []]
  refuses: [[{min_instance_count: 1}], []]

- id: google/run-zero-instances
  kind: default
  types: google_cloud_run_v2_service
  paths: [scaling.min_instance_count, scaling.manual_instance_count, template.scaling.min_instance_count]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-google/pull/25569
  accepts: [0, null]
  refuses: [1, null]

- id: google/run-scaling-mode
  kind: default
  types: google_cloud_run_v2_service
  paths: scaling.scaling_mode
  value: AUTOMATIC
  source: https://github.com/hashicorp/terraform-provider-google/pull/25569
  accepts: [AUTOMATIC, '']
  refuses: [MANUAL, '']

- id: google/run-own-annotations
  kind: added
  types: [google_cloud_run_service, google_cloud_run_domain_mapping]
  paths: metadata.annotations
  pattern: ^(serving\.knative\.dev/(creator|lastModifier)|run\.googleapis\.com/(ingress-status|operation-id)|cloud\.googleapis\.com/location)$
  fixedIn: 5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [{team: shop, run.googleapis.com/operation-id: a1}, {team: shop}]
  refuses: [{team: shop, run.googleapis.com/ingress: internal}, {team: shop}]

- id: google/run-location-label
  kind: added
  types: [google_cloud_run_service, google_cloud_run_domain_mapping]
  paths: metadata.labels
  pattern: ^cloud\.googleapis\.com/location$
  fixedIn: 5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [{team: shop, cloud.googleapis.com/location: us-east1}, {team: shop}]
  refuses: [{team: shop, serving.knative.dev/creator: ann}, {team: shop}]

- id: google/run-ingress-all
  kind: default
  types: google_cloud_run_service
  paths: metadata.annotations.run\.googleapis\.com/ingress
  value: all
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudrun/resource_cloud_run_service.go
  accepts: [all, null]
  refuses: [internal, null]

- id: google/run-variables
  kind: set
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_service]
  paths: [template.containers.env, template.template.containers.env, template.spec.containers.env]
  key: name
  when: [{path: ./env.value, matches: '^(?![^]*\$\()'}]
  effect: Applying it still deploys a new revision.
  source: https://github.com/hashicorp/terraform-provider-google/pull/21916
  accepts: [[{name: A, value: a}, {name: B, value: ''}], [{name: B, value: ''}, {name: A, value: a}]]
  refuses: [[{name: A, value: a}, {name: B, value: $(A)}], [{name: B, value: $(A)}, {name: A, value: a}]]

- id: google/launch-stage
  kind: rewrite
  types: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool]
  paths: launch_stage
  pattern: ^(?:ALPHA|BETA)$
  to: GA
  when: [{path: launch_stage, side: before, is: [GA]}]
  note: The stage that is written only allows preview features. Cloud Run reports the stage of those in use.
  advice: Remove `launch_stage` while no preview feature is used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go
  accepts: [GA, BETA]
  refuses: [BETA, GA]
