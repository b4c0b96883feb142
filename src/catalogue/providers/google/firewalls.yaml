# Who can connect, and on which ports.

- id: google/firewall-ingress
  kind: firewall
  types: google_compute_firewall
  where: [{path: direction, isNot: [EGRESS]}, {path: disabled, isNot: [true]}]
  group: [project, network]
  sources: [source_ranges, source_tags, source_service_accounts]
  empty: everyone
  services: allow
  deniedServices: deny
  protocol: protocol
  ports: ports
  priority: priority
  targets: [target_tags, target_service_accounts, destination_ranges]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_firewall.html.markdown
  accepts: {at: allow.ports, pair: [['443'], ['443', '22']], given: {allow: [{protocol: tcp}], source_tags: [web]}}
  refuses: [['443', '22'], ['443']]

- id: google/policy-rule-ingress
  kind: firewall
  types:
    - google_compute_firewall_policy_rule
    - google_compute_network_firewall_policy_rule
    - google_compute_region_network_firewall_policy_rule
  group: firewall_policy
  services: match.layer4_configs
  where: [{path: direction, isNot: [EGRESS]}, {path: disabled, isNot: [true]}]
  sources:
    - match.src_ip_ranges
    - match.src_address_groups
    - match.src_fqdns
    - match.src_region_codes
    - match.src_secure_tags.name
  protocol: ip_protocol
  ports: ports
  action: action
  priority: priority
  targets: [target_service_accounts, target_secure_tags.name, target_resources]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_firewall_policy_rule.html.markdown
  accepts:
    at: match.src_ip_ranges
    pair: [['10.0.0.0/8'], ['0.0.0.0/0']]
    given: {match: [{layer4_configs: [{ip_protocol: tcp}]}]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]

- id: google/policy-ingress
  kind: firewall
  types:
    - google_compute_firewall_policy_with_rules
    - google_compute_network_firewall_policy_with_rules
    - google_compute_region_network_firewall_policy_with_rules
  rules: rule
  services: match.layer4_config
  where: [{path: direction, isNot: [EGRESS]}, {path: disabled, isNot: [true]}]
  sources:
    - match.src_ip_ranges
    - match.src_address_groups
    - match.src_fqdns
    - match.src_region_codes
    - match.src_secure_tag.name
  protocol: ip_protocol
  ports: ports
  action: action
  priority: priority
  targets: [target_service_accounts, target_secure_tag.name, target_resources]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_firewall_policy_with_rules.html.markdown
  accepts:
    at: rule.match.src_ip_ranges
    pair: [['10.0.0.0/8'], ['0.0.0.0/0']]
    given: {rule: [{match: [{layer4_config: [{ip_protocol: tcp}]}]}]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]

- id: google/security-policy
  kind: firewall
  types: [google_compute_security_policy, google_compute_region_security_policy]
  rules: [rule, rules]
  where: [{path: preview, isNot: [true]}]
  sources: match.config.src_ip_ranges
  action: action
  priority: priority
  otherwise: allow
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_security_policy.html.markdown
  accepts:
    at: rule.action
    pair: ['deny(403)', allow]
    given: {rule: [{match: [{config: [{src_ip_ranges: ['*']}]}]}]}
  refuses: [allow, 'deny(403)']

- id: google/security-policy-rule
  kind: firewall
  types:
    - google_compute_security_policy_rule
    - google_compute_region_security_policy_rule
    - google_app_engine_firewall_rule
  where: [{path: preview, isNot: [true]}]
  group: [security_policy, project]
  sources: [match.config.src_ip_ranges, source_range]
  action: action
  priority: priority
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_security_policy_rule.html.markdown
  accepts: {at: match.config.src_ip_ranges, pair: [['10.0.0.0/8'], ['0.0.0.0/0']]}
  refuses: [['0.0.0.0/0'], ['10.0.0.0/8']]

- id: google/database-networks
  kind: allow-list
  types: google_sql_database_instance
  when: [{path: settings.ip_configuration.ipv4_enabled, isNot: [false]}]
  lists: settings.ip_configuration.authorized_networks.value
  empty: nobody
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/sql_database_instance.html.markdown
  accepts: {at: settings.ip_configuration.authorized_networks.value, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']

- id: google/alloydb-networks
  kind: allow-list
  types: google_alloydb_instance
  lists: network_config.authorized_external_networks.cidr_range
  empty: nobody
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/alloydb_instance.html.markdown
  accepts: {at: network_config.authorized_external_networks.cidr_range, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']

- id: google/control-plane-networks
  kind: allow-list
  types: google_container_cluster
  lists: master_authorized_networks_config.cidr_blocks.cidr_block
  empty: nobody
  within: master_authorized_networks_config
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/container_cluster.html.markdown
  accepts: {at: master_authorized_networks_config.cidr_blocks.cidr_block, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']

- id: google/caller-ranges
  kind: allow-list
  types:
    - google_apikeys_key
    - google_composer_environment
    - google_compute_forwarding_rule
    - google_storage_bucket
    - google_compute_global_forwarding_rule
  lists:
    - restrictions.server_key_restrictions.allowed_ips
    - config.web_server_network_access_control.allowed_ip_range.value
    - source_ip_ranges
    - ip_filter.public_network_source.allowed_ip_cidr_ranges
  empty: everyone
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/apikeys_key.html.markdown
  accepts: {at: restrictions.server_key_restrictions.allowed_ips, pair: [['192.0.2.0/24'], []]}
  refuses: [[], ['192.0.2.0/24']]

- id: google/address-group
  kind: allow-list
  types: google_network_security_address_group
  lists: items
  knownAs: id
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/network_security_address_group.html.markdown
  accepts:
    at: items
    pair: [[10.0.0.0/16], [10.0.0.0/8]]
    given: {id: g}
    state:
      - type: google_compute_firewall_policy_rule
        values: {match: [{src_address_groups: [g], layer4_configs: [{ip_protocol: tcp}]}]}
  refuses: {state: []}
