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

- id: cloudflare/workers-script-successor
  kind: successor
  types: cloudflare_workers_script
  of: cloudflare_worker_script
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/workers-route-successor
  kind: successor
  types: cloudflare_workers_route
  of: cloudflare_worker_route
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/no-store
  kind: holds-data
  types: cloudflare_workers_kv
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/workers_kv.md
  accepts: {}
  refuses: {type: cloudflare_workers_kv_namespace}

- id: cloudflare/observability-kept
  kind: default
  types: [cloudflare_worker, cloudflare_workers_script]
  paths: [observability.logs.persist, observability.traces.persist, observability.logs.invocation_logs]
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/worker/schema.go
  accepts: [null, true]
  refuses: [null, false]

- id: cloudflare/observability-sampling
  kind: default
  types: [cloudflare_worker, cloudflare_workers_script]
  paths:
    [observability.head_sampling_rate, observability.logs.head_sampling_rate, observability.traces.head_sampling_rate]
  value: 1
  # Logs and traces that name no rate may take the Worker's.
  when: [{path: observability.head_sampling_rate, is: [1, null]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/worker/schema.go
  accepts: [null, 1]
  refuses: {at: observability.logs.head_sampling_rate, given: {observability: {head_sampling_rate: 0.1}}}

- id: cloudflare/pages-pinned-date
  kind: default
  types: cloudflare_pages_project
  paths: deployment_configs.*.always_use_latest_compatibility_date
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/pages_project/schema.go
  accepts: [null, false]
  refuses: [null, true]
