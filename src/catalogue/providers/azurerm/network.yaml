# Networks, firewalls, gateways and DNS.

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

- id: azurerm/allowed-addresses
  kind: spelling
  types:
    [azurerm_key_vault, azurerm_container_registry, azurerm_cognitive_account, azurerm_search_service, azurerm_cosmosdb_account,
     azurerm_servicebus_namespace, azurerm_eventhub_namespace, azurerm_ip_group, azurerm_ip_group_cidr]
  paths:
    [network_acls.ip_rules, network_rule_set.ip_rule.ip_range, network_rule_set.ip_rules,
     network_rulesets.ip_rule.ip_mask, allowed_ips, ip_range_filter, cidrs, cidr]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8701
  accepts: [[192.0.2.7/32], [192.0.2.7]]
  refuses: [[192.0.2.0/24], [192.0.2.0]]

- id: azurerm/allowed-addresses-order
  kind: set
  types:
    [azurerm_key_vault, azurerm_container_registry, azurerm_cognitive_account, azurerm_cosmosdb_account, azurerm_servicebus_namespace,
     azurerm_eventhub_namespace, azurerm_storage_account, azurerm_storage_account_network_rules]
  paths:
    ['**.ip_rules', '**.ip_rule', '**.virtual_network_rule', '**.virtual_network_rules', '**.private_link_access',
     ip_range_filter, network_acl_bypass_ids, network_rule_set.network_rules, fqdns]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub_namespace.html.markdown
  accepts: {at: network_acls.ip_rules, pair: [[192.0.2.7, 192.0.2.8], [192.0.2.8, 192.0.2.7]]}
  refuses: {pair: [[192.0.2.7, 192.0.2.8], [192.0.2.8, 192.0.2.9]]}

# Each of these rules only allows, so none shadows another.
- id: azurerm/allowing-rules-order
  kind: set
  types:
    [azurerm_analysis_services_server, azurerm_batch_account, azurerm_eventgrid_domain, azurerm_eventgrid_topic,
     azurerm_eventgrid_namespace, azurerm_eventgrid_partner_namespace, azurerm_iothub,
     azurerm_iotcentral_application_network_rule_set]
  paths: [ipv4_firewall_rule, network_profile.*.ip_rule, inbound_ip_rule, network_rule_set.ip_rule, ip_rule]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/6608
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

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

- id: azurerm/waf-lists
  kind: set
  types: &waf [azurerm_web_application_firewall_policy, azurerm_cdn_frontdoor_firewall_policy, azurerm_application_gateway]
  paths:
    ['**.rule_group_override', '**.rule_group_override.rule', '**.disabled_rule_group', managed_rule.override,
     managed_rule.override.rule]
  key: [id, rule_id, rule_group_name]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
  accepts: {at: managed_rules.managed_rule_set.rule_group_override, pair: [[{rule_group_name: a}, {rule_group_name: b}], [{rule_group_name: b}, {rule_group_name: a}]]}
  refuses: {at: custom_rule.match_condition.transforms}

- id: azurerm/waf-matches
  kind: set
  types: *waf
  paths:
    ['**.exclusion', '**.excluded_rules', '**.match_values', '**.disabled_rule_group.rules', custom_rules.match_conditions,
     custom_rule.match_condition]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
  accepts: {at: custom_rules.match_conditions.match_values, pair: [[/admin, /login], [/login, /admin]]}
  refuses: {at: custom_rule.match_condition.transforms}

- id: azurerm/waf-custom-rules
  kind: set
  types: [azurerm_web_application_firewall_policy, azurerm_cdn_frontdoor_firewall_policy]
  paths: [custom_rules, custom_rule]
  key: priority
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/web_application_firewall_policy.html.markdown
  accepts: [[{name: a, priority: 1}, {name: b, priority: 2}], [{name: b, priority: 2}, {name: a, priority: 1}]]
  refuses: [[{name: a, priority: 1}, {name: b, priority: 1}], [{name: b, priority: 1}, {name: a, priority: 1}]]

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

- id: azurerm/front-door-lists
  kind: set
  types: [azurerm_cdn_frontdoor_route, azurerm_cdn_frontdoor_security_policy, azurerm_cdn_frontdoor_custom_domain_association]
  paths:
    [patterns_to_match, supported_protocols, cdn_frontdoor_origin_ids, cdn_frontdoor_custom_domain_ids,
     cdn_frontdoor_route_ids, cache.content_types_to_compress, security_policies.firewall.association.domain]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cdn_frontdoor_route.html.markdown
  accepts: [[/a/*, /b/*], [/b/*, /a/*]]
  refuses: {at: cdn_frontdoor_rule_set_ids}

# When the members of a list move, the plan leaves each computed id at its old position.
- id: azurerm/classic-front-door-part-ids
  kind: discarded
  types: azurerm_frontdoor
  paths: [frontend_endpoint.id, backend_pool.id, backend_pool_health_probe.id, backend_pool_load_balancing.id, routing_rule.id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9153
  accepts: [a, b]
  refuses: {at: frontend_endpoint.name}

- id: azurerm/dns-names
  kind: spelling
  types: [azurerm_dns_*, azurerm_private_dns_zone, azurerm_private_dns_*_record, azurerm_private_dns_zone_virtual_network_link]
  paths: [name, zone_name, private_dns_zone_name]
  as: case
  source: https://www.rfc-editor.org/rfc/rfc4343
  accepts: {type: azurerm_dns_a_record, pair: [WWW, www]}
  refuses: {pair: [www, www2]}

- id: azurerm/dns-targets
  kind: spelling
  types:
    [azurerm_dns_cname_record, azurerm_private_dns_cname_record, azurerm_dns_mx_record, azurerm_private_dns_mx_record,
     azurerm_dns_srv_record, azurerm_private_dns_srv_record, azurerm_dns_ns_record, azurerm_dns_ptr_record,
     azurerm_private_dns_ptr_record]
  paths: [record, records, record.exchange, record.target]
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/dns_cname_record.html.markdown
  accepts: [Shop.example.com., shop.example.com]
  refuses: {type: azurerm_dns_txt_record, at: record.value}

- id: azurerm/dns-addresses
  kind: spelling
  types: [azurerm_dns_aaaa_record, azurerm_private_dns_aaaa_record]
  paths: records
  as: ip
  source: https://www.rfc-editor.org/rfc/rfc5952
  accepts: [['2001:db8::1'], ['2001:DB8:0:0::1']]
  refuses: [['2001:db8::1'], ['2001:db8::2']]

- id: azurerm/dns-record-order
  kind: set
  types: [azurerm_dns_*_record, azurerm_private_dns_*_record]
  paths: [records, record]
  source: https://www.rfc-editor.org/rfc/rfc2181#section-5
  accepts: {type: azurerm_dns_ns_record, pair: [[a.example.com, b.example.com], [b.example.com, a.example.com]]}
  refuses: {pair: [[a.example.com, b.example.com], [b.example.com, c.example.com]]}
