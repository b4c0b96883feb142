- id: google/scheduler-own-headers
  kind: added
  types: google_cloud_scheduler_job
  paths: [http_target.headers, app_engine_http_target.headers]
  pattern: ^(?:X-Google-|X-AppEngine-|Content-Length$)
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go
  accepts: [{a: b, Content-Length: '2'}, {a: b}]
  refuses: [{a: b, X-Token: '2'}, {a: b}]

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
