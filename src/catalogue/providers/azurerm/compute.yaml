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

- id: azurerm/agent-updates
  kind: discarded
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: vm_agent_platform_updates_enabled
  note: Azure has made this setting read-only, so applying does not change it.
  advice: Add it to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/27484
  accepts: [true, false]
  refuses: {at: provision_vm_agent}

- id: azurerm/scale-set-network-version
  kind: default
  types: azurerm_orchestrated_virtual_machine_scale_set
  paths: network_api_version
  value: '2020-11-01'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go
  accepts: ['2020-11-01', null]
  refuses: ['2022-11-01', null]

- id: azurerm/rolling-policy-unused
  kind: discarded
  types: azurerm_virtual_machine_scale_set
  paths: rolling_upgrade_policy
  when: [{path: upgrade_policy_mode, is: [Manual, Automatic]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/legacy/virtual_machine_scale_set_resource.go
  accepts: {pair: [[{max_batch_instance_percent: 20}], []], given: {upgrade_policy_mode: Manual}}
  refuses: {given: {upgrade_policy_mode: Rolling}}

- id: azurerm/machine-addresses
  kind: churn
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: [public_ip_address, public_ip_addresses, private_ip_address, private_ip_addresses]
  note: These are read from the machine's network interfaces, which show their own drift.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown
  accepts: ['', 192.0.2.7]
  refuses: {at: size}

- id: azurerm/machine-disks
  kind: echo
  types: azurerm_virtual_machine
  paths: storage_data_disk
  child: azurerm_virtual_machine_data_disk_attachment
  link: {virtual_machine_id: id}
  member: {managed_disk_id: managed_disk_id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_data_disk_attachment.html.markdown
  accepts:
    pair: [[], [{managed_disk_id: a}]]
    given: &main {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_virtual_machine_data_disk_attachment, values: {virtual_machine_id: main, managed_disk_id: a}}]
  refuses: {pair: [[], [{managed_disk_id: b}]]}

- id: azurerm/machine-applications
  kind: echo
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  paths: gallery_application
  child: azurerm_virtual_machine_gallery_application_assignment
  link: {virtual_machine_id: id}
  member: {version_id: gallery_application_version_id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_gallery_application_assignment.html.markdown
  accepts:
    pair: [[], [{version_id: a}]]
    given: *main
    state: [{type: azurerm_virtual_machine_gallery_application_assignment, values: {virtual_machine_id: main, gallery_application_version_id: a}}]
  refuses: {pair: [[], [{version_id: b}]]}

- id: azurerm/scale-set-extension-echo
  kind: echo
  types: [azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set]
  paths: extension
  child: azurerm_virtual_machine_scale_set_extension
  link: {virtual_machine_scale_set_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_scale_set_extension.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_virtual_machine_scale_set_extension, values: {virtual_machine_scale_set_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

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

- id: azurerm/machine-successor
  kind: successor
  types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  of: azurerm_virtual_machine
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}

- id: azurerm/storage-endpoint-slash
  kind: rewrite
  types:
    [azurerm_virtual_machine, azurerm_virtual_machine_scale_set, azurerm_linux_virtual_machine,
     azurerm_windows_virtual_machine, azurerm_linux_virtual_machine_scale_set,
     azurerm_windows_virtual_machine_scale_set]
  paths: [boot_diagnostics.storage_uri, boot_diagnostics.storage_account_uri]
  pattern: '^(https://[^/]+)/$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2796
  accepts: [https://logs.blob.core.windows.net/, https://logs.blob.core.windows.net]
  refuses: [https://logs.blob.core.windows.net/, https://diag.blob.core.windows.net]

- id: azurerm/imported-snapshot-source
  kind: lost
  types: azurerm_snapshot
  paths: [source_uri, source_resource_id]
  note: The provider does not read the source back, so an imported snapshot has none.
  advice: If the resource was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/snapshot_resource.go
  accepts: [null, a]
  refuses: [b, a]
