- id: cloudflare/token-policies-order
  kind: set
  types: [cloudflare_api_token, cloudflare_account_token]
  paths:
    - policies
    - policies.permission_groups
    - policy
    - policy.permission_groups
    - condition.request_ip.in
    - condition.request_ip.not_in
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5548
  accepts: [[{effect: allow}, {effect: deny}], [{effect: deny}, {effect: allow}]]
  refuses: [[{effect: allow}, {effect: deny}], [{effect: allow}, {effect: allow}]]

- id: cloudflare/token-resources
  kind: spelling
  types: [cloudflare_api_token, cloudflare_account_token]
  paths: policies.resources
  as: json
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/api_token.md
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: cloudflare/token-guard
  kind: guard
  types: [cloudflare_api_token, cloudflare_account_token, cloudflare_account_member]
  paths: [policies, policy, condition, roles, role_ids]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/api_token.md
  accepts: [[{effect: deny}], [{effect: allow}]]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/token-value
  kind: client-side
  types: [cloudflare_api_token, cloudflare_account_token]
  paths: value
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/api_token/model.go
  accepts: [s, null]
  refuses: {at: name}

- id: cloudflare/member-roles-order
  kind: set
  types: cloudflare_account_member
  paths: [roles, role_ids, policies, policies.permission_groups, policies.resource_groups]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/account_member/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/member-profile
  kind: churn
  types: cloudflare_account_member
  paths: user
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/account_member/schema.go
  accepts: [{first_name: a}, {first_name: b}]
  refuses: {at: email, pair: [a, b]}

- id: cloudflare/notification-order
  kind: set
  types: cloudflare_notification_policy
  paths:
    - filters.*
    - mechanisms.*
    - email_integration
    - webhooks_integration
    - pagerduty_integration
  fixedIn: 5.12.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/6316
  accepts: {at: filters.zones, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: cloudflare/bucket-location
  kind: spelling
  types: cloudflare_r2_bucket
  paths: location
  as: case
  fixedIn: 5.11.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/6211
  accepts: [WEUR, weur]
  refuses: [WEUR, eeur]

- id: cloudflare/bucket-jurisdiction
  kind: default
  types: cloudflare_r2_bucket
  paths: jurisdiction
  value: default
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/r2_bucket/schema.go
  accepts: [null, default]
  refuses: [null, eu]

- id: cloudflare/bucket-storage-class
  kind: default
  types: cloudflare_r2_bucket
  paths: storage_class
  value: Standard
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/r2_bucket/schema.go
  accepts: [null, Standard]
  refuses: [null, InfrequentAccess]

- id: cloudflare/database-size
  kind: churn
  types: cloudflare_d1_database
  paths: [file_size, num_tables, version]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/d1_database/schema.go
  accepts: [1, 2]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/database-location-hint
  kind: client-side
  types: cloudflare_d1_database
  paths: primary_location_hint
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/d1_database/schema.go
  accepts: [weur, null]
  refuses: {at: name}

- id: cloudflare/queue-users
  kind: churn
  types: cloudflare_queue
  paths: [consumers_total_count, producers_total_count, consumers, producers]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/queue/schema.go
  accepts: [1, 2]
  refuses: {at: queue_name, pair: [a, b]}

- id: cloudflare/worker-bindings-order
  kind: set
  types: [cloudflare_workers_script, cloudflare_worker_version]
  paths: bindings
  key: name
  fixedIn: 5.12.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/CHANGELOG.md
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: cloudflare/worker-flags-order
  kind: set
  types: [cloudflare_workers_script, cloudflare_worker_script]
  paths: compatibility_flags
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/workers_script/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/worker-status
  kind: churn
  types: cloudflare_workers_script
  paths:
    - etag
    - startup_time_ms
    - last_deployed_from
    - handlers
    - named_handlers
    - has_assets
    - has_modules
    - placement_status
    - placement.status
    - placement.last_analyzed_at
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/workers_script/schema.go
  accepts: {at: startup_time_ms, pair: [a, b]}
  refuses: {at: content}

- id: cloudflare/worker-settings-unread
  kind: blind-spot
  types: [cloudflare_worker_script, cloudflare_workers_script]
  paths: [compatibility_date, compatibility_flags, logpush]
  versions: '>=4.0.0 <5.0.0'
  note: Version 4 reads back only a script's content and bindings.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_workers_script.go
  accepts: [2026-01-01, 2026-01-01]
  refuses: {version: 5.0.0}

- id: cloudflare/worker-settings
  kind: client-side
  types: [cloudflare_worker_script, cloudflare_workers_script]
  paths: [compatibility_date, compatibility_flags, logpush, module]
  versions: '>=4.0.0 <5.0.0'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_workers_script.go
  accepts: [2026-01-01, null]
  refuses: {at: content}

- id: cloudflare/kv-metadata
  kind: spelling
  types: cloudflare_workers_kv
  paths: metadata
  as: json
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/workers_kv/schema.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: cloudflare/pages-deployments
  kind: churn
  types: cloudflare_pages_project
  paths:
    - latest_deployment
    - canonical_deployment
    - framework
    - framework_version
    - uses_functions
    - preview_script_name
    - production_script_name
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/pages_project/schema.go
  accepts: [{id: a}, {id: b}]
  refuses: {at: production_branch, pair: [a, b]}

- id: cloudflare/pages-domains
  kind: echo
  types: cloudflare_pages_project
  paths: domains
  versions: '>=5.0.0'
  child: cloudflare_pages_domain
  link: {project_name: name}
  member: name
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/pages_project/schema.go
  accepts:
    pair: [[], [example.com]]
    given: {name: site}
    state: [{type: cloudflare_pages_domain, values: {project_name: site, name: example.com}}]
  refuses: {pair: [[], [example.org]]}

- id: cloudflare/pages-domains-4
  kind: echo
  types: cloudflare_pages_project
  paths: domains
  versions: '>=4.0.0 <5.0.0'
  child: cloudflare_pages_domain
  link: {project_name: name}
  member: domain
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/pages_project/schema.go
  accepts:
    pair: [[], [example.com]]
    given: {name: site}
    state:
      - {type: cloudflare_pages_domain, values: {project_name: site, domain: example.com}}
  refuses: {pair: [[], [example.org]]}

- id: cloudflare/logpush-status
  kind: churn
  types: cloudflare_logpush_job
  paths: error_message
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/schema.go
  accepts: {at: error_message, pair: ['', timed out]}
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/logpush-filter
  kind: spelling
  types: cloudflare_logpush_job
  paths: filter
  as: json
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/logpush_job.md
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: cloudflare/logpush-destination
  kind: secret
  types: cloudflare_logpush_job
  paths: [destination_conf, ownership_challenge]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/schema.go
  accepts: [r2://logs?secret-access-key=one, r2://logs?secret-access-key=two]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/logpush-challenge
  kind: client-side
  types: cloudflare_logpush_job
  paths: ownership_challenge
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/logpush_job/model.go
  accepts: [a, null]
  refuses: {at: name}
