- id: google/function-trigger-region
  kind: rewrite
  types: google_cloudfunctions2_function
  paths: event_trigger.trigger_region
  pattern: ^$
  to: '{location}'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
  accepts: {pair: [europe-west1, ''], given: {location: europe-west1}}
  refuses: {pair: [us-central1, '']}

- id: google/function-egress
  kind: default
  types: google_cloudfunctions_function
  paths: vpc_connector_egress_settings
  value: PRIVATE_RANGES_ONLY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions/resource_cloudfunctions_function.go
  accepts: [PRIVATE_RANGES_ONLY, '']
  refuses: [ALL_TRAFFIC, '']

- id: google/build-variables-unread
  kind: blind-spot
  types: google_cloudfunctions_function
  paths: build_environment_variables
  versions: '>=4.0.0'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudfunctions/resource_cloudfunctions_function.go
  accepts: [{MODE: live}, {}]
  refuses: {at: environment_variables}

- id: google/granted-function
  kind: rewrite
  types:
    [google_cloudfunctions2_function_iam_member, google_cloudfunctions2_function_iam_binding,
     google_cloudfunctions2_function_iam_policy]
  paths: cloud_function
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/functions/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions2/iam_cloudfunctions2_function.go
  accepts: {pair: [projects/shop/locations/l/functions/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/functions/main, main]}

- id: google/granted-first-function
  kind: rewrite
  types:
    [google_cloudfunctions_function_iam_member, google_cloudfunctions_function_iam_binding,
     google_cloudfunctions_function_iam_policy]
  paths: cloud_function
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{region}/functions/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudfunctions/iam_cloudfunctions_function.go
  accepts: {pair: [projects/shop/locations/r/functions/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/locations/r/functions/main, main]}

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
