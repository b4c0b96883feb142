# Who can connect, and on which ports.

- id: azurerm/security-group-inbound
  kind: firewall
  types: azurerm_network_security_group
  rules: security_rule
  group: [resource_group_name, name]
  where: [{path: direction, isNot: [Outbound]}]
  sources: [source_address_prefix, source_address_prefixes, source_application_security_group_ids]
  protocol: protocol
  ports: [destination_port_range, destination_port_ranges]
  action: access
  priority: priority
  targets: [destination_address_prefix, destination_address_prefixes, destination_application_security_group_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_group.html.markdown
  accepts: {at: security_rule.source_address_prefix, pair: [VirtualNetwork, Internet]}
  refuses: [Internet, VirtualNetwork]

- id: azurerm/security-rule-inbound
  kind: firewall
  types: azurerm_network_security_rule
  group: [resource_group_name, network_security_group_name]
  where: [{path: direction, isNot: [Outbound]}]
  sources: [source_address_prefix, source_address_prefixes, source_application_security_group_ids]
  protocol: protocol
  ports: [destination_port_range, destination_port_ranges]
  action: access
  priority: priority
  targets: [destination_address_prefix, destination_address_prefixes, destination_application_security_group_ids]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_rule.html.markdown
  accepts: {at: source_address_prefix, pair: [VirtualNetwork, Internet]}
  refuses: [Internet, VirtualNetwork]

- id: azurerm/server-firewall-rule
  kind: firewall
  types: azurerm_*_firewall_rule
  group: [server_id, cluster_id, mongo_cluster_id, synapse_workspace_id, server_name, redis_cache_name]
  sources: ['{start_ip_address}-{end_ip_address}', '{start_ip}-{end_ip}']
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/mssql_firewall_rule.html.markdown
  accepts:
    type: azurerm_redis_firewall_rule
    at: end_ip
    pair: ['0.0.0.9', '255.255.255.255']
    given: {start_ip: '0.0.0.0'}
  refuses: ['255.255.255.255', '0.0.0.9']

- id: azurerm/app-restrictions
  kind: firewall
  types:
    - azurerm_linux_web_app*
    - azurerm_windows_web_app*
    - azurerm_linux_function_app*
    - azurerm_windows_function_app*
    - azurerm_function_app_flex_consumption
    - azurerm_logic_app_standard
  rules: site_config.ip_restriction
  sources: [ip_address, service_tag, virtual_network_subnet_id]
  action: action
  priority: priority
  default: site_config.ip_restriction_default_action
  otherwise: allow
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, at: site_config.ip_restriction_default_action, pair: [Deny, Allow]}
  refuses: [Allow, Deny]

- id: azurerm/app-scm-restrictions
  kind: allow-list
  types:
    - azurerm_linux_web_app*
    - azurerm_windows_web_app*
    - azurerm_linux_function_app*
    - azurerm_windows_function_app*
    - azurerm_function_app_flex_consumption
    - azurerm_logic_app_standard
  when: [{path: site_config.scm_use_main_ip_restriction, isNot: [true]}]
  lists: site_config.scm_ip_restriction.ip_address
  default: site_config.scm_ip_restriction_default_action
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_web_app.html.markdown
  accepts: {type: azurerm_linux_web_app, at: site_config.scm_ip_restriction_default_action, pair: [Deny, Allow]}
  refuses: [Allow, Deny]

- id: azurerm/network-rules
  kind: allow-list
  types:
    - azurerm_storage_account
    - azurerm_key_vault
    - azurerm_key_vault_managed_hardware_security_module
    - azurerm_cognitive_account
    - azurerm_ai_services
    - azurerm_container_registry
    - azurerm_servicebus_namespace
    - azurerm_eventhub_namespace
    - azurerm_iothub
    - azurerm_batch_account
  when: [{path: public_network_access_enabled, isNot: [false]}]
  lists:
    - network_rules.ip_rules
    - network_rules.virtual_network_subnet_ids
    - network_acls.ip_rules
    - network_acls.virtual_network_subnet_ids
    - network_rule_set.ip_rules
    - network_rule_set.ip_rule.ip_range
    - network_rule_set.ip_rule.ip_mask
    - network_rulesets.ip_rule.ip_mask
    - network_profile.account_access.ip_rule.ip_range
    - network_acls.virtual_network_rules.subnet_id
    - network_rule_set.network_rules.subnet_id
  default:
    - network_rules.default_action
    - network_acls.default_action
    - network_rule_set.default_action
    - network_rulesets.default_action
    - network_profile.account_access.default_action
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account.html.markdown
  accepts: {at: network_rules.default_action, pair: [Deny, Allow]}
  refuses: [Allow, Deny]

- id: azurerm/storage-network-rules
  kind: allow-list
  types: [azurerm_storage_account_network_rules, azurerm_iotcentral_application_network_rule_set]
  lists: [ip_rules, virtual_network_subnet_ids, ip_rule.ip_mask]
  default: default_action
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account_network_rules.html.markdown
  accepts: {at: default_action, pair: [Deny, Allow]}
  refuses: [Allow, Deny]

- id: azurerm/caller-ranges
  kind: allow-list
  types:
    - azurerm_kubernetes_cluster
    - azurerm_eventgrid_topic
    - azurerm_eventgrid_domain
    - azurerm_eventgrid_namespace
    - azurerm_logic_app_workflow
  when: [{path: public_network_access_enabled, isNot: [false]}, {path: private_cluster_enabled, isNot: [true]}]
  lists:
    - api_server_access_profile.authorized_ip_ranges
    - inbound_ip_rule.ip_mask
    - access_control.trigger.allowed_caller_ip_address_range
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/kubernetes_cluster.html.markdown
  accepts: {at: api_server_access_profile.authorized_ip_ranges, pair: [['192.0.2.0/24'], []]}
  refuses: [[], ['192.0.2.0/24']]

- id: azurerm/container-app-ranges
  kind: allow-list
  types: azurerm_container_app
  lists: ingress.ip_security_restriction.ip_address_range
  when: [{path: ingress.ip_security_restriction.action, isNot: [Deny]}, {path: ingress.external_enabled, isNot: [false]}]
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/container_app.html.markdown
  accepts: {at: ingress.ip_security_restriction.ip_address_range, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']

- id: azurerm/nat-rules
  kind: firewall
  types: azurerm_firewall_nat_rule_collection
  rules: rule
  sources: [source_addresses, source_ip_groups]
  protocol: protocols
  ports: destination_ports
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_nat_rule_collection.html.markdown
  accepts: {at: rule.source_addresses, pair: [['192.0.2.0/24'], ['*']]}
  refuses: [['*'], ['192.0.2.0/24']]

- id: azurerm/firewall-network-rules
  kind: firewall
  types: azurerm_firewall_network_rule_collection
  rules: rule
  internal: rule
  group: [resource_group_name, azure_firewall_name]
  sources: [source_addresses, source_ip_groups]
  protocol: protocols
  ports: destination_ports
  action: ../action
  priority: ../priority
  targets: [destination_addresses, destination_ip_groups, destination_fqdns]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_network_rule_collection.html.markdown
  accepts: {at: rule.source_addresses, pair: [[10.1.0.0/24], ['*']], given: {action: Allow}}
  refuses: {given: {action: Deny}}

- id: azurerm/firewall-policy-rules
  kind: firewall
  types: azurerm_firewall_policy_rule_collection_group
  rules: [nat_rule_collection.rule, network_rule_collection.rule]
  internal: network_rule_collection.rule
  sources: [source_addresses, source_ip_groups]
  protocol: protocols
  ports: destination_ports
  action: ../action
  priority: ../priority
  targets: [destination_address, destination_addresses, destination_ip_groups, destination_fqdns]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/firewall_policy_rule_collection_group.html.markdown
  accepts:
    at: network_rule_collection.rule.source_addresses
    pair: [[10.1.0.0/24], ['*']]
    given: {network_rule_collection: [{action: Allow}]}
  refuses: {given: {network_rule_collection: [{action: Deny}]}}

- id: azurerm/ip-group
  kind: allow-list
  types: azurerm_ip_group
  lists: cidrs
  knownAs: id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/ip_group.html.markdown
  accepts:
    at: cidrs
    pair: [[10.0.0.0/16], [10.0.0.0/8]]
    given: {id: g}
    state: [{type: azurerm_firewall_nat_rule_collection, values: {rule: [{source_ip_groups: [g]}]}}]
  refuses: {state: []}
