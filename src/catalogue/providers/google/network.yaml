- id: google/firewall-sets
  kind: set
  types: google_compute_firewall
  paths:
    [allow.ports, deny.ports, source_ranges, destination_ranges, source_tags, source_service_accounts, target_tags,
     target_service_accounts]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: [['80', '443'], ['443', '80']]
  refuses: [['80', '443'], ['443', '22']]

- id: google/advertised-ranges
  kind: set
  types: [google_compute_router, google_compute_router_peer]
  paths:
    [bgp.advertised_ip_ranges, bgp.advertised_groups, advertised_ip_ranges, advertised_groups, custom_learned_ip_ranges]
  fixedIn: 5.40.0
  source: https://github.com/hashicorp/terraform-provider-google/issues/18472
  accepts: [[{range: 10.0.0.0/24}, {range: 10.1.0.0/24}], [{range: 10.1.0.0/24}, {range: 10.0.0.0/24}]]
  refuses: [[{range: 10.0.0.0/24}, {range: 10.1.0.0/24}], [{range: 10.1.0.0/22}, {range: 10.0.0.0/24}]]

- id: google/advertise-mode
  kind: default
  types: [google_compute_router_peer, google_compute_router]
  paths: [advertise_mode, bgp.advertise_mode]
  value: DEFAULT
  source: https://github.com/hashicorp/terraform-provider-google/issues/4494
  accepts: ['', DEFAULT]
  refuses: ['', CUSTOM]

- id: google/connector-throughput
  kind: discarded
  types: google_vpc_access_connector
  paths: max_throughput
  when:
    - {path: max_instances, configured: true}
    - {path: max_throughput, configured: false}
    - {path: max_throughput, side: after, is: [300]}
  fixedIn: 6.0.0
  note: >-
    The API works `max_throughput` out from `max_instances`, and the provider puts its own default of 300 against it.
  advice: Set `max_throughput` to 100 times `max_instances`, or add it to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-google/issues/15278
  accepts: {pair: [700, 300], given: {max_instances: 7}, configured: [max_instances]}
  refuses: {configured: [max_throughput]}

- id: google/firewall-ports
  kind: spelling
  types: [google_compute_firewall, google_compute_forwarding_rule, google_compute_global_forwarding_rule]
  paths: [allow.ports, deny.ports, port_range]
  as: port-range
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: {type: google_compute_forwarding_rule, at: port_range, pair: [443-443, '443']}
  refuses: {pair: [443-444, '443']}

- id: google/firewall-protocol
  kind: spelling
  types: [google_compute_firewall, google_compute_firewall_policy_rule, google_compute_network_firewall_policy_rule]
  paths: [allow.protocol, deny.protocol, match.layer4_configs.ip_protocol]
  as: protocol
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: [tcp, TCP]
  refuses: [tcp, UDP]

# No `spread` over ports: a block without any means every port.
- id: google/firewall-blocks
  kind: set
  types: google_compute_firewall
  paths: [allow, deny]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: [[{protocol: tcp}, {protocol: udp}], [{protocol: udp}, {protocol: tcp}]]
  refuses: [[{protocol: tcp}, {protocol: udp}], [{protocol: udp}]]

- id: google/firewall-any-source
  kind: default
  types: google_compute_firewall
  paths: source_ranges
  value: [0.0.0.0/0]
  when:
    - {path: direction, isNot: [EGRESS]}
    - {path: source_tags, empty: true}
    - {path: source_service_accounts, empty: true}
  note: An ingress rule that names no source is given `0.0.0.0/0`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: {pair: [[0.0.0.0/0], []], given: {direction: INGRESS}}
  refuses: {given: {direction: INGRESS, source_tags: [web]}}

- id: google/ranges
  kind: spelling
  types:
    [google_compute_route, google_compute_subnetwork, google_compute_router, google_compute_router_peer,
     google_compute_vpn_tunnel]
  paths:
    [dest_range, ip_cidr_range, secondary_ip_range.ip_cidr_range, internal_ipv6_prefix, bgp.advertised_ip_ranges.range,
     advertised_ip_ranges.range, local_traffic_selector, remote_traffic_selector]
  as: network
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_route.go
  accepts: {at: bgp.advertised_ip_ranges.range, pair: [2001:db8:0:0:0:0:0:0/32, 2001:db8::/32]}
  refuses: [10.0.0.0/24, 10.0.0.0/16]

- id: google/rule-ranges
  kind: spelling
  types:
    [google_compute_security_policy, google_compute_security_policy_rule, google_compute_firewall_policy_rule,
     google_compute_network_firewall_policy_rule, google_sql_database_instance,
     google_access_context_manager_access_level]
  paths:
    [rule.match.config.src_ip_ranges, match.config.src_ip_ranges, match.src_ip_ranges, match.dest_ip_ranges,
     settings.ip_configuration.authorized_networks.value, basic.conditions.ip_subnetworks]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_security_policy.html.markdown
  accepts: {at: settings.ip_configuration.authorized_networks.value, pair: [[192.0.2.1/32], [192.0.2.1]]}
  refuses: [[192.0.2.0/24], [192.0.2.0]]

- id: google/forwarded-address
  kind: reference
  types: [google_compute_forwarding_rule, google_compute_global_forwarding_rule]
  paths: ip_address
  targets: [google_compute_address, google_compute_global_address]
  names: [address, id, self_link]
  note: The API returns the number of an address that was given by its link.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_forwarding_rule.go
  accepts:
    pair: [192.0.2.1, projects/shop/global/addresses/web]
    state: [{type: google_compute_global_address, values: {address: 192.0.2.1, id: projects/shop/global/addresses/web}}]
  refuses: {pair: [192.0.2.2, projects/shop/global/addresses/web]}

- id: google/address-version
  kind: default
  types: [google_compute_global_address, google_compute_address]
  paths: ip_version
  value: IPV4
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_global_address.go
  accepts: ['', IPV4]
  refuses: ['', IPV6]

- id: google/address-type
  kind: default
  types: [google_compute_global_address, google_compute_address]
  paths: address_type
  value: EXTERNAL
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_global_address.go
  accepts: ['', EXTERNAL]
  refuses: ['', INTERNAL]

- id: google/stack-type
  kind: default
  types:
    [google_compute_subnetwork, google_compute_instance, google_compute_instance_template,
     google_compute_network_peering, google_compute_ha_vpn_gateway]
  paths: [stack_type, network_interface.stack_type]
  value: IPV4_ONLY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_subnetwork.html.markdown
  accepts: ['', IPV4_ONLY]
  refuses: ['', IPV4_IPV6]

- id: google/nat-type
  kind: default
  types: google_compute_router_nat
  paths: type
  value: PUBLIC
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_router_nat.html.markdown
  accepts: ['', PUBLIC]
  refuses: ['', PRIVATE]

- id: google/router-keepalive-unread
  kind: synonyms
  types: google_compute_router
  paths: bgp.keepalive_interval
  groups: [[0, 20]]
  fixedIn: 7.41.0
  note: The API leaves out the default of 20 seconds, and the provider reads that as 0.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28285
  accepts: [0, 20]
  refuses: [0, 30]

- id: google/secondary-ranges
  kind: set
  types: google_compute_subnetwork
  paths: [secondary_ip_range, log_config.metadata_fields]
  source: https://github.com/hashicorp/terraform-provider-google/issues/1770
  accepts: [[{range_name: pods}, {range_name: services}], [{range_name: services}, {range_name: pods}]]
  refuses: [[{range_name: pods}, {range_name: services}], [{range_name: services}]]

- id: google/peering-ranges
  kind: set
  types: google_service_networking_connection
  paths: reserved_peering_ranges
  fixedIn: 7.31.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/27132
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/network-sets
  kind: set
  types:
    [google_compute_router_nat, google_compute_vpn_tunnel, google_compute_firewall_policy_rule,
     google_compute_network_firewall_policy_rule]
  paths:
    [nat_ips, drain_nat_ips, subnetwork, local_traffic_selector, remote_traffic_selector, match.src_ip_ranges,
     match.dest_ip_ranges, match.src_fqdns, match.dest_fqdns, match.src_region_codes, match.dest_region_codes,
     match.layer4_configs, match.layer4_configs.ports, target_resources, target_service_accounts, target_secure_tags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_nat.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/nat-addresses
  kind: echo
  types: google_compute_router_nat
  paths: [nat_ips, drain_nat_ips]
  child: google_compute_router_nat_address
  link: {router_nat: name, router: router}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_router_nat_address.html.markdown
  accepts:
    pair: [[], [a]]
    given: {name: egress, router: main}
    state: [{type: google_compute_router_nat_address, values: {router_nat: egress, router: main}}]
  refuses: {state: []}

- id: google/peering-import-id
  kind: import-id
  types: google_service_networking_connection
  template: '{network}:{service}'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/service_networking_connection.html.markdown
  accepts: {given: {network: main, service: servicenetworking.googleapis.com}}
  refuses: {type: google_compute_network}

- id: google/firewall-guards
  kind: guard
  types:
    [google_compute_firewall, google_compute_firewall_policy_rule, google_compute_network_firewall_policy_rule,
     google_compute_security_policy, google_compute_security_policy_rule]
  paths:
    [allow, deny, source_ranges, destination_ranges, source_tags, source_service_accounts, target_tags,
     target_service_accounts, disabled, priority, match, action, rule, preview]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_firewall.html.markdown
  accepts: {at: allow, pair: [[10.0.0.0/8], [0.0.0.0/0]]}
  refuses: {at: description, pair: [a, b]}

# Cloud DNS
- id: google/record-order
  kind: set
  types: google_dns_record_set
  paths: rrdatas
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dns/resource_dns_record_set.go
  accepts: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.1]]
  refuses: [[192.0.2.1, 192.0.2.2], [192.0.2.2, 192.0.2.3]]

- id: google/record-ipv6
  kind: spelling
  types: google_dns_record_set
  paths: rrdatas
  as: ip
  when: [{path: type, is: [AAAA]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dns/resource_dns_record_set.go
  accepts: {pair: [['2001:db8:0:0:0:0:0:1'], ['2001:db8::1']], given: {type: AAAA}}
  refuses: {given: {type: TXT}}

- id: google/record-case
  kind: spelling
  types: google_dns_record_set
  paths: rrdatas
  as: case
  when: [{path: type, is: [MX, DS, CNAME, NS, PTR, SRV]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dns/resource_dns_record_set.go
  accepts: {pair: [[1 aspmx.example.com.], [1 ASPMX.EXAMPLE.COM.]], given: {type: MX}}
  refuses: {given: {type: TXT}}

- id: google/record-quotes
  kind: rewrite
  types: google_dns_record_set
  paths: rrdatas
  pattern: ^"([^"\s\\]+)"$
  to: $1
  when: [{path: type, is: [TXT]}]
  note: Quotes change nothing in text that has no space.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dns/resource_dns_record_set.go
  accepts: {pair: [['"token=abc"'], [token=abc]], given: {type: TXT}}
  refuses: {pair: [['"v=spf1 -all"'], [v=spf1 -all]]}

- id: google/record-text-suppressed
  kind: suppressed
  types: google_dns_record_set
  paths: rrdatas
  versions: '>=4.0.0'
  when: [{path: type, is: [TXT]}]
  note: The provider compares TXT data without regard to case, though a key or token in it depends on case.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dns/resource_dns_record_set.go
  accepts: {pair: [[token=abc], [token=ABC]], given: {type: TXT}}
  refuses: {given: {type: A}}

- id: google/dnssec-off
  kind: default
  types: google_dns_managed_zone
  paths: dnssec_config
  value: [{state: 'off'}]
  fixedIn: 6.4.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/19456
  accepts: [[], [{state: 'off'}]]
  refuses: [[], [{state: 'on'}]]

- id: google/dns-networks
  kind: set
  types: [google_dns_managed_zone, google_dns_policy]
  paths: [private_visibility_config.networks, networks]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dns/resource_dns_managed_zone.go
  accepts: [[{network_url: a}, {network_url: b}], [{network_url: b}, {network_url: a}]]
  refuses: [[{network_url: a}, {network_url: b}], [{network_url: b}]]
