# Firewalls and allow lists of providers that have no entry of their own, by the usual names of their fields.

- id: any/openstack-rule
  kind: firewall
  types: openstack_networking_secgroup_rule_v2
  where: [{path: direction, is: [ingress]}]
  group: security_group_id
  sources: [remote_ip_prefix, remote_group_id, remote_address_group_id]
  empty: everyone
  protocol: protocol
  ports: '{port_range_min}-{port_range_max}'
  source: https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/main/docs/resources/networking_secgroup_rule_v2.md
  accepts: {at: remote_ip_prefix, pair: ['10.0.0.0/8', null], given: {direction: ingress}}
  refuses: [null, '10.0.0.0/8']

- id: any/scaleway-rules
  kind: firewall
  types: [scaleway_instance_security_group, scaleway_instance_security_group_rules]
  rules: inbound_rule
  group: security_group_id
  sources: [ip, ip_range]
  empty: everyone
  protocol: protocol
  ports: [port, port_range]
  action: action
  default: inbound_default_policy
  source: https://github.com/scaleway/terraform-provider-scaleway/blob/main/docs/resources/instance_security_group.md
  accepts: {at: inbound_rule.ip_range, pair: ['10.0.0.0/8', null]}
  refuses: [null, '10.0.0.0/8']

- id: any/ionoscloud-rule
  kind: firewall
  types: [ionoscloud_firewall, ionoscloud_nsg_firewallrule]
  where: [{path: type, isNot: [EGRESS]}]
  group: [nic_id, nsg_id]
  sources: source_ip
  empty: everyone
  protocol: protocol
  ports: '{port_range_start}-{port_range_end}'
  targets: target_ip
  source: https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/master/docs/resources/firewall.md
  accepts: {at: source_ip, pair: ['192.0.2.7', null]}
  refuses: [null, '192.0.2.7']

- id: any/database-firewall
  kind: firewall
  types: '*_database_firewall'
  rules: rule
  group: cluster_id
  sources: value
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/main/docs/resources/database_firewall.md
  accepts: {at: rule.value, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']

- id: any/firewall
  kind: firewall
  types:
    - '*firewall'
    - '*firewall_rule'
    - '*firewall_rules'
    - '*security_group'
    - '*security_group_rule'
    - '*security_group_rules'
    - '*security_group_rule_set'
    - '*secgroup*'
    - '*security_list'
    - '*security_rule'
    - '*_acl'
    - '*_acl_rule'
    - '*_acl_rules'
    - '*ip_access_list*'
    - '*access_list_entry'
    - '*allow_list*'
    - '*allowlist*'
    - '*whitelist*'
    - '*ip_restriction*'
    - '*_firewall_ruleset'
    - '*_ingress_rule'
    - '*_inbound_rule'
    - '*_traffic_filter'
    - '*_ip_allow*'
    - '*_network_rule'
    - '*_authorized_network'
  rules:
    - '.'
    - rule
    - rules
    - firewall_rule
    - ingress
    - ingress_rule
    - ingress_rules
    - ingress_security_rules
    - inbound
    - inbound_rule
    - inbound_rules
    - acl_rules
    - entry
    - entries
    - security_rule
  where:
    - {path: direction, isNot: [egress, EGRESS, Egress, out, OUT, outbound, Outbound, OUTBOUND]}
    - {path: type, isNot: [egress, EGRESS, out, outbound]}
    - {path: flow, isNot: [Outbound]}
    - {path: egress, isNot: [true]}
    - {path: disabled, isNot: [true]}
    - {path: enabled, isNot: [false]}
  group: [security_group_id, network_security_group_id, firewall_id, firewall_group_id, group]
  sources:
    - source
    - sources
    - source_ip
    - source_ips
    - source_address
    - source_addresses
    - source_cidr
    - source_cidrs
    - source_ranges
    - source_tags
    - source_droplet_ids
    - source_security_group_id
    - '{source_address_start}-{source_address_end}'
    - '{start_ip_address}-{end_ip_address}'
    - '{subnet}/{subnet_size}'
    - remote
    - remote_ip
    - remote_ip_prefix
    - remote_group_id
    - remote_security_group_id
    - user_security_group_id
    - cidr
    - cidrs
    - cidr_ip
    - cidr_block
    - cidr_blocks
    - ipv6_cidr_ip
    - v4_cidr_blocks
    - v6_cidr_blocks
    - ip
    - ip_address
    - ip_addresses
    - ip_range
    - ip_ranges
    - ipv4
    - ipv6
    - ips
    - source_cidr_block
    - source_ip_range
    - '{cidr_ip}/{cidr_mask}'
  protocol: [protocol, ip_protocol, protocol.name]
  ports:
    - port
    - ports
    - port_range
    - destination_port
    - '{from_port}-{to_port}'
    - '{start_port}-{end_port}'
    - '{port_min}-{port_max}'
    - '{port_range_min}-{port_range_max}'
    - '{port_range_start}-{port_range_end}'
    - '{from_port_range}-{to_port_range}'
    - '{destination_port_start}-{destination_port_end}'
    - '{port_range.min}-{port_range.max}'
    - '{tcp_options.min}-{tcp_options.max}'
    - '{udp_options.min}-{udp_options.max}'
    - '{tcp_options.destination_port_range.min}-{tcp_options.destination_port_range.max}'
    - '{udp_options.destination_port_range.min}-{udp_options.destination_port_range.max}'
    - '{tcp.port_min}-{tcp.port_max}'
    - '{udp.port_min}-{udp.port_max}'
    - dport
    - port_ranges
    - destination_ports
    - destination_port_range
  action: [action, policy, access, list_type]
  priority: priority
  default: [inbound_policy, inbound_default_policy]
  source: https://github.com/linode/terraform-provider-linode/blob/main/docs/resources/firewall.md
  accepts: {type: example_firewall, at: inbound.ipv4, pair: [['10.0.0.0/8'], ['0.0.0.0/0']]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]

- id: any/allow-list
  kind: allow-list
  types: '*'
  lists:
    - allowed_ips
    - allowed_ip_addresses
    - allowed_ip_ranges
    - allowed_cidrs
    - allowed_cidr_blocks
    - authorized_ip_ranges
    - ip_allow_list
    - ip_allowlist
    - ip_whitelist
    - whitelisted_ips
    - ip_filter
    - ip_range_filter
    - security_ips
    - allowed_ip_list
    - allowed_ip_range
    - ip_restriction_ranges
    - ip_allow_lists
    - ip_filter_string
    - allowed_source_ranges
    - allowed_source_ips
    - client_cidr_block_allow_list
    - cidr_allow_list
    - '*.allowed_ips'
    - '*.allowed_addresses'
    - '*.allowed_cidrs'
    - '*.allowed_ip_range'
    - '*.allowed_ip_ranges'
    - '*.whitelisted_ips'
    - '*.ip_filter'
    - '*.ip_filter_string'
    - '*.ip_filter_object.network'
    - '*.ip_allow_list'
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/search_service.html.markdown
  accepts: {at: allowed_ips, pair: [['192.0.2.0/24'], []]}
  refuses: [[], ['192.0.2.0/24']]

- id: any/closed-allow-list
  kind: allow-list
  types: '*'
  lists:
    - allow_list
    - allowlist
    - trusted_sources
    - ip_restrictions.ip
    - ip_access_list.source
    - ip_access.source
    - ip_allowlist.source
    - ip_allow_list.cidr_block
    - authorized_networks
  empty: nobody
  source: https://github.com/linode/terraform-provider-linode/blob/main/docs/resources/database_postgresql_v2.md
  accepts: {at: allow_list, pair: [['10.0.0.0/8'], ['0.0.0.0/0']]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]
