- id: google/run-quantities
  kind: spelling
  types:
    [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool, google_cloud_run_service,
     google_cloudfunctions2_function]
  paths:
    ['**.resources.limits.*', '**.resources.requests.*', '**.empty_dir.size_limit', service_config.available_memory,
     service_config.available_cpu]
  as: quantity
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: template.containers.resources.limits.memory, pair: [1024Mi, 1Gi]}
  refuses: {pair: [1Gi, 1G]}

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

- id: google/function-own-variable
  kind: added
  types: google_cloudfunctions2_function
  paths: service_config.environment_variables
  pattern: ^LOG_EXECUTION_ID$
  when: [{path: ./environment_variables.LOG_EXECUTION_ID, side: before, is: ['true']}]
  fixedIn: 5.38.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/18651
  accepts: [{MODE: live, LOG_EXECUTION_ID: 'true'}, {MODE: live}]
  refuses: [{MODE: live, LOG_EXECUTION_ID: 'false'}, {MODE: live}]

- id: google/function-repository
  kind: rewrite
  types: google_cloudfunctions2_function
  paths: build_config.docker_repository
  pattern: ^$
  to: projects/{project}/locations/{location}/repositories/gcf-artifacts
  when: [{path: ./docker_repository, side: after, empty: true}]
  fixedIn: 5.14.0
  note: A function that names no repository is built into `gcf-artifacts`.
  source: https://github.com/hashicorp/terraform-provider-google/pull/17072
  accepts:
    pair: [projects/shop/locations/europe-west1/repositories/gcf-artifacts, '']
    given: {project: shop, location: europe-west1}
  refuses: [projects/shop/locations/europe-west1/repositories/builds, '']

- id: google/function-connector
  kind: rewrite
  types: google_cloudfunctions_function
  paths: vpc_connector
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/locations/{region}/connectors/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudfunctions/resource_cloudfunctions_function.go
  accepts: {pair: [projects/shop/locations/r/connectors/apps, apps], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/locations/r/connectors/apps, apps]}

- id: google/serverless-guards
  kind: guard
  types: [google_cloud_run_v2_service, google_cloudfunctions_function, google_cloudfunctions2_function]
  paths:
    [ingress, invoker_iam_disabled, template.service_account, ingress_settings, service_account_email,
     service_config.ingress_settings, service_config.service_account_email]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_run_v2_service.html.markdown
  accepts: {at: invoker_iam_disabled}
  refuses: {at: template.timeout}

- id: google/scheduler-root-path
  kind: rewrite
  types: google_cloud_scheduler_job
  paths: http_target.uri
  pattern: ^(https?://[^/?#]+)/$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go
  accepts: ['https://example.com/', 'https://example.com']
  refuses: ['https://example.com/run/', 'https://example.com/run']

- id: google/scheduler-deadline
  kind: default
  types: google_cloud_scheduler_job
  paths: attempt_deadline
  value: 180s
  when: [{path: app_engine_http_target, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go
  accepts: [180s, '']
  refuses: {given: {app_engine_http_target: [{relative_uri: /run}]}}

- id: google/scheduler-scope
  kind: default
  types: google_cloud_scheduler_job
  paths: http_target.oauth_token.scope
  value: https://www.googleapis.com/auth/cloud-platform
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go
  accepts: ['https://www.googleapis.com/auth/cloud-platform', '']
  refuses: ['https://www.googleapis.com/auth/pubsub', '']

- id: google/scheduler-retries
  kind: default
  types: google_cloud_scheduler_job
  paths: retry_config
  value: &no-retries
    - {retry_count: 0, max_retry_duration: 0s, min_backoff_duration: 5s, max_backoff_duration: 3600s, max_doublings: 5}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go
  accepts: [*no-retries, []]
  refuses: [[{retry_count: 3}], []]

- id: google/retry-without-limit
  kind: default
  types: [google_cloud_tasks_queue, google_cloud_scheduler_job]
  paths: retry_config.max_retry_duration
  value: 0s
  source: https://github.com/hashicorp/terraform-provider-google/pull/8078
  accepts: ['', 0s]
  refuses: ['', 60s]

- id: google/request-secrets
  kind: secret
  types: [google_cloud_scheduler_job, google_monitoring_uptime_check_config]
  paths:
    [http_target.headers.Authorization, http_target.headers.authorization, http_target.headers.*Key,
     http_target.headers.*key, http_target.headers.*Token, http_target.headers.*token, http_check.headers.Authorization,
     http_check.headers.authorization, http_check.headers.*Key, http_check.headers.*key, http_check.headers.*Token,
     http_check.headers.*token]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloud_scheduler_job.html.markdown
  accepts: {at: http_target.headers.Authorization, pair: [first-value, second-value]}
  refuses: {at: http_target.headers.Accept}

- id: google/workflow-account
  kind: rewrite
  types: [google_workflows_workflow, google_eventarc_trigger, google_composer_environment]
  paths: [service_account, config.node_config.service_account]
  pattern: ^projects/[^/]+/serviceAccounts/([^/]+@[^/]+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/workflows/resource_workflows_workflow.go
  accepts: [projects/shop/serviceAccounts/run@shop.iam.gserviceaccount.com, run@shop.iam.gserviceaccount.com]
  refuses: [projects/shop/serviceAccounts/run@shop.iam.gserviceaccount.com, run@media.iam.gserviceaccount.com]

- id: google/event-content-type
  kind: default
  types: google_eventarc_trigger
  paths: event_data_content_type
  value: application/json
  fixedIn: 4.83.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/15862
  accepts: [application/json, '']
  refuses: [application/protobuf, '']

- id: google/build-sets
  kind: set
  types: google_cloudbuild_trigger
  paths: [included_files, ignored_files, tags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/cloudbuild_trigger.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: build.step.args}

- id: google/registry-empty-config
  kind: default
  types: google_artifact_registry_repository
  paths: docker_config
  value: [{immutable_tags: false}]
  fixedIn: 5.20.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/17484
  accepts: [[], [{immutable_tags: false}]]
  refuses: [[], [{immutable_tags: true}]]

- id: google/registry-sets
  kind: set
  types: google_artifact_registry_repository
  paths:
    [virtual_repository_config.upstream_policies, cleanup_policies, cleanup_policies.condition.tag_prefixes,
     cleanup_policies.condition.package_name_prefixes, cleanup_policies.condition.version_name_prefixes]
  source: https://github.com/hashicorp/terraform-provider-google/pull/16646
  accepts: [[{id: a}, {id: b}], [{id: b}, {id: a}]]
  refuses: [[{id: a}, {id: b}], [{id: b}]]
