# Virtual machines, disks and App Service.

- id: azurerm/ssh-keys
  kind: spelling
  types: [azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set, azurerm_kubernetes_cluster, azurerm_ssh_public_key]
  paths: [admin_ssh_key.public_key, linux_profile.ssh_key.key_data, public_key]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/ssh_keys.go
  accepts: ["ssh-rsa AAAAB3Nza ops\n", ssh-rsa AAAAB3Nza ops]
  refuses: ["ssh-rsa AAAAB3Nza ops\n", ssh-rsa AAAAB3Nzb ops]

- id: azurerm/ssh-keys-wrapped
  kind: rewrite
  types: [azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set]
  paths: admin_ssh_key.public_key
  pattern: (?<=[A-Za-z\d+/]{32})\r?\n(?=[A-Za-z\d+/=]+(?:\s|$))
  to: ''
  note: Azure breaks the keys that it generates over several lines.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/tf/suppress/ssh_keys.go
  accepts: ["ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC0\r\nAQ== a\r\n", ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC0AQ== a]
  refuses: ["ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC0\r\nAg== a\r\n", ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC0AQ== a]

- id: azurerm/no-licence
  kind: default
  types: [azurerm_windows_virtual_machine, azurerm_windows_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set]
  paths: license_type
  value: None
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go
  accepts: [None, null]
  refuses: [Windows_Server, null]

- id: azurerm/regular-priority
  kind: default
  types: [azurerm_*_virtual_machine, azurerm_*_virtual_machine_scale_set, azurerm_kubernetes_cluster_node_pool]
  paths: priority
  value: Regular
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/5936
  accepts: {type: azurerm_linux_virtual_machine, pair: ['', Regular]}
  refuses: {pair: ['', Spot]}

- id: azurerm/no-capabilities
  kind: default
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: additional_capabilities
  value: [{ultra_ssd_enabled: false, hibernation_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: [[{ultra_ssd_enabled: false, hibernation_enabled: false}], []]
  refuses: [[{ultra_ssd_enabled: true, hibernation_enabled: false}], []]

- id: azurerm/features-off
  kind: default
  types: [azurerm_linux_virtual_machine*, azurerm_windows_virtual_machine*, azurerm_managed_disk]
  paths: [secure_boot_enabled, vtpm_enabled, encryption_at_host_enabled, trusted_launch_enabled, on_demand_bursting_enabled]
  value: false
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go
  accepts: {type: azurerm_linux_virtual_machine, pair: [false, null]}
  refuses: {pair: [true, null]}

- id: azurerm/any-fault-domain
  kind: default
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: [platform_fault_domain, max_bid_price]
  value: -1
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: [null, -1]
  refuses: [null, 1]

- id: azurerm/image-names
  kind: spelling
  types: [azurerm_*virtual_machine, azurerm_*virtual_machine_scale_set, azurerm_batch_pool]
  paths: ['*_image_reference.publisher', '*_image_reference.offer', '*_image_reference.sku', '*_image_reference.version']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/batch/batch_pool_resource.go
  accepts: {type: azurerm_windows_virtual_machine, at: source_image_reference.sku, pair: [2022-datacenter, 2022-Datacenter]}
  refuses: {pair: [2019-Datacenter, 2022-Datacenter]}

- id: azurerm/disk-open-network
  kind: default
  types: [azurerm_managed_disk, azurerm_snapshot]
  paths: network_access_policy
  value: AllowAll
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28934
  accepts: [null, AllowAll]
  refuses: [DenyAll, null]

- id: azurerm/scale-set-extensions
  kind: set
  types: azurerm_*virtual_machine_scale_set
  paths: [extension, extension.provision_after_extensions]
  note: Extensions run in the order that provision_after_extensions gives, not in that of their blocks.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine_scale_set.html.markdown
  accepts: {type: azurerm_linux_virtual_machine_scale_set, pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]]}
  refuses: {at: network_interface}

- id: azurerm/site-restrictions
  kind: set
  types: &sites [azurerm_*_web_app, azurerm_*_web_app_slot, azurerm_*_function_app, azurerm_*_function_app_slot, azurerm_function_app_flex_consumption, azurerm_logic_app_standard]
  paths: [site_config.ip_restriction, site_config.scm_ip_restriction]
  key: priority
  note: Restrictions apply by their priority, not by their place.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts:
    type: azurerm_linux_web_app
    pair: [[{name: a, priority: 1}, {name: b, priority: 2}], [{name: b, priority: 2}, {name: a, priority: 1}]]
  refuses: {pair: [[{name: a, priority: 1}, {name: b, priority: 1}], [{name: b, priority: 1}, {name: a, priority: 1}]]}

- id: azurerm/site-restricted-addresses
  kind: spelling
  types: *sites
  paths: [site_config.*ip_restriction.ip_address]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, at: site_config.ip_restriction.ip_address, pair: [192.0.2.7/32, 192.0.2.7]}
  refuses: {pair: [192.0.2.0/24, 192.0.2.0]}

- id: azurerm/site-default-action
  kind: default
  types: *sites
  paths: [site_config.ip_restriction_default_action, site_config.scm_ip_restriction_default_action]
  value: Allow
  # With rules and no default action, App Service denies what they do not match.
  when: [{path: ./ip_restriction, empty: true}, {path: ./scm_ip_restriction, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, pair: ['', Allow]}
  refuses: {given: {site_config: [{ip_restriction: [{name: office}]}]}}

- id: azurerm/site-lists
  kind: set
  types: *sites
  paths:
    [sticky_settings.app_setting_names, sticky_settings.connection_string_names, site_config.cors.allowed_origins,
     site_config.*ip_restriction.headers.*, auth_settings_v2.excluded_paths, auth_settings_v2.*.allowed_*,
     auth_settings_v2.*.jwt_allowed_*]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/27980
  accepts: {type: azurerm_windows_web_app, pair: [[A, B], [B, A]]}
  refuses: {at: site_config.default_documents}

- id: azurerm/site-no-cors
  kind: default
  types: *sites
  paths: site_config.cors
  value: [{support_credentials: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/appservice/helpers/shared_schema.go
  accepts: {type: azurerm_linux_function_app, pair: [[{allowed_origins: [], support_credentials: false}], []]}
  refuses: {pair: [[{allowed_origins: ['https://portal.azure.com'], support_credentials: false}], []]}

- id: azurerm/agent-updates
  kind: discarded
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: vm_agent_platform_updates_enabled
  note: Azure has made this setting read-only, so applying does not change it.
  advice: Add it to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/27484
  accepts: [true, false]
  refuses: {at: provision_vm_agent}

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
