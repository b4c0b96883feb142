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

- id: azurerm/aks-open-api-server
  kind: default
  types: azurerm_kubernetes_cluster
  paths: api_server_access_profile
  value: [{virtual_network_integration_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [[{virtual_network_integration_enabled: false}], []]
  refuses: [[{authorized_ip_ranges: ['192.0.2.0/24']}], []]

- id: azurerm/aks-no-workload-autoscaler
  kind: default
  types: azurerm_kubernetes_cluster
  paths: workload_autoscaler_profile
  value: [{keda_enabled: false, vertical_pod_autoscaler_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [[{keda_enabled: false, vertical_pod_autoscaler_enabled: false}], []]
  refuses: [[{keda_enabled: true, vertical_pod_autoscaler_enabled: false}], []]

- id: azurerm/aks-storage-drivers
  kind: default
  types: azurerm_kubernetes_cluster
  paths: storage_profile
  value:
    - {blob_driver_enabled: false, disk_driver_enabled: true, file_driver_enabled: true, snapshot_controller_enabled: true}
  # The provider never reads the drivers back, so adding this block can turn off one that is on.
  when: [{path: storage_profile, side: after, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts:
    - [{blob_driver_enabled: false, disk_driver_enabled: true, file_driver_enabled: true, snapshot_controller_enabled: true}]
    - []
  refuses:
    - []
    - [{blob_driver_enabled: false, disk_driver_enabled: true, file_driver_enabled: true, snapshot_controller_enabled: true}]

- id: azurerm/aks-no-channel
  kind: default
  types: azurerm_kubernetes_cluster
  paths: automatic_channel_upgrade
  value: unspecified
  versions: '<4.0.0'
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13447
  accepts: {pair: [unspecified, null], version: '2.72.0'}
  refuses: {pair: [stable, null]}

- id: azurerm/no-ticket
  kind: default
  types: [azurerm_pim_active_role_assignment, azurerm_pim_eligible_role_assignment]
  paths: ticket
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/26059
  accepts: [[{}], []]
  refuses: [[{number: '42'}], []]

- id: azurerm/scale-set-network-version
  kind: default
  types: azurerm_orchestrated_virtual_machine_scale_set
  paths: network_api_version
  value: '2020-11-01'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go
  accepts: ['2020-11-01', null]
  refuses: ['2022-11-01', null]

- id: azurerm/upload-threads
  kind: default
  types: azurerm_storage_blob
  paths: parallelism
  value: 8
  note: Only the provider reads this. An import leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/storage_blob.html.markdown
  accepts: [8, null]
  refuses: [1, null]

- id: azurerm/no-page-size
  kind: default
  types: azurerm_storage_blob
  paths: size
  value: 0
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/storage_blob.html.markdown
  accepts: [0, null]
  refuses: [512, null]

- id: azurerm/flow-log-retention-unused
  kind: discarded
  types: azurerm_network_watcher_flow_log
  paths: [retention_policy.enabled, retention_policy.days]
  when: [{path: enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_watcher_flow_log_resource.go
  accepts: {pair: [false, true], given: {enabled: false}}
  refuses: {given: {enabled: true}}

- id: azurerm/rolling-policy-unused
  kind: discarded
  types: azurerm_virtual_machine_scale_set
  paths: rolling_upgrade_policy
  when: [{path: upgrade_policy_mode, is: [Manual, Automatic]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/legacy/virtual_machine_scale_set_resource.go
  accepts: {pair: [[{max_batch_instance_percent: 20}], []], given: {upgrade_policy_mode: Manual}}
  refuses: {given: {upgrade_policy_mode: Rolling}}

- id: azurerm/hub-file-options-unused
  kind: discarded
  types: azurerm_iothub
  paths:
    [endpoint.batch_frequency_in_seconds, endpoint.max_chunk_size_in_bytes, endpoint.container_name,
     endpoint.encoding, endpoint.file_name_format]
  when: [{path: ./type, is: [AzureIotHub.EventHub, AzureIotHub.ServiceBusQueue, AzureIotHub.ServiceBusTopic]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2951
  accepts: {pair: [0, 300], given: {endpoint: [{type: AzureIotHub.EventHub}]}}
  refuses: {given: {endpoint: [{type: AzureIotHub.StorageContainer}]}}

- id: azurerm/pool-given-space
  kind: added
  types: azurerm_virtual_network
  paths: address_space
  when: [{path: ip_address_pool, empty: false}]
  note: The address pool hands out the range.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/30073
  accepts: {pair: [['10.0.0.0/24'], []], given: {ip_address_pool: [{id: pool}]}}
  refuses: {given: {ip_address_pool: []}}

- id: azurerm/pool-given-prefixes
  kind: added
  types: azurerm_subnet
  paths: address_prefixes
  when: [{path: ip_address_pool, empty: false}]
  note: The address pool hands out the range.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/subnet_resource.go
  accepts: {pair: [['10.0.0.0/24'], []], given: {ip_address_pool: [{id: pool}]}}
  refuses: {given: {ip_address_pool: []}}

- id: azurerm/backup-starting
  kind: synonyms
  types: azurerm_backup_protected_vm
  paths: protection_state
  groups: [[Protected, IRPending]]
  note: A protected machine is `IRPending` until its first backup.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/recoveryservices/backup_protected_vm_resource.go
  accepts: [IRPending, Protected]
  refuses: [ProtectionStopped, Protected]
