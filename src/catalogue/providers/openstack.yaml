- id: openstack/rule-all-ports
  kind: all-ports
  types: openstack_networking_secgroup_rule_v2
  paths: [port_range_min, port_range_max]
  zeroIsUnset: true
  advice: Write `0` for both ends of the range.
  source: https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/main/docs/resources/networking_secgroup_rule_v2.md
  accepts: [{port_range_min: 0, port_range_max: 0}, {port_range_min: 1, port_range_max: 65535}]
  refuses: [{port_range_min: 22, port_range_max: 22}, {port_range_min: 1, port_range_max: 65535}]
