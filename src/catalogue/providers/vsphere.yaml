- id: vsphere/extra-config-reboot
  kind: default
  types: vsphere_virtual_machine
  paths: extra_config_reboot_required
  value: true
  source: https://github.com/vmware/terraform-provider-vsphere/issues/1983
  accepts: [null, true]
  refuses: [null, false]
