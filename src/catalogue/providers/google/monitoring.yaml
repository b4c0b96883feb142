- id: google/promql-interval
  kind: default
  types: google_monitoring_alert_policy
  paths: conditions.condition_prometheus_query_language.evaluation_interval
  value: 30s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/monitoring/resource_monitoring_alert_policy.go
  accepts: [30s, '']
  refuses: [60s, '']

- id: google/dashboard-list-crash
  kind: crash
  types: google_monitoring_dashboard
  error: removeComputedKeys
  versions: '>=5.0.0 <5.11.0'
  fixedIn: 5.11.0
  note: This provider is known to panic when a list in the dashboard gets shorter.
  advice: Upgrade the google provider to 5.11.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/16792
  accepts: {error: removeComputedKeys}
  refuses: {version: 5.11.0}

- id: google/metrics-scope-prefix
  kind: rewrite
  types: google_monitoring_monitored_project
  paths: metrics_scope
  pattern: ^locations/global/metricsScopes/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/monitoring/resource_monitoring_monitored_project.go
  accepts: [shop, locations/global/metricsScopes/shop]
  refuses: [shop, locations/global/metricsScopes/media]

# An empty object can choose a widget's kind (`blank`, `logsPanel`), so only lists, maps and text are named.
- id: google/dashboard-empty
  kind: empty
  types: google_monitoring_dashboard
  paths:
    [dashboard_json.labels, dashboard_json.dashboardFilters, dashboard_json.**.breakdowns, dashboard_json.**.dimensions,
     dashboard_json.**.measures, dashboard_json.**.thresholds, dashboard_json.**.groupByFields,
     dashboard_json.**.resourceNames, dashboard_json.**.columnSettings, dashboard_json.**.policyNames,
     dashboard_json.**.monitoredResources, dashboard_json.**.title, dashboard_json.**.label,
     dashboard_json.**.legendTemplate, dashboard_json.**.unitOverride, dashboard_json.**.filter, dashboard_json.**.id,
     dashboard_json.**.subtitle, dashboard_json.**.templateVariable, dashboard_json.**.stringValue]
  note: The API leaves empty lists and text out of a dashboard.
  source: https://github.com/hashicorp/terraform-provider-google/issues/16173
  accepts: {at: dashboard_json, pair: ['{"a":1}', '{"a":1,"dashboardFilters":[]}']}
  refuses: {pair: ['{"widget":{"title":"a"}}', '{"widget":{"title":"a","blank":{}}}']}

- id: google/dashboard-labels
  kind: verbatim
  types: google_monitoring_dashboard
  paths: [dashboard_json.**.labels, dashboard_json.**.userLabels]
  source: https://github.com/hashicorp/terraform-provider-google/issues/16173
  accepts: {at: dashboard_json.labels.weight, pair: ['1', '1.0'], given: {dashboard_json: '{}'}}
  refuses: {at: dashboard_json.rowLayout.weight}

- id: google/dashboard-zero
  kind: default
  types: google_monitoring_dashboard
  paths: [dashboard_json.**.xPos, dashboard_json.**.yPos, dashboard_json.**.thresholds.value]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-google/issues/16173
  accepts: {at: dashboard_json, pair: ['{"tile":{"width":6}}', '{"tile":{"width":6,"xPos":0}}']}
  refuses: {pair: ['{"tile":{"width":6,"xPos":6}}', '{"tile":{"width":6,"xPos":0}}']}

- id: google/dashboard-own-keys
  kind: added
  types: google_monitoring_dashboard
  paths: [dashboard_json.etag, dashboard_json.name]
  note: The API adds its own `etag` and `name`.
  pattern: '^(?:[0-9a-f]+|projects/[^/]+/dashboards/[^/]+)$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/monitoring/resource_monitoring_dashboard.go
  accepts: {at: dashboard_json, pair: ['{"a":1,"etag":"0c95"}', '{"a":1}']}
  refuses: {pair: ['{"a":1,"displayName":"a"}', '{"a":1}']}

- id: google/dashboard-axis
  kind: default
  types: google_monitoring_dashboard
  paths: dashboard_json.**.dataSets.targetAxis
  value: Y1
  source: https://github.com/hashicorp/terraform-provider-google/issues/16173
  accepts: {at: dashboard_json, pair: ['{"dataSets":[{"a":1,"targetAxis":"Y1"}]}', '{"dataSets":[{"a":1}]}']}
  refuses: {pair: ['{"dataSets":[{"a":1,"targetAxis":"Y2"}]}', '{"dataSets":[{"a":1}]}']}

- id: google/dashboard-numbers
  kind: spelling
  types: google_monitoring_dashboard
  paths: [dashboard_json.**.columns, dashboard_json.**.weight]
  as: stringified
  note: The API returns a 64-bit number as text.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/monitoring/resource_monitoring_dashboard.go
  accepts: {at: dashboard_json, pair: ['{"gridLayout":{"columns":"2"}}', '{"gridLayout":{"columns":2}}']}
  refuses: {pair: ['{"gridLayout":{"columns":"2"}}', '{"gridLayout":{"columns":3}}']}

- id: google/dashboard-periods
  kind: spelling
  types: google_monitoring_dashboard
  paths: [dashboard_json.**.alignmentPeriod, dashboard_json.**.minAlignmentPeriod, dashboard_json.**.timeshiftDuration]
  as: duration
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/monitoring/resource_monitoring_dashboard.go
  accepts: {at: dashboard_json, pair: ['{"alignmentPeriod":"60s"}', '{"alignmentPeriod":"60.0s"}']}
  refuses: {pair: ['{"alignmentPeriod":"60s"}', '{"alignmentPeriod":"600s"}']}

- id: google/no-reducer
  kind: default
  types: [google_monitoring_alert_policy, google_monitoring_dashboard]
  paths:
    [conditions.*.aggregations.cross_series_reducer, conditions.*.denominator_aggregations.cross_series_reducer,
     dashboard_json.**.crossSeriesReducer]
  value: REDUCE_NONE
  source: https://github.com/hashicorp/terraform-provider-google/pull/12741
  accepts: {at: conditions.condition_threshold.aggregations.cross_series_reducer, pair: ['', REDUCE_NONE]}
  refuses: {pair: ['', REDUCE_SUM]}

- id: google/no-aligner
  kind: default
  types: [google_monitoring_alert_policy, google_monitoring_dashboard]
  paths:
    [conditions.*.aggregations.per_series_aligner, conditions.*.denominator_aggregations.per_series_aligner,
     dashboard_json.**.perSeriesAligner]
  value: ALIGN_NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/monitoring_alert_policy.html.markdown
  accepts: {at: conditions.condition_threshold.aggregations.per_series_aligner, pair: ['', ALIGN_NONE]}
  refuses: {pair: ['', ALIGN_RATE]}

- id: google/alert-sets
  kind: set
  types: [google_monitoring_alert_policy, google_monitoring_uptime_check_config]
  paths:
    [notification_channels, conditions.*.aggregations.group_by_fields, selected_regions,
     http_check.accepted_response_status_codes]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/monitoring_alert_policy.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: conditions.condition_threshold.aggregations}

- id: google/uptime-path
  kind: rewrite
  types: google_monitoring_uptime_check_config
  paths: http_check.path
  pattern: ^/(?!/)
  to: ''
  fixedIn: 4.16.0
  note: The API puts a `/` in front of a path that has none.
  source: https://github.com/hashicorp/terraform-provider-google/pull/11301
  accepts: [/health, health]
  refuses: [/health, health/]

- id: google/uptime-project
  kind: added
  types: google_monitoring_uptime_check_config
  paths: monitored_resource.labels
  pattern: ^project_id$
  # For any other type, the label says in which project the monitored resource lies.
  when: [{path: ./type, is: [uptime_url]}]
  fixedIn: 5.31.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/18174
  accepts:
    pair: [{host: example.com, project_id: shop}, {host: example.com}]
    given: {monitored_resource: [{type: uptime_url}]}
  refuses: [{host: example.com, zone: b}, {host: example.com}]

- id: google/channel-secrets
  kind: secret
  types: google_monitoring_notification_channel
  paths: [labels.auth_token, labels.service_key, labels.url]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/monitoring_notification_channel.html.markdown
  accepts: {pair: [first-value, second-value]}
  refuses: {at: labels.channel_name}
