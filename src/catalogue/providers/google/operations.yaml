- id: google/dashboard-json
  kind: spelling
  types: google_monitoring_dashboard
  paths: dashboard_json
  as: json
  source: https://github.com/hashicorp/terraform-provider-google/issues/16173
  accepts: ['{"displayName":"a","gridLayout":{}}', '{ "gridLayout": {}, "displayName": "a" }']
  refuses: ['{"displayName":"a"}', '{"displayName":"b"}']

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

- id: google/dashboard-zero
  kind: default
  types: google_monitoring_dashboard
  paths: [dashboard_json.**.xPos, dashboard_json.**.yPos, dashboard_json.**.thresholds.value]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-google/issues/16173
  accepts: {at: dashboard_json, pair: ['{"tile":{"width":6}}', '{"tile":{"width":6,"xPos":0}}']}
  refuses: {pair: ['{"tile":{"width":6,"xPos":6}}', '{"tile":{"width":6,"xPos":0}}']}

- id: google/dashboard-own-keys
  kind: discarded
  types: google_monitoring_dashboard
  paths: [dashboard_json.etag, dashboard_json.name]
  note: The API adds its own `etag` and `name`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/monitoring/resource_monitoring_dashboard.go
  accepts: {at: dashboard_json, pair: ['{"a":1,"etag":"0c95"}', '{"a":1}']}
  refuses: {pair: ['{"a":1,"displayName":"a"}', '{"a":1}']}
