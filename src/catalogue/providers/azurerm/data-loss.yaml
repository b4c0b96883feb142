- id: azurerm/other-stores
  kind: holds-data
  types:
    [azurerm_netapp_volume_group_oracle, azurerm_netapp_volume_group_sap_hana, azurerm_elastic_san,
     azurerm_elastic_san_volume_group, azurerm_purview_account, azurerm_ai_foundry,
     azurerm_active_directory_domain_service, azurerm_video_indexer_account, azurerm_iotcentral_application,
     azurerm_dashboard_grafana, azurerm_fluid_relay_server, azurerm_dev_test_linux_virtual_machine,
     azurerm_dev_test_windows_virtual_machine, azurerm_eventgrid_namespace, azurerm_eventgrid_namespace_topic]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/netapp_volume_group_oracle.html.markdown
  accepts: {}
  refuses: {type: azurerm_netapp_snapshot_policy}

- id: azurerm/no-store
  kind: holds-data
  types:
    [azurerm_api_management_redis_cache, azurerm_api_management_gateway_certificate_authority,
     azurerm_backup_container_storage_account, azurerm_data_factory_custom_dataset,
     azurerm_key_vault_managed_storage_account, azurerm_stream_analytics_job_storage_account,
     azurerm_healthcare_medtech_service, azurerm_log_analytics_workspace_table, azurerm_iotcentral_organization]
  value: false
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/api_management_redis_cache.html.markdown
  accepts: {}
  refuses: {type: azurerm_redis_cache}
