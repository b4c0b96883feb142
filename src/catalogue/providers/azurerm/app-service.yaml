- id: azurerm/site-route-all-setting
  kind: default
  types: [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app_slot]
  paths: app_settings.WEBSITE_VNET_ROUTE_ALL
  value: '1'
  when: [{path: site_config.vnet_route_all_enabled, is: [true]}]
  note: The provider reads this setting back as vnet_route_all_enabled, which is already on.
  advice: Leave it out of app_settings.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/16257
  accepts: {type: azurerm_linux_web_app, pair: [null, '1'], given: {site_config: [{vnet_route_all_enabled: true}]}}
  refuses: {given: {site_config: [{vnet_route_all_enabled: false}]}}

- id: azurerm/site-application-logs-off
  kind: default
  types: [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app_slot]
  paths: logs.application_logs
  value: [{file_system_level: 'Off'}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/29150
  accepts: [[{file_system_level: 'Off'}], []]
  refuses: [[{file_system_level: Error}], []]

- id: azurerm/site-no-logs
  kind: default
  types: [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app_slot]
  paths: logs
  value: [{detailed_error_messages: false, failed_request_tracing: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/linux_web_app.html.markdown
  accepts: [[{detailed_error_messages: false, failed_request_tracing: false}], []]
  refuses: [[{detailed_error_messages: true, failed_request_tracing: false}], []]

- id: azurerm/site-authentication-off
  kind: default
  types:
    [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app_slot,
     azurerm_linux_function_app, azurerm_windows_function_app, azurerm_linux_function_app_slot,
     azurerm_windows_function_app_slot]
  paths: auth_settings
  value: [{enabled: false, token_refresh_extension_hours: 72, token_store_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/helpers/shared_schema.go
  accepts: [[{enabled: false, token_refresh_extension_hours: 72, token_store_enabled: false}], []]
  refuses: [[{enabled: true, token_refresh_extension_hours: 72, token_store_enabled: false}], []]

- id: azurerm/site-token-hours-unused
  kind: discarded
  types:
    [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app_slot,
     azurerm_linux_function_app, azurerm_windows_function_app, azurerm_linux_function_app_slot,
     azurerm_windows_function_app_slot]
  paths: auth_settings.token_refresh_extension_hours
  when:
    - {path: ./enabled, is: [false]}
    - {path: ./token_refresh_extension_hours, side: before, is: [0]}
    - {path: ./token_refresh_extension_hours, side: after, is: [72]}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/helpers/shared_schema.go
  accepts: {pair: [0, 72], given: {auth_settings: [{enabled: false}]}}
  refuses: {given: {auth_settings: [{enabled: true}]}}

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

- id: azurerm/service-plan-successor
  kind: successor
  types: azurerm_service_plan
  of: azurerm_app_service_plan
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/migrating-from-deprecated-resources.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/web-app-successor
  kind: successor
  types: [azurerm_linux_web_app, azurerm_windows_web_app]
  of: azurerm_app_service
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/migrating-from-deprecated-resources.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/function-app-successor
  kind: successor
  types: [azurerm_linux_function_app, azurerm_windows_function_app]
  of: azurerm_function_app
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/function_app.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/static-site-successor
  kind: successor
  types: azurerm_static_web_app
  of: azurerm_static_site
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/static_site.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/static-site-domain-successor
  kind: successor
  types: azurerm_static_web_app_custom_domain
  of: azurerm_static_site_custom_domain
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/static_site_custom_domain.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/site-connections
  kind: set
  types: [azurerm_app_service, azurerm_app_service_slot, azurerm_function_app]
  paths: connection_string
  key: name
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2609
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: a}]]

- id: azurerm/imported-site-certificate
  kind: lost
  types: azurerm_app_service_certificate
  paths: [pfx_blob, password, key_vault_secret_id]
  note: Azure does not return this, so an imported resource has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/29066
  accepts: [null, a]
  refuses: [b, a]
