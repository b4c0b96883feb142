- id: vsphere/extra-config-reboot
  kind: default
  types: vsphere_virtual_machine
  paths: extra_config_reboot_required
  value: true
  source: https://github.com/vmware/terraform-provider-vsphere/issues/1983
  accepts: [null, true]
  refuses: [null, false]

- id: vsphere/no-controllers
  kind: default
  types: vsphere_virtual_machine
  paths: [sata_controller_count, nvme_controller_count]
  value: 0
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: vsphere/ide-controllers
  kind: default
  types: vsphere_virtual_machine
  paths: ide_controller_count
  value: 2
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: [null, 2]
  refuses: [null, 1]

- id: vsphere/upgrade-policy
  kind: default
  types: vsphere_virtual_machine
  paths: tools_upgrade_policy
  value: manual
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/virtual_machine_config_structure.go
  accepts: [null, manual]
  refuses: [null, upgradeAtPowerCycle]

- id: vsphere/disk-controller
  kind: default
  types: vsphere_virtual_machine
  paths: disk.controller_type
  value: scsi
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/internal/virtualdevice/virtual_machine_disk_subresource.go
  accepts: ['', scsi]
  refuses: ['', sata]

- id: vsphere/disk-shares
  kind: discarded
  types: vsphere_virtual_machine
  paths: disk.io_share_count
  when: [{path: ./io_share_level, is: [low, normal, high]}]
  note: The count applies only at the level `custom`.
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/internal/virtualdevice/virtual_machine_disk_subresource.go
  accepts:
    at: disk
    pair:
      - [{io_share_level: normal, io_share_count: 1000}]
      - [{io_share_level: normal, io_share_count: 0}]
  refuses:
    pair:
      - [{io_share_level: custom, io_share_count: 1000}]
      - [{io_share_level: custom, io_share_count: 0}]

- id: vsphere/folder-slashes
  kind: rewrite
  types: vsphere_virtual_machine
  paths: folder
  pattern: ^/?([^/](?:.*[^/])?)/?$
  to: $1
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: [apps/web, /apps/web/]
  refuses: [apps/web, /apps/db/]

- id: vsphere/machine-status
  kind: churn
  types: vsphere_virtual_machine
  paths:
    - change_version
    - vmware_tools_status
    - reboot_required
    - guest_ip_addresses
    - default_ip_address
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: [a, b]
  refuses: {at: annotation}

- id: vsphere/machine-placement
  kind: churn
  types: vsphere_virtual_machine
  paths: host_system_id
  when: [{path: host_system_id, configured: false}]
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: {pair: [host-1, host-2]}
  refuses: {at: resource_pool_id}

- id: vsphere/machine-creation
  kind: client-side
  types: vsphere_virtual_machine
  paths:
    - clone
    - ovf_deploy
    - imported
    - extra_config
    - extra_config_reboot_required
    - wait_for_guest_*
    - ignored_guest_ips
    - shutdown_wait_timeout
    - migrate_wait_timeout
    - poweron_timeout
    - force_power_off
    - disk.keep_on_remove
    - disk.label
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: [[{template_uuid: a}], []]
  refuses: {at: annotation, pair: [a, null]}

- id: vsphere/clone-after-import
  kind: lost
  types: vsphere_virtual_machine
  paths: clone
  versions: '>=2.0.0'
  when: [{path: imported, side: before, is: [true]}]
  note: An import cannot read what a machine was cloned from.
  advice: Add `clone` to `ignore_changes`.
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go
  accepts: {pair: [[], [{template_uuid: a}]], given: {imported: true}}
  refuses: {given: {imported: false}}

- id: vsphere/holds-data
  kind: holds-data
  types: [vsphere_virtual_disk, vsphere_vmfs_datastore]
  source: https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/docs/resources/virtual_machine.md
  accepts: {}
  refuses: {type: vsphere_folder}
