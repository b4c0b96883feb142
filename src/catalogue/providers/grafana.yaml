# Documents

- id: grafana/documents
  kind: spelling
  types: [grafana_dashboard, grafana_library_panel, grafana_data_source, grafana_data_source_config, grafana_rule_group]
  paths: [config_json, model_json, json_data_encoded, secure_json_data_encoded, rule.data.model]
  as: json
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_dashboard.go
  accepts: ['{"title":"a","uid":"b"}', '{ "uid": "b", "title": "a" }']
  refuses: ['{"panels":[{"title":"a"},{"title":"b"}]}', '{"panels":[{"title":"b"},{"title":"a"}]}']

- id: grafana/no-source-settings
  kind: default
  types: [grafana_data_source, grafana_data_source_config]
  paths: json_data_encoded
  value: '{}'
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_data_source.go
  accepts: ['{}', null]
  refuses: ['{"timeout":60}', null]

- id: grafana/saved-versions
  kind: churn
  types: [grafana_dashboard, grafana_library_panel]
  paths: [version, dashboard_ids]
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_dashboard.go
  accepts: [3, 4]
  refuses: { at: folder }

# Alert rules

- id: grafana/rule-durations
  kind: spelling
  types: [grafana_rule_group, grafana_notification_policy]
  paths: [rule.for, rule.keep_firing_for, '**.group_wait']
  as: duration
  advice: Write the duration as Grafana returns it.
  source: https://github.com/grafana/terraform-provider-grafana/issues/861
  accepts: [1h, 60m]
  refuses: [1h, 60s]

- id: grafana/rule-no-wait
  kind: default
  types: grafana_rule_group
  paths: [rule.for, rule.keep_firing_for]
  value: 0s
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_alerting_rule_group.go
  accepts: [0s, null]
  refuses: [5m, null]

- id: grafana/rule-no-data
  kind: default
  types: grafana_rule_group
  paths: rule.no_data_state
  value: NoData
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_alerting_rule_group.go
  accepts: [NoData, null]
  refuses: [OK, null]

- id: grafana/rule-on-error
  kind: default
  types: grafana_rule_group
  paths: rule.exec_err_state
  value: Alerting
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_alerting_rule_group.go
  accepts: [Alerting, null]
  refuses: [Error, null]

- id: grafana/query-interval
  kind: default
  types: grafana_rule_group
  paths: rule.data.model.intervalMs
  value: 1000
  fixedIn: 1.42.0
  source: https://github.com/grafana/terraform-provider-grafana/issues/948
  accepts: { pair: [1000, null], given: { rule: [{ data: [{ model: '{}' }] }] } }
  refuses: [60000, null]

- id: grafana/query-points
  kind: default
  types: grafana_rule_group
  paths: rule.data.model.maxDataPoints
  value: 43200
  fixedIn: 1.42.0
  source: https://github.com/grafana/terraform-provider-grafana/issues/948
  accepts: { pair: [43200, null], given: { rule: [{ data: [{ model: '{}' }] }] } }
  refuses: [100, null]

- id: grafana/rule-group-colon
  kind: crash
  types: grafana_rule_group
  error: 'does not match expected format\. Should be in the format: folderUID:title'
  versions: '>=2.15.0 <3.2.0'
  fixedIn: 3.2.0
  note: These versions cannot read the id of a group whose name holds a colon, nor one that an older version wrote with a semicolon.
  source: https://github.com/grafana/terraform-provider-grafana/issues/1535
  accepts: { error: 'id "a:b:c" does not match expected format. Should be in the format: folderUID:title' }
  refuses: { version: 3.2.0 }

# Notifications

- id: grafana/grouping
  kind: set
  types: [grafana_notification_policy, grafana_rule_group]
  paths: ['**.group_by', '**.mute_timings', '**.active_timings']
  source: https://github.com/prometheus/alertmanager/blob/main/dispatch/route.go
  accepts: [[alertname, team], [team, alertname]]
  refuses: [[alertname, team], [team]]

- id: grafana/matchers
  kind: set
  types: grafana_notification_policy
  paths: '**.matcher'
  fixedIn: 2.7.0
  source: https://github.com/grafana/terraform-provider-grafana/pull/1168
  accepts: { at: policy.matcher, pair: [[{ label: a }, { label: b }], [{ label: b }, { label: a }]] }
  refuses: { at: policy }

- id: grafana/route-order
  kind: ordered
  types: grafana_notification_policy
  paths: '**.policy'
  note: An alert goes to the first policy that matches it.
  source: https://github.com/prometheus/alertmanager/blob/main/dispatch/route.go
  accepts: [[{ contact_point: a }, { contact_point: b }], [{ contact_point: b }, { contact_point: a }]]
  refuses: { at: group_by }

- id: grafana/mute-intervals
  kind: set
  types: grafana_mute_timing
  paths: [intervals, intervals.times, intervals.weekdays, intervals.days_of_month, intervals.months, intervals.years]
  source: https://github.com/prometheus/alertmanager/blob/main/timeinterval/timeinterval.go
  accepts: { at: intervals.weekdays, pair: [[saturday, sunday], [sunday, saturday]] }
  refuses: [['monday:friday'], ['friday:monday']]

- id: grafana/mute-names
  kind: spelling
  types: grafana_mute_timing
  paths: [intervals.weekdays, intervals.months]
  as: case
  source: https://github.com/prometheus/alertmanager/blob/main/timeinterval/timeinterval.go
  accepts: [[monday], [Monday]]
  refuses: [[monday], [Sunday]]

- id: grafana/recipients
  kind: set
  types: grafana_contact_point
  paths: email.addresses
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_alerting_contact_point_notifiers.go
  accepts: [[a@example.com, b@example.com], [b@example.com, a@example.com]]
  refuses: [[a@example.com, b@example.com], [b@example.com]]

- id: grafana/notifier-uids
  kind: computed
  types: grafana_contact_point
  paths: '*.uid'
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_alerting_contact_point.go
  accepts: { at: email.uid }
  refuses: { at: email.subject }

- id: grafana/template-trimmed
  kind: spelling
  types: grafana_message_template
  paths: template
  as: trim
  fixedIn: 1.28.0
  source: https://github.com/grafana/terraform-provider-grafana/pull/611
  accepts: ['{{ define "a" }}b{{ end }}', "{{ define \"a\" }}b{{ end }}\n"]
  refuses: ['{{ define "a" }}b{{ end }}', '{{ define "a" }}b {{ end }}']

- id: grafana/route-trimmed
  kind: spelling
  types: grafana_oncall_route
  paths: routing_regex
  as: trim
  fixedIn: 3.25.8
  source: https://github.com/grafana/terraform-provider-grafana/pull/2241
  accepts: [us-east, "us-east\n"]
  refuses: [us-east, us- east]

# People and access

- id: grafana/team-members
  kind: set
  types: grafana_team
  paths: members
  fixedIn: 1.20.0
  source: https://github.com/grafana/terraform-provider-grafana/pull/385
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: grafana/logins
  kind: spelling
  types: grafana_user
  paths: [email, login]
  as: case
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_user.go
  accepts: [ann@example.com, Ann@example.com]
  refuses: { at: name }

- id: grafana/no-principal
  kind: default
  types: [grafana_folder_permission, grafana_dashboard_permission]
  paths: [permissions.team_id, permissions.user_id]
  value: '0'
  source: https://github.com/grafana/terraform-provider-grafana/pull/2689
  accepts: ['0', null]
  refuses: ['7', null]

- id: grafana/organisation-prefix
  kind: rewrite
  types:
    [grafana_dashboard, grafana_library_panel, grafana_dashboard_permission, grafana_folder_permission,
     grafana_data_source_permission, grafana_data_source_permission_item, grafana_service_account_permission,
     grafana_role_assignment_item]
  paths: [permissions.team_id, permissions.user_id, team_id, folder, folder_uid, datasource_uid]
  pattern: ^[^:]+$
  to: '{org_id}:$&'
  note: An id may start with its organisation's, which the provider takes off.
  source: https://github.com/grafana/terraform-provider-grafana/issues/2226
  accepts: {type: grafana_folder_permission, at: permissions.team_id, given: {org_id: '1'}, pair: ['12', '1:12']}
  refuses: {type: grafana_rule_group, at: folder_uid}

- id: grafana/access
  kind: guard
  types: [grafana_user, grafana_service_account, grafana_organization, grafana_cloud_access_policy, grafana_sso_settings]
  paths: [is_admin, role, is_disabled, admins, editors, viewers, scopes, realm, conditions, '*_settings']
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_organization.go
  accepts: [false, true]
  refuses: { at: name }

# Grafana Cloud

- id: grafana/check-compression
  kind: default
  types: grafana_synthetic_monitoring_check
  paths: settings.http.compression
  value: none
  advice: Leave `compression` out.
  source: https://github.com/grafana/terraform-provider-grafana/issues/2540
  accepts: ['', none]
  refuses: ['', gzip]

- id: grafana/pipeline-matchers
  kind: set
  types: grafana_fleet_management_pipeline
  paths: matchers
  fixedIn: 3.22.1
  source: https://github.com/grafana/terraform-provider-grafana/pull/2079
  accepts: [[a=1, b=2], [b=2, a=1]]
  refuses: [[a=1, b=2], [b=1, a=2]]

- id: grafana/origins
  kind: set
  types: grafana_frontend_o11y_app
  paths: allowed_origins
  fixedIn: 4.32.0
  source: https://github.com/grafana/terraform-provider-grafana/pull/2674
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: grafana/private-links
  kind: computed
  types: grafana_cloud_stack
  paths: '*_private_connectivity_info_*'
  fixedIn: 4.40.1
  source: https://github.com/grafana/terraform-provider-grafana/pull/2868
  accepts: {}
  refuses: { at: slug }

# Secrets, data and imports

- id: grafana/secrets
  kind: secret
  types: [grafana_contact_point, grafana_synthetic_monitoring_check]
  paths: [dingding.url, webhook.url, webhook.headers, settings.http.bearer_token]
  source: https://github.com/grafana/terraform-provider-grafana/pull/2303
  accepts: {}
  refuses: { at: name }

- id: grafana/data
  kind: holds-data
  types: grafana_cloud_stack
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/cloud/resource_cloud_stack.go
  accepts: {}
  refuses: { type: grafana_team }

- id: grafana/client-side
  kind: client-side
  types:
    - grafana_dashboard
    - grafana_folder
    - grafana_data_source
    - grafana_organization
    - grafana_user
    - grafana_team
  paths:
    - overwrite
    - message
    - prevent_destroy_if_not_empty
    - secure_json_data_encoded
    - http_headers
    - admin_user
    - create_users
    - password
    - ignore_externally_synced_members
  source: https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_data_source.go
  accepts: {}
  refuses: { at: folder }
