- id: azurerm/no-long-term-backups
  kind: default
  types: [azurerm_mssql_database, azurerm_mssql_managed_database]
  paths: long_term_retention_policy.*_retention
  value: PT0S
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_database.html.markdown
  accepts: {at: long_term_retention_policy.yearly_retention, pair: [PT0S, null]}
  refuses: {pair: [P1Y, null]}

- id: azurerm/sql-key
  kind: echo
  types: azurerm_mssql_server
  paths: transparent_data_encryption_key_vault_key_id
  child: azurerm_mssql_server_transparent_data_encryption
  link: {server_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server_transparent_data_encryption.html.markdown
  accepts:
    pair: ['', a]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_mssql_server_transparent_data_encryption, values: {server_id: main}}]
  refuses: {state: []}

- id: azurerm/generated-administrator
  kind: invented
  types: azurerm_mssql_managed_instance
  paths: administrator_login
  versions: <4.38.0
  fixedIn: 4.38.0
  when:
    - {path: administrator_login, side: after, empty: true}
    - {path: azure_active_directory_administrator.azuread_authentication_only_enabled, is: [true]}
  note: With Entra authentication only, Azure makes up a login, which this provider then tries to remove.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/30263
  accepts:
    pair: [CloudSA1a2b3c4d, null]
    version: 4.37.0
    given: {azure_active_directory_administrator: [{azuread_authentication_only_enabled: true}]}
  refuses: {pair: [CloudSA1a2b3c4d, admin]}

- id: azurerm/sql-login-crash
  kind: crash
  types: azurerm_mssql_server
  error: mssql/mssql_server_resource\.go
  versions: '>=4.21.0 <4.22.0'
  fixedIn: 4.22.0
  note: This provider is known to panic while planning a server whose administrator_login is not yet known.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28949
  accepts: {error: mssql/mssql_server_resource.go}
  refuses: {version: 4.22.0}

- id: azurerm/threat-words
  kind: spelling
  types: [azurerm_mssql_database, azurerm_mssql_elasticpool]
  paths:
    [threat_detection_policy.state, threat_detection_policy.disabled_alerts,
     threat_detection_policy.email_account_admins, sku.family]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/mssql/mssql_database_resource.go
  accepts: [Enabled, enabled]
  refuses: [Enabled, Disabled]

- id: azurerm/sql-server-successor
  kind: successor
  types: azurerm_mssql_server
  of: azurerm_sql_server
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/sql-database-successor
  kind: successor
  types: azurerm_mssql_database
  of: azurerm_sql_database
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/sql-firewall-rule-successor
  kind: successor
  types: azurerm_mssql_firewall_rule
  of: azurerm_sql_firewall_rule
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/sql-network-rule-successor
  kind: successor
  types: azurerm_mssql_virtual_network_rule
  of: azurerm_sql_virtual_network_rule
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/instance-schedules
  kind: set
  types: azurerm_mssql_managed_instance_start_stop_schedule
  paths: schedule
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32340
  accepts: [[{start_day: Monday}, {start_day: Friday}], [{start_day: Friday}, {start_day: Monday}]]
  refuses: [[{start_day: Monday}, {start_day: Friday}], [{start_day: Monday}]]

- id: azurerm/audited-actions
  kind: set
  types:
    [azurerm_mssql_server_extended_auditing_policy, azurerm_mssql_server_vulnerability_assessment,
     azurerm_mssql_managed_instance_vulnerability_assessment]
  paths: [audit_actions_and_groups, recurring_scans.emails]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/mssql_server_extended_auditing_policy.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
