# Known faults of the provider.

- id: azurerm/web-test-kind-lost
  kind: lost
  types: azurerm_application_insights_web_test
  paths: kind
  note: After an edit in the portal, Azure stops returning the kind of a web test, which is required and cannot change.
  advice: Add kind to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8356
  accepts: ['', ping]
  refuses: [multistep, ping]

- id: azurerm/compute-public-ip-lost
  kind: lost
  types: azurerm_machine_learning_compute_instance
  paths: node_public_ip_enabled
  versions: <4.67.0
  fixedIn: 4.67.0
  note: This provider reads the setting as false whenever the instance has no public address at that moment.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31725
  accepts: {pair: [false, true], version: 4.66.0}
  refuses: {version: 4.67.0}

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

- id: azurerm/generated-infrastructure-group
  kind: invented
  types: azurerm_container_app_environment
  paths: infrastructure_resource_group_name
  pattern: ^ME_
  versions: <3.116.0
  fixedIn: 3.116.0
  when: [{path: infrastructure_resource_group_name, side: after, empty: true}]
  note: Azure names the group itself when none is given, and this provider then tries to remove the name.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27007
  accepts: {pair: [ME_apps_shop_westeurope, null], version: 3.115.0}
  refuses: {pair: [ME_apps_shop_westeurope, infrastructure]}

- id: azurerm/managed-certificate-bound
  kind: invented
  types: azurerm_container_app_custom_domain
  paths: [container_app_environment_certificate_id, certificate_binding_type]
  pattern: /managedCertificates/|^(?:SniEnabled|Disabled|Auto)$
  when:
    - {path: container_app_environment_certificate_id, side: after, empty: true}
    - {path: certificate_binding_type, side: after, empty: true}
  note: Azure fills these in later when it binds a managed certificate.
  advice: Add both attributes to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app_custom_domain.html.markdown
  accepts: [/subscriptions/0a/managedEnvironments/apps/managedCertificates/shop, null]
  refuses: [/subscriptions/0a/managedEnvironments/apps/certificates/shop, null]

- id: azurerm/vault-dates-unread
  kind: blind-spot
  types: [azurerm_key_vault_secret, azurerm_key_vault_key]
  paths: [expiration_date, not_before_date]
  versions: <4.55.0
  fixedIn: 4.55.0
  note: When the date is removed outside Terraform, this provider keeps the old one in the state.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31192
  accepts: {pair: ['2031-01-01T00:00:00Z', ''], version: 4.54.0}
  refuses: {version: 4.55.0}

- id: azurerm/disk-opening-unread
  kind: blind-spot
  types: azurerm_managed_disk
  paths: network_access_policy
  versions: <4.22.0
  fixedIn: 4.22.0
  when: [{path: network_access_policy, isNot: [AllowAll]}]
  note: When a disk is opened to all networks outside Terraform, this provider keeps the old policy in the state.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28934
  accepts: {pair: [DenyAll, AllowAll], version: 4.21.0}
  refuses: {version: 4.22.0}

- id: azurerm/api-definition-unread
  kind: blind-spot
  types: azurerm_api_management_api
  paths: import
  note: The definition is sent only when this block changes, and is never compared with the API's operations.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_api_resource.go
  accepts: [[{content_format: openapi}], []]
  refuses: {at: path}

- id: azurerm/named-secret-unread
  kind: blind-spot
  types: azurerm_api_management_named_value
  paths: value
  when: [{path: secret, is: [true]}]
  note: The provider does not read back a named value that is secret.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_named_value_resource.go
  accepts: {given: {secret: true}}
  refuses: {given: {secret: false}}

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

- id: azurerm/cosmos-upgrade-crash
  kind: crash
  types: azurerm_cosmosdb_account
  error: migration/cosmosdb_account\.go
  versions: '>=4.0.0 <4.2.0'
  fixedIn: 4.2.0
  note: This provider is known to panic when it upgrades the state of an account that has no ip_range_filter.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27302
  accepts: {error: migration/cosmosdb_account.go}
  refuses: {version: 4.2.0}

- id: azurerm/function-permissions-crash
  kind: crash
  types: azurerm_linux_function_app
  error: appservice/linux_function_app_resource\.go
  versions: '>=4.0.0 <4.57.0'
  fixedIn: 4.57.0
  note: This provider is known to panic when it may not read the app's publishing policies.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31344
  accepts: {error: appservice/linux_function_app_resource.go}
  refuses: {version: 4.57.0}

- id: azurerm/event-range-crash
  kind: crash
  types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  error: eventgrid/event_subscription_funcs\.go
  versions: '>=4.0.0 <4.12.0'
  fixedIn: 4.12.0
  note: This provider is known to panic when it reads an advanced_filter with a range of numbers.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28110
  accepts: {error: eventgrid/event_subscription_funcs.go}
  refuses: {version: 4.12.0}

- id: azurerm/environment-workspace-crash
  kind: crash
  types: azurerm_container_app_environment
  error: containerapps/container_app_environment_resource\.go
  versions: '>=4.0.0 <4.38.0'
  fixedIn: 4.38.0
  note: This provider is known to panic when the Log Analytics workspace is in another subscription.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/29829
  accepts: {error: containerapps/container_app_environment_resource.go}
  refuses: {version: 4.38.0}

- id: azurerm/foundry-vault-crash
  kind: crash
  types: azurerm_ai_foundry
  error: machinelearning/ai_foundry_resource\.go
  versions: '>=4.0.0 <4.38.0'
  fixedIn: 4.38.0
  note: This provider is known to panic on a hub that has no key vault.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/30252
  accepts: {error: machinelearning/ai_foundry_resource.go}
  refuses: {version: 4.38.0}

- id: azurerm/dbfs-key-crash
  kind: crash
  types: azurerm_databricks_workspace_root_dbfs_customer_managed_key
  error: databricks/databricks_workspace_root_dbfs_customer_managed_key_resource\.go
  versions: '>=4.0.0 <4.56.0'
  fixedIn: 4.56.0
  note: This provider is known to panic when the key was removed from the workspace outside Terraform.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31336
  accepts: {error: databricks/databricks_workspace_root_dbfs_customer_managed_key_resource.go}
  refuses: {version: 4.56.0}

- id: azurerm/storage-gone-crash
  kind: crash
  types: [azurerm_storage_account_queue_properties, azurerm_storage_account_static_website]
  error: storage/storage_account_(?:queue_properties|static_website)_data_plane_resource\.go
  versions: '>=4.0.0 <4.25.0'
  fixedIn: 4.25.0
  note: This provider is known to panic when the storage account was deleted outside Terraform.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28371
  accepts: {error: storage/storage_account_queue_properties_data_plane_resource.go}
  refuses: {version: 4.25.0}

- id: azurerm/role-policy-crash
  kind: crash
  types: azurerm_role_management_policy
  error: authorization/role_management_policy(?:_resource)?\.go
  versions: '>=4.0.0 <4.8.0'
  fixedIn: 4.8.0
  note: This provider is known to panic when it reads the rules of some policies.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27731
  accepts: {error: authorization/role_management_policy_resource.go}
  refuses: {version: 4.8.0}

- id: azurerm/windows-slot-upgrade-crash
  kind: crash
  types: azurerm_windows_function_app_slot
  error: migration/windows_function_app_slot\.go
  versions: '>=3.88.0 <4.8.0'
  fixedIn: 4.8.0
  note: This provider is known to panic when it upgrades an older state.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27700
  accepts: {error: migration/windows_function_app_slot.go}
  refuses: {version: 4.8.0}

- id: azurerm/linux-slot-upgrade-crash
  kind: crash
  types: azurerm_linux_function_app_slot
  error: migration/linux_function_app_slot\.go
  versions: '>=3.88.0 <3.105.0'
  fixedIn: 3.105.0
  note: This provider is known to panic when it upgrades a state from before 3.88.0.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/25838
  accepts: {error: migration/linux_function_app_slot.go}
  refuses: {version: 3.105.0}

- id: azurerm/web-slot-upgrade-crash
  kind: crash
  types: azurerm_linux_web_app_slot
  error: migration/linux_web_app_slot\.go
  versions: '>=3.88.0 <3.98.0'
  fixedIn: 3.98.0
  note: This provider is known to panic when it upgrades a state from before 3.88.0.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/25406
  accepts: {error: migration/linux_web_app_slot.go}
  refuses: {version: 3.98.0}

- id: azurerm/web-app-upgrade-crash
  kind: crash
  types: azurerm_windows_web_app_slot
  error: migration/windows_web_app_slot\.go
  versions: '>=3.88.0 <3.98.0'
  fixedIn: 3.98.0
  note: This provider is known to panic when it upgrades an older state.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/25509
  accepts: {error: migration/windows_web_app_slot.go}
  refuses: {version: 3.98.0}

- id: azurerm/bus-key-crash
  kind: crash
  types: azurerm_servicebus_namespace
  error: servicebus/servicebus_namespace_resource\.go
  versions: '>=3.0.0 <3.116.0'
  fixedIn: 3.116.0
  note: This provider is known to panic on an encryption key whose id has no version.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27060
  accepts: {error: servicebus/servicebus_namespace_resource.go}
  refuses: {version: 3.116.0}

- id: azurerm/ip-group-crash
  kind: crash
  types: azurerm_ip_group
  error: network/ip_group_resource\.go
  versions: '>=3.0.0 <3.83.0'
  fixedIn: 3.83.0
  note: This provider is known to panic when it cannot parse the ids of the firewalls that use the group.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/24031
  accepts: {error: network/ip_group_resource.go}
  refuses: {version: 3.83.0}

- id: azurerm/machine-profile-crash
  kind: crash
  types: azurerm_virtual_machine
  error: legacy/virtual_machine_resource\.go
  versions: '>=3.0.0 <3.76.0'
  fixedIn: 3.76.0
  note: This provider is known to panic when Azure returns an os_profile with missing fields.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/23535
  accepts: {error: legacy/virtual_machine_resource.go}
  refuses: {version: 3.76.0}

- id: azurerm/role-scope-cut
  kind: invented
  types: azurerm_role_definition
  paths: scope
  cuts: /resource[Gg]roups/.*
  versions: '>=2.16.0 <2.27.0'
  fixedIn: 2.27.0
  note: The provider takes the scope from the role's id, which names only the subscription.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/7549
  accepts: [/subscriptions/0a, /subscriptions/0a/resourceGroups/dns]
  refuses: [/subscriptions/0a, /subscriptions/0b/resourceGroups/dns]

- id: azurerm/role-scope-lost
  kind: lost
  types: azurerm_role_definition
  paths: scope
  versions: <2.27.0
  fixedIn: 2.27.0
  note: The provider cannot read back a management group as the scope, nor before 2.16.0 any scope on import.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8343
  accepts: ['', /providers/Microsoft.Management/managementGroups/a]
  refuses: {version: 2.27.0}
