- id: azurerm/flow-log-retention-unused
  kind: discarded
  types: azurerm_network_watcher_flow_log
  paths: [retention_policy.enabled, retention_policy.days]
  when: [{path: enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/network_watcher_flow_log_resource.go
  accepts: {pair: [false, true], given: {enabled: false}}
  refuses: {given: {enabled: true}}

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

- id: azurerm/dynamic-address
  kind: churn
  types: azurerm_public_ip
  paths: ip_address
  when: [{path: allocation_method, is: [Dynamic]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/public_ip.html.markdown
  accepts: {pair: ['', 192.0.2.7], given: {allocation_method: Dynamic}}
  refuses: {given: {allocation_method: Static}}

- id: azurerm/endpoint-records
  kind: churn
  types: azurerm_private_endpoint
  paths: [custom_dns_configs, private_dns_zone_configs]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/private_endpoint.html.markdown
  accepts: [[{fqdn: shop.blob.core.windows.net}], []]
  refuses: {at: private_dns_zone_group}

- id: azurerm/group-rules
  kind: echo
  types: azurerm_network_security_group
  paths: security_rule
  child: azurerm_network_security_rule
  link: {network_security_group_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_security_group.html.markdown
  accepts:
    pair: [[], [{name: https}]]
    given: &main {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_network_security_rule, values: {network_security_group_name: main, resource_group_name: shop, name: https}}]
  refuses: {pair: [[], [{name: ssh}]]}

- id: azurerm/network-subnets
  kind: echo
  types: azurerm_virtual_network
  paths: subnet
  child: azurerm_subnet
  link: {virtual_network_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_subnet, values: {virtual_network_name: main, resource_group_name: shop, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/network-resolvers
  kind: echo
  types: azurerm_virtual_network
  paths: dns_servers
  child: azurerm_virtual_network_dns_servers
  link: {virtual_network_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network_dns_servers.html.markdown
  accepts:
    pair: [[], [10.0.0.4]]
    given: *main
    state: [{type: azurerm_virtual_network_dns_servers, values: {virtual_network_id: main}}]
  refuses: {state: []}

- id: azurerm/table-routes
  kind: echo
  types: azurerm_route_table
  paths: route
  child: azurerm_route
  link: {route_table_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/route_table.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_route, values: {route_table_name: main, resource_group_name: shop, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/table-subnets
  kind: echo
  types: azurerm_route_table
  paths: subnets
  child: azurerm_subnet_route_table_association
  link: {route_table_id: id}
  member: subnet_id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/subnet_route_table_association.html.markdown
  accepts:
    pair: [[], [a]]
    given: *main
    state: [{type: azurerm_subnet_route_table_association, values: {route_table_id: main, subnet_id: a}}]
  refuses: {pair: [[], [b]]}

- id: azurerm/hub-routes
  kind: echo
  types: azurerm_virtual_hub_route_table
  paths: route
  child: azurerm_virtual_hub_route_table_route
  link: {route_table_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_hub_route_table.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: *main
    state: [{type: azurerm_virtual_hub_route_table_route, values: {route_table_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/ip-group-ranges
  kind: echo
  types: azurerm_ip_group
  paths: cidrs
  child: azurerm_ip_group_cidr
  link: {ip_group_id: id}
  member: cidr
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/ip_group.html.markdown
  accepts:
    pair: [[], [10.0.0.0/24]]
    given: *main
    state: [{type: azurerm_ip_group_cidr, values: {ip_group_id: main, cidr: 10.0.0.0/24}}]
  refuses: {pair: [[], [0.0.0.0/0]]}

- id: azurerm/firewall-rule-groups
  kind: echo
  types: azurerm_firewall_policy
  paths: rule_collection_groups
  child: azurerm_firewall_policy_rule_collection_group
  link: {firewall_policy_id: id}
  member: id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy.html.markdown
  accepts:
    pair: [[], [web]]
    given: *main
    state: [{type: azurerm_firewall_policy_rule_collection_group, values: {firewall_policy_id: main, id: web}}]
  refuses: {pair: [[], [by-hand]]}

- id: azurerm/balancer-rules
  kind: echo
  types: azurerm_lb
  paths: frontend_ip_configuration.load_balancer_rules
  child: azurerm_lb_rule
  link: {loadbalancer_id: id}
  member: id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/lb.html.markdown
  accepts:
    pair: [[], [https]]
    given: *main
    state: [{type: azurerm_lb_rule, values: {loadbalancer_id: main, id: https}}]
  refuses: {pair: [[], [by-hand]]}

- id: azurerm/ip-group-crash
  kind: crash
  types: azurerm_ip_group
  error: network/ip_group_resource\.go
  versions: '>=3.0.0 <3.83.0'
  fixedIn: 3.83.0
  note: This provider is known to panic when it cannot parse the ids of the firewalls that use the group.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/24031
  accepts: {error: network/ip_group_resource.go}
  refuses: {version: 3.83.0}

- id: azurerm/gateway-connection-words
  kind: spelling
  types: [azurerm_virtual_network_gateway_connection, azurerm_virtual_network_gateway]
  paths:
    [type, ipsec_policy.dh_group, ipsec_policy.ike_encryption, ipsec_policy.ike_integrity,
     ipsec_policy.ipsec_encryption, ipsec_policy.ipsec_integrity, ipsec_policy.pfs_group, vpn_type,
     vpn_client_configuration.vpn_client_protocols]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/virtual_network_gateway_connection_resource.go
  accepts: [IPsec, ipsec]
  refuses: [IPsec, Vnet2Vnet]

- id: azurerm/circuit-words
  kind: spelling
  types: azurerm_express_route_circuit
  paths: [service_provider_name, peering_location, sku.family]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/express_route_circuit_resource.go
  accepts: [Equinix, equinix]
  refuses: [Equinix, Megaport]

- id: azurerm/address-version
  kind: spelling
  types: [azurerm_public_ip, azurerm_public_ip_prefix]
  paths: ip_version
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/public_ip_resource.go
  accepts: [IPv4, ipv4]
  refuses: [IPv4, IPv6]

- id: azurerm/bypass-protocol
  kind: spelling
  types: azurerm_firewall_policy
  paths: intrusion_detection.traffic_bypass.protocol
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/firewall/firewall_policy_resource.go
  accepts: [TCP, tcp]
  refuses: [TCP, UDP]

- id: azurerm/delegation-actions
  kind: discarded
  types: [azurerm_subnet, azurerm_virtual_network]
  paths: [delegation.service_delegation.actions, subnet.delegation.service_delegation.actions]
  note: Azure derives the actions from the delegated service, whatever is sent.
  advice: List the actions that Azure returns.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/33481
  accepts: [[Microsoft.Network/virtualNetworks/subnets/action], []]
  refuses: {at: delegation.service_delegation.name, pair: [Microsoft.Web/serverFarms, Microsoft.App/environments]}

- id: azurerm/address-space-order
  kind: set
  types: [azurerm_virtual_network, azurerm_local_network_gateway]
  paths: address_space
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/23793
  accepts: [[10.0.0.0/16, 10.1.0.0/16], [10.1.0.0/16, 10.0.0.0/16]]
  refuses: {at: dns_servers}

- id: azurerm/subnet-lists
  kind: set
  types: [azurerm_subnet, azurerm_virtual_network]
  paths: [service_endpoints, service_endpoint_policy_ids, delegation, subnet, subnet.service_endpoints]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/subnet.html.markdown
  accepts: [[Microsoft.Sql, Microsoft.Storage], [Microsoft.Storage, Microsoft.Sql]]
  refuses: [[Microsoft.Sql, Microsoft.Storage], [Microsoft.Storage.Global, Microsoft.Sql]]

- id: azurerm/security-rule-words
  kind: spelling
  types: [azurerm_network_security_rule, azurerm_network_security_group]
  paths: [protocol, access, direction, security_rule.protocol, security_rule.access, security_rule.direction]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/18799
  accepts: [TCP, Tcp]
  refuses: [Udp, Tcp]

- id: azurerm/security-rule-ports
  kind: spelling
  types: [azurerm_network_security_rule, azurerm_network_security_group]
  paths: [destination_port_range*, source_port_range*, security_rule.*_port_range*]
  as: port-range
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_security_rule.html.markdown
  accepts: {at: destination_port_range, pair: [443-443, '443']}
  refuses: {pair: [443-444, '443']}

- id: azurerm/security-rule-lists
  kind: set
  types: [azurerm_network_security_rule, azurerm_network_security_group, azurerm_route_table]
  paths: ['*_port_ranges', '*_address_prefixes', security_rule, security_rule.*_port_ranges, security_rule.*_address_prefixes, route]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_security_rule.html.markdown
  accepts: {at: destination_port_ranges, pair: [['80', '443'], ['443', '80']]}
  refuses: {pair: [['80', '443'], ['443', '8080']]}

- id: azurerm/lone-source-port-range
  kind: alias
  types: [azurerm_network_security_rule, azurerm_network_security_group]
  paths: [source_port_range, security_rule.source_port_range]
  storedAs: source_port_ranges
  asMember: true
  pattern: ^\d
  source: https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview#augmented-security-rules
  accepts: [['443'], '443']
  refuses: [['443', '80'], '443']

- id: azurerm/lone-source-address-prefix
  kind: alias
  types: [azurerm_network_security_rule, azurerm_network_security_group]
  paths: [source_address_prefix, security_rule.source_address_prefix]
  storedAs: source_address_prefixes
  asMember: true
  pattern: ^[\da-f]*[.:][\da-f.:/]+$
  source: https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview#augmented-security-rules
  accepts: [[10.0.0.0/24], 10.0.0.0/24]
  refuses: [[10.0.0.0/24, 10.0.1.0/24], 10.0.0.0/24]

- id: azurerm/lone-destination-port-range
  kind: alias
  types: [azurerm_network_security_rule, azurerm_network_security_group]
  paths: [destination_port_range, security_rule.destination_port_range]
  storedAs: destination_port_ranges
  asMember: true
  pattern: ^\d
  source: https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview#augmented-security-rules
  accepts: [['443'], '443']
  refuses: [['443', '80'], '443']

- id: azurerm/lone-destination-address-prefix
  kind: alias
  types: [azurerm_network_security_rule, azurerm_network_security_group]
  paths: [destination_address_prefix, security_rule.destination_address_prefix]
  storedAs: destination_address_prefixes
  asMember: true
  pattern: ^[\da-f]*[.:][\da-f.:/]+$
  source: https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview#augmented-security-rules
  accepts: [[10.0.0.0/24], 10.0.0.0/24]
  refuses: [[10.0.0.0/24, 10.0.1.0/24], 10.0.0.0/24]

- id: azurerm/firewall-collections
  kind: set
  types: azurerm_firewall_policy_rule_collection_group
  paths: [network_rule_collection, application_rule_collection, nat_rule_collection]
  key: priority
  note: Collections run by their priority, not by their place.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy_rule_collection_group.html.markdown
  accepts: [[{name: a, priority: 100}, {name: b, priority: 200}], [{name: b, priority: 200}, {name: a, priority: 100}]]
  refuses: [[{name: a, priority: 100}, {name: b, priority: 200}], [{name: b, priority: 100}, {name: a, priority: 200}]]

- id: azurerm/firewall-matches
  kind: set
  types: [azurerm_firewall_policy_rule_collection_group, azurerm_firewall_*_rule_collection]
  paths:
    ['**.source_addresses', '**.destination_addresses', '**.destination_ports', '**.destination_fqdns',
     '**.destination_fqdn_tags', '**.destination_urls', '**.web_categories', '**.protocols', '**.target_fqdns',
     '**.fqdn_tags']
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy_rule_collection_group.html.markdown
  accepts: {at: network_rule_collection.rule.protocols, pair: [[TCP, UDP], [UDP, TCP]]}
  refuses: {at: nat_rule_collection.rule}

- id: azurerm/firewall-addresses
  kind: spelling
  types: [azurerm_firewall_policy_rule_collection_group, azurerm_firewall_*_rule_collection]
  paths: ['**.source_addresses', '**.destination_addresses']
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy_rule_collection_group.html.markdown
  accepts: {at: network_rule_collection.rule.source_addresses, pair: [[192.0.2.7/32], [192.0.2.7]]}
  refuses: {pair: [[192.0.2.0/24], [192.0.2.0]]}

- id: azurerm/waf-challenge-default
  kind: synonyms
  types: azurerm_web_application_firewall_policy
  paths: policy_settings.js_challenge_cookie_expiration_in_minutes
  groups: [[30, 0]]
  fixedIn: 4.38.0
  note: Azure leaves out the default of 30 minutes, which is then read as 0.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/30245
  accepts: [0, 30]
  refuses: [0, 60]

# Listeners, routing rules, path rules and cipher suites are left out: their order can decide.
- id: azurerm/gateway-parts
  kind: set
  types: azurerm_application_gateway
  paths:
    [backend_address_pool, backend_address_pool.fqdns, backend_address_pool.ip_addresses, backend_http_settings,
     backend_http_settings.trusted_root_certificate_names, frontend_port, frontend_ip_configuration, probe,
     probe.match.status_code, redirect_configuration, rewrite_rule_set, ssl_certificate, ssl_profile,
     ssl_policy.disabled_protocols, trusted_root_certificate, trusted_client_certificate, authentication_certificate,
     url_path_map, url_path_map.path_rule.paths, http_listener.host_names, custom_error_configuration]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/6452
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: {at: url_path_map.path_rule}

- id: azurerm/gateway-words
  kind: spelling
  types: [azurerm_application_gateway, azurerm_lb_rule, azurerm_lb_probe, azurerm_lb_nat_rule, azurerm_lb_nat_pool, azurerm_lb_outbound_rule]
  paths:
    [protocol, http_listener.protocol, probe.protocol, backend_http_settings.protocol,
     backend_http_settings.cookie_based_affinity, waf_configuration.firewall_mode]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/application_gateway_resource.go
  accepts: {at: http_listener.protocol, pair: [Https, https]}
  refuses: {pair: [Https, http]}

- id: azurerm/gateway-part-ids
  kind: computed
  types: azurerm_application_gateway
  paths:
    ['*.id', http_listener.frontend_*_id, http_listener.ssl_certificate_id, http_listener.ssl_profile_id,
     request_routing_rule.*_id, backend_http_settings.probe_id, redirect_configuration.target_listener_id,
     url_path_map.default_*_id, url_path_map.path_rule.id, url_path_map.path_rule.backend_*_id,
     url_path_map.path_rule.redirect_configuration_id, url_path_map.path_rule.rewrite_rule_set_id,
     ssl_certificate.public_cert_data]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/15841
  accepts: {at: http_listener.id}
  refuses: {at: http_listener.firewall_policy_id}

- id: azurerm/link-service-hosts
  kind: set
  types: azurerm_private_link_service
  paths: fqdns
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/private_link_service.html.markdown
  accepts: [[a.example.com, b.example.com], [b.example.com, a.example.com]]
  refuses: [[a.example.com, b.example.com], [a.example.com]]

- id: azurerm/firewall-ranges
  kind: set
  types: azurerm_firewall_policy
  paths: [private_ip_ranges, intrusion_detection.private_ranges]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/firewall_policy.html.markdown
  accepts: [['10.0.0.0/8', '172.16.0.0/12'], ['172.16.0.0/12', '10.0.0.0/8']]
  refuses: [['10.0.0.0/8', '172.16.0.0/12'], ['10.0.0.0/8']]

- id: azurerm/advertised-routes
  kind: set
  types:
    [azurerm_express_route_circuit_peering, azurerm_route_filter, azurerm_virtual_hub,
     azurerm_virtual_hub_routing_intent]
  paths:
    [microsoft_peering_config.advertised_public_prefixes, microsoft_peering_config.advertised_communities,
     rule.communities, route.address_prefixes, routing_policy, routing_policy.destinations]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/express_route_circuit_peering.html.markdown
  accepts: [['192.0.2.0/24', '198.51.100.0/24'], ['198.51.100.0/24', '192.0.2.0/24']]
  refuses: [['192.0.2.0/24', '198.51.100.0/24'], ['192.0.2.0/24']]

- id: azurerm/peered-subnets
  kind: set
  types: azurerm_virtual_network_peering
  paths: [local_subnet_names, remote_subnet_names]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/virtual_network_peering.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: azurerm/manager-lists
  kind: set
  types:
    [azurerm_network_manager, azurerm_network_manager_admin_rule, azurerm_network_manager_admin_rule_collection,
     azurerm_network_manager_deployment]
  paths:
    [scope_accesses, scope.management_group_ids, scope.subscription_ids, source_port_ranges, destination_port_ranges,
     network_group_ids, configuration_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/network_manager.html.markdown
  accepts: [[Connectivity, SecurityAdmin], [SecurityAdmin, Connectivity]]
  refuses: [[Connectivity, SecurityAdmin], [Connectivity]]

- id: azurerm/group-rules-kept
  kind: leftover
  types: azurerm_network_security_group
  paths: security_rule
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_group.html.markdown
  accepts: [[], [{name: ssh, access: Allow}]]
  refuses: {configured: [security_rule]}
