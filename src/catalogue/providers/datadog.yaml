# Monitors

- id: datadog/metric-alert
  kind: synonyms
  types: [datadog_monitor, datadog_monitor_json]
  paths: [type, monitor.type]
  groups: [[query alert, metric alert]]
  note: Datadog chooses between the two by the query.
  advice: Write the type that Datadog returns.
  source: https://github.com/DataDog/terraform-provider-datadog/issues/1100
  accepts: [query alert, metric alert]
  refuses: [query alert, log alert]

- id: datadog/check-thresholds
  kind: discarded
  types: datadog_monitor
  paths: [monitor_thresholds.ok, monitor_thresholds.unknown, thresholds.ok, thresholds.unknown]
  when: [{ path: type, isNot: [service check, null] }]
  fixedIn: 3.15.0
  note: Only a service check has this threshold.
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1529
  accepts: { pair: ['', '0'], given: { type: event-v2 alert } }
  refuses: { given: { type: service check } }

- id: datadog/threshold-numbers
  kind: spelling
  types: datadog_monitor
  paths: [monitor_thresholds.*, thresholds.*]
  as: number
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor.go
  accepts: { at: monitor_thresholds.critical, pair: ['90', '90.0'] }
  refuses: ['90', '0.90']

- id: datadog/no-data-timeframe
  kind: discarded
  types: datadog_monitor
  paths: no_data_timeframe
  when: [{ path: notify_no_data, is: [false] }, { path: on_missing_data, empty: true }]
  fixedIn: 2.6.0
  source: https://github.com/DataDog/terraform-provider-datadog/issues/383
  accepts: { pair: [0, 10], given: { notify_no_data: false } }
  refuses: { given: { notify_no_data: true } }

- id: datadog/trimmed
  kind: spelling
  types: [datadog_monitor, datadog_monitor_json, datadog_downtime, datadog_service_level_objective]
  paths:
    - message
    - escalation_message
    - query
    - query.numerator
    - query.denominator
    - description
    - monitor.name
    - monitor.message
  as: trim
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1291
  accepts: [Disk full, "Disk full\n"]
  refuses: [Disk full, "Disk\nfull"]

- id: datadog/monitor-name
  kind: spelling
  types: datadog_monitor
  paths: name
  as: trim
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1291
  accepts: [Disk full, 'Disk full ']
  refuses: [Disk full, disk full]

- id: datadog/preset
  kind: default
  types: [datadog_monitor, datadog_monitor_json]
  paths: [notification_preset_name, monitor.options.notification_preset_name]
  value: show_all
  source: https://github.com/DataDog/datadog-api-client-go/blob/master/api/datadogV1/model_monitor_options.go
  accepts: [show_all, null]
  refuses: [hide_all, null]

- id: datadog/published
  kind: default
  types: datadog_monitor
  paths: draft_status
  value: published
  source: https://github.com/DataDog/terraform-provider-datadog/issues/3496
  accepts: [null, published]
  refuses: [null, draft]

# Documents

- id: datadog/json
  kind: spelling
  types: [datadog_monitor_json, datadog_dashboard_json]
  paths: [monitor, dashboard]
  as: json
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor_json.go
  accepts: ['{"name":"a","priority":1}', '{ "priority": 1, "name": "a" }']
  refuses: ['{"name":"a","priority":1}', '{"name":"a","priority":2}']

- id: datadog/json-off
  kind: default
  types: [datadog_monitor_json, datadog_dashboard_json]
  paths:
    - monitor.options.notify_audit
    - monitor.options.notify_no_data
    - monitor.options.enable_logs_sample
    - monitor.options.groupby_simple_monitor
    - dashboard.is_read_only
    - dashboard.pause_auto_refresh
  value: false
  source: https://github.com/DataDog/datadog-api-client-go/blob/master/api/datadogV1/model_monitor_options.go
  accepts: { pair: [false, null], given: &monitor { monitor: '{}' } }
  refuses: [true, null]

- id: datadog/json-tags-in-title
  kind: default
  types: datadog_monitor_json
  paths: monitor.options.include_tags
  value: true
  source: https://github.com/DataDog/datadog-api-client-go/blob/master/api/datadogV1/model_monitor_options.go
  accepts: { pair: [true, null], given: *monitor }
  refuses: [false, null]

- id: datadog/json-host-delay
  kind: default
  types: datadog_monitor_json
  paths: monitor.options.new_host_delay
  value: 300
  source: https://github.com/DataDog/datadog-api-client-go/blob/master/api/datadogV1/model_monitor_options.go
  accepts: { pair: [300, null], given: *monitor }
  refuses: [0, null]

- id: datadog/json-empty
  kind: empty
  types: [datadog_monitor_json, datadog_dashboard_json]
  paths:
    - monitor.priority
    - monitor.tags
    - monitor.restricted_roles
    - monitor.options.escalation_message
    - monitor.options.restriction_query
    - dashboard.description
    - dashboard.notify_list
    - dashboard.tags
    - dashboard.template_variables
    - dashboard.template_variable_presets
  source: https://github.com/DataDog/terraform-provider-datadog/issues/1739
  accepts: { at: monitor.tags, pair: [[], null], given: *monitor }
  refuses: [[a], null]

- id: datadog/widget-ids
  kind: discarded
  types: datadog_dashboard_json
  paths: [dashboard.widgets.id, dashboard.widgets.definition.widgets.id]
  versions: '<2.26.0'
  fixedIn: 2.26.0
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1028
  accepts: { pair: [1, 2], given: { dashboard: '{}' } }
  refuses: { at: dashboard.widgets.definition.title }

- id: datadog/log-order
  kind: ordered
  types: [datadog_logs_custom_pipeline, datadog_logs_index, datadog_logs_*_order]
  paths: [processor, exclusion_filter, indexes, pipelines]
  note: Logs pass through these in order.
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/logs_index_order.md
  accepts: [[a, b], [b, a]]
  refuses: { at: tags }

- id: datadog/service-definition
  kind: spelling
  types: datadog_service_definition_yaml
  paths: service_definition
  as: yaml
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_service_definition_yaml.go
  accepts: ["dd-service: a\nteam: b\n", "team: b\ndd-service: a\n"]
  refuses: ["dd-service: a\nteam: b\n", "team: a\ndd-service: b\n"]

- id: datadog/service-definition-empty
  kind: empty
  types: datadog_service_definition_yaml
  paths:
    [service_definition.ci-pipeline-fingerprints, service_definition.tags, service_definition.contacts,
     service_definition.repos, service_definition.docs, service_definition.links, service_definition.team,
     service_definition.extensions, service_definition.integrations]
  source: https://github.com/DataDog/terraform-provider-datadog/issues/2117
  accepts: {given: {service_definition: '{"dd-service":"a"}'}, pair: [[], null]}
  refuses: {pair: [[b], null]}

- id: datadog/service-definition-lists
  kind: set
  types: datadog_service_definition_yaml
  paths:
    [service_definition.contacts, service_definition.repos, service_definition.docs, service_definition.links,
     service_definition.ci-pipeline-fingerprints]
  source: https://github.com/DataDog/terraform-provider-datadog/blob/master/datadog/resource_datadog_service_definition_yaml.go
  accepts: {given: {service_definition: '{"dd-service":"a"}'}, pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]]}
  refuses: {pair: [[{name: a}, {name: b}], [{name: b}, {name: c}]]}

# Order

- id: datadog/tags
  kind: set
  types:
    - datadog_synthetics_test
    - datadog_synthetics_global_variable
    - datadog_synthetics_private_location
    - datadog_monitor
    - datadog_monitor_json
    - datadog_dashboard
    - datadog_dashboard_json
    - datadog_service_definition_yaml
  paths: [tags, monitor.tags, dashboard.tags, service_definition.tags]
  source: https://github.com/DataDog/terraform-provider-datadog/pull/214
  accepts: [['env:a', 'team:b'], ['team:b', 'env:a']]
  refuses: [['env:a', 'team:b'], ['team:a', 'env:b']]

- id: datadog/notify-list
  kind: set
  types: [datadog_dashboard, datadog_dashboard_json]
  paths: [notify_list, dashboard.notify_list]
  fixedIn: 3.7.0
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1295
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: datadog/excluded-regions
  kind: set
  types: datadog_integration_aws
  paths: excluded_regions
  fixedIn: 3.19.0
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1656
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: datadog/log-metric-groups
  kind: set
  types: datadog_logs_metric
  paths: group_by
  fixedIn: 3.24.1
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1896
  accepts: [[{ path: a }, { path: b }], [{ path: b }, { path: a }]]
  refuses: [[{ path: a }, { path: b }], [{ path: b }, { path: c }]]

- id: datadog/span-metric-groups
  kind: set
  types: datadog_spans_metric
  paths: group_by
  fixedIn: 3.27.0
  source: https://github.com/DataDog/terraform-provider-datadog/pull/1972
  accepts: [[{ path: a }, { path: b }], [{ path: b }, { path: a }]]
  refuses: [[{ path: a }, { path: b }], [{ path: b }, { path: c }]]

- id: datadog/samplings
  kind: set
  types: datadog_sensitive_data_scanner_group
  paths: samplings
  fixedIn: 4.14.0
  source: https://github.com/DataDog/terraform-provider-datadog/pull/3881
  accepts: [[{ product: logs }, { product: rum }], [{ product: rum }, { product: logs }]]
  refuses: [[{ product: logs }, { product: rum }], [{ product: rum }]]

- id: datadog/unordered
  kind: set
  types: [datadog_synthetics_test, datadog_downtime]
  paths: [device_ids, scope, recurrence.week_days]
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/synthetics_test.md
  accepts: [[a, b], [b, a]]
  refuses: { at: browser_step }

# Synthetic tests

- id: datadog/test-subtype
  kind: default
  types: datadog_synthetics_test
  paths: subtype
  when: [{ path: type, is: [api] }]
  value: http
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_synthetics_test_.go
  accepts: { pair: [http, null], given: { type: api } }
  refuses: [ssl, null]

- id: datadog/test-renotify
  kind: default
  types: datadog_synthetics_test
  paths: options_list.monitor_options
  value: [{ renotify_interval: 0 }]
  fixedIn: 3.41.0
  source: https://github.com/DataDog/terraform-provider-datadog/pull/2457
  accepts: [[{ renotify_interval: 0 }], []]
  refuses: [[{ renotify_interval: 60 }], []]

- id: datadog/test-requests
  kind: verbatim
  types: datadog_synthetics_test
  paths: ['**.request_headers', '**.request_query', '**.request_metadata']
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/synthetics_test.md
  accepts: { at: request_query.timeout, pair: [1m, 60s] }
  refuses: { at: timeout }

- id: datadog/test-unknown-locations
  kind: crash
  types: datadog_synthetics_test
  error: locations must not be empty for synthetics
  versions: '>=3.75.0'
  note: Since 3.75.0 the provider says this also of locations that are not yet known.
  advice: Create or read the locations in an earlier apply.
  source: https://github.com/DataDog/terraform-provider-datadog/issues/3273
  accepts: { error: locations must not be empty for synthetics API and browser tests }
  refuses: { version: 3.74.0 }

- id: datadog/unparsed-element
  kind: crash
  types: datadog_*
  error: contains unparsed element
  note: Datadog returned a value that this version of the provider does not know.
  advice: Try another version of the provider.
  source: https://github.com/DataDog/terraform-provider-datadog/issues/2564
  accepts: { error: 'object contains unparsed element: map[]' }
  refuses: { error: 403 Forbidden }

# Drift

- id: datadog/counters
  kind: churn
  types: [datadog_role, datadog_team, datadog_user, datadog_downtime]
  paths: [user_count, link_count, verified, active, active_child_id]
  source: https://github.com/DataDog/terraform-provider-datadog/pull/3640
  accepts: [3, 4]
  refuses: { at: name }

- id: datadog/derived
  kind: computed
  types: [datadog_service_level_objective, datadog_role]
  paths: [thresholds.target_display, thresholds.warning_display, permission.name]
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_service_level_objective.go
  accepts: {}
  refuses: { at: thresholds.target }

- id: datadog/user-roles
  kind: echo
  types: datadog_user
  paths: roles
  child: datadog_user_role
  link: { user_id: id }
  member: role_id
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/user_role.md
  accepts:
    pair: [[], [a]]
    given: { id: u }
    state: [{ type: datadog_user_role, values: { user_id: u, role_id: a } }]
  refuses: { pair: [[], [b]] }

- id: datadog/listed-dashboards
  kind: echo
  types: datadog_dashboard_list
  paths: dash_item
  child: [datadog_dashboard, datadog_dashboard_json]
  link: { dashboard_lists: id }
  member: { dash_id: id }
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/dashboard.md
  accepts:
    pair: [[], [{ dash_id: a }]]
    given: { id: '7' }
    state: [{ type: datadog_dashboard, values: { id: a, dashboard_lists: [7] } }]
  refuses: { pair: [[], [{ dash_id: b }]] }

- id: datadog/access
  kind: guard
  types: datadog_*
  paths: [restricted_roles, permission, bindings, scopes]
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/restriction_policy.md
  accepts: [[a], [b]]
  refuses: { at: locations }

# Secrets, data and imports

- id: datadog/secrets
  kind: secret
  types: [datadog_webhook, datadog_integration_fastly_account]
  paths: [custom_headers, api_key]
  source: https://github.com/DataDog/terraform-provider-datadog/pull/3676
  accepts: {}
  refuses: { at: name }

- id: datadog/test-credentials
  kind: secret
  types: datadog_synthetics_test
  paths: ['**.request_headers.*uthorization', '**.request_headers.*ookie', '**.request_headers.*-key', '**.request_headers.*-Key', '**.request_headers.*-KEY']
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/synthetics_test.md
  accepts: { at: request_headers.Authorization }
  refuses: { at: request_headers.Accept }

- id: datadog/data
  kind: holds-data
  types: datadog_logs_index
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_logs_index.go
  accepts: {}
  refuses: { type: datadog_logs_metric }

- id: datadog/client-side
  kind: client-side
  types: datadog_*
  paths: [validate, send_user_invitation, dashboard_lists, dashboard_lists_removed, service_key, client_secret]
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor.go
  accepts: {}
  refuses: { at: query }

# It names a bucket of yours, which stays.
- id: datadog/no-store
  kind: holds-data
  types: datadog_logs_archive
  value: false
  source: https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/docs/resources/logs_archive.md
  accepts: {}
  refuses: {type: datadog_logs_index}
