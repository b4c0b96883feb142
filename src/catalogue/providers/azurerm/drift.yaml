# What moves by itself, what is never returned, and what is secret.

- id: azurerm/back-references
  kind: churn
  types:
    [azurerm_network_interface, azurerm_lb, azurerm_lb_probe, azurerm_lb_backend_address_pool, azurerm_firewall_policy, azurerm_ip_group,
     azurerm_web_application_firewall_policy, azurerm_mssql_server]
  paths:
    [virtual_machine_id, mac_address, applied_dns_servers, internal_domain_name_suffix, '**.inbound_nat_rules',
     load_balancer_rules, '**.outbound_rules', load_balancing_rules, backend_ip_configurations, child_policies,
     firewalls, firewall_ids, firewall_policy_ids, http_listener_ids, path_based_rule_ids,
     restorable_dropped_database_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_interface.html.markdown
  accepts: ['', /subscriptions/0a/resourceGroups/shop/providers/Microsoft.Compute/virtualMachines/web]
  refuses: {at: ip_configuration.public_ip_address_id}

- id: azurerm/zone-counters
  kind: churn
  types: [azurerm_dns_zone, azurerm_private_dns_zone]
  paths: [number_of_record_sets, max_number_of_*, soa_record.serial_number]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/private_dns_zone.html.markdown
  accepts: [2, 5]
  refuses: {at: soa_record.ttl}

- id: azurerm/dynamic-address
  kind: churn
  types: azurerm_public_ip
  paths: ip_address
  when: [{path: allocation_method, is: [Dynamic]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/public_ip.html.markdown
  accepts: {pair: ['', 192.0.2.7], given: {allocation_method: Dynamic}}
  refuses: {given: {allocation_method: Static}}

- id: azurerm/reported-addresses
  kind: churn
  types: [azurerm_*_web_app, azurerm_*_web_app_slot, azurerm_*_function_app, azurerm_*_function_app_slot, azurerm_logic_app_standard, azurerm_logic_app_workflow, azurerm_container_app, azurerm_container_app_job]
  paths: ['*outbound_ip_address*', '*_endpoint_ip_addresses']
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, at: outbound_ip_addresses, pair: [192.0.2.7, '192.0.2.7,192.0.2.8']}
  refuses: {at: site_config.ip_restriction.ip_address}

- id: azurerm/machine-addresses
  kind: churn
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: [public_ip_address, public_ip_addresses, private_ip_address, private_ip_addresses]
  note: These are read from the machine's network interfaces, which show their own drift.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: ['', 192.0.2.7]
  refuses: {at: size}

- id: azurerm/endpoint-records
  kind: churn
  types: azurerm_private_endpoint
  paths: [custom_dns_configs, private_dns_zone_configs]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/private_endpoint.html.markdown
  accepts: [[{fqdn: shop.blob.core.windows.net}], []]
  refuses: {at: private_dns_zone_group}

- id: azurerm/revision-names
  kind: churn
  types: [azurerm_container_app, azurerm_kubernetes_cluster_node_pool]
  paths: [latest_revision_name, latest_revision_fqdn, node_image_version]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app.html.markdown
  accepts: [web--a1, web--b2]
  refuses: {at: template.container.image}

- id: azurerm/autoscaled-nodes
  kind: churn
  types: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
  paths: [node_count, default_node_pool.node_count]
  when: [{path: ./auto_scaling_enabled, is: [true]}, {path: ./node_count, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown
  accepts: {pair: [3, 5], given: {auto_scaling_enabled: true}}
  refuses: {given: {auto_scaling_enabled: false}}

- id: azurerm/kubeconfig
  kind: mirror
  types: azurerm_kubernetes_cluster
  paths: [kube_config_raw, kube_admin_config_raw]
  of: [kube_config, kube_admin_config]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [a, b]
  refuses: {at: fqdn}

- id: azurerm/running-version
  kind: mirror
  types: azurerm_kubernetes_cluster
  paths: current_kubernetes_version
  of: kubernetes_version
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [1.30.4, 1.31.1]
  refuses: {at: kubernetes_version}

- id: azurerm/deployment-outputs
  kind: computed
  types: azurerm_resource_group_template_deployment
  paths: output_content
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/resource/resource_group_template_deployment_resource.go
  accepts: [a, b]
  refuses: {at: template_content}

- id: azurerm/identity-principal
  kind: computed
  types: azurerm_*
  paths: [identity.principal_id, identity.tenant_id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: {type: azurerm_linux_virtual_machine}
  refuses: {at: identity.type}

- id: azurerm/never-returned
  kind: client-side
  types: azurerm_*
  paths:
    [create_mode, '**.custom_data', '**.admin_password', administrator_password, administrator_login_password,
     '**.protected_settings', skip_service_principal_aad_check, '**.temporary_name_for_rotation', zip_deploy_file,
     pfx_blob, ssl_certificate.data, ssl_certificate.password, certificate.contents, certificate.password,
     delete_os_disk_on_termination, delete_data_disks_on_termination]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/7234
  accepts: {type: azurerm_linux_virtual_machine, at: custom_data}
  refuses: {at: user_data}

- id: azurerm/uploaded-content
  kind: client-side
  types: [azurerm_storage_blob, azurerm_storage_share_file, azurerm_api_management_api, azurerm_app_service_certificate]
  paths: [source, source_content, parallelism, import, password]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_blob_resource.go
  accepts: {at: source_content}
  refuses: {at: content_md5}

- id: azurerm/unmarked-secrets
  kind: secret
  types: azurerm_*
  paths:
    ['**.callback_url', '**.service_uri', '**.sas_url', '**.shared_key', '**.*authorization_key', '**.*_access_key',
     '**.service_principal_key', '**.search_service_key', '**.storage_account_key', '**.dead_letter_storage_secret',
     '**.client_secret', '**.password', '*_key.secret', security.token, security.refresh_token,
     shared_access_policy.*_key]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/logic/logic_app_trigger_http_request_resource.go
  accepts: {type: azurerm_logic_app_trigger_http_request, at: callback_url}
  refuses: {at: relative_path}
