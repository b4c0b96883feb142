- id: digitalocean/record-target-case
  kind: spelling
  types: digitalocean_record
  paths: value
  as: case
  when: [{path: type, is: [CNAME, MX, NS, SRV]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [mx.example.com., MX.example.com.], given: {type: MX}}
  refuses: {given: {type: TXT}}

- id: digitalocean/record-apex-target
  kind: rewrite
  types: digitalocean_record
  paths: value
  pattern: ^@$
  to: '{domain}.'
  when: [{path: type, is: [CNAME, MX, NS, SRV]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: ['@', example.com.], given: {type: CNAME, domain: example.com}}
  refuses: {pair: ['@', example.org.]}

- id: digitalocean/record-ipv6
  kind: spelling
  types: digitalocean_record
  paths: value
  as: ip
  when: [{path: type, is: [AAAA]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [2001:db8::1, 2001:0DB8:0::1], given: {type: AAAA}}
  refuses: {given: {type: TXT}}

- id: digitalocean/report-address-dot
  kind: rewrite
  types: digitalocean_record
  paths: value
  pattern: \.$
  to: ''
  versions: <1.17.0
  fixedIn: 1.17.0
  when: [{path: tag, is: [iodef]}]
  note: The provider adds a dot to the reporting address when it reads it.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/421
  accepts: {given: {tag: iodef}, pair: ['mailto:a@example.com.', 'mailto:a@example.com']}
  refuses: {given: {type: TXT}}

- id: digitalocean/domain-address
  kind: client-side
  types: digitalocean_domain
  paths: ip_address
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_domain.go
  accepts: [192.0.2.1, null]
  refuses: {at: name}

- id: digitalocean/firewall-order
  kind: set
  types: digitalocean_firewall
  paths:
    - inbound_rule
    - outbound_rule
    - droplet_ids
    - inbound_rule.source_addresses
    - outbound_rule.destination_addresses
    - inbound_rule.source_tags
    - outbound_rule.destination_tags
    - inbound_rule.source_droplet_ids
    - outbound_rule.destination_droplet_ids
    - inbound_rule.source_load_balancer_uids
    - outbound_rule.destination_load_balancer_uids
    - inbound_rule.source_kubernetes_ids
    - outbound_rule.destination_kubernetes_ids
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/firewall/firewalls.go
  accepts: [[{port_range: '80'}, {port_range: '443'}], [{port_range: '443'}, {port_range: '80'}]]
  refuses: [[{port_range: '80'}, {port_range: '443'}], [{port_range: '443'}, {port_range: '22'}]]

- id: digitalocean/firewall-addresses
  kind: spelling
  types: digitalocean_firewall
  paths: [inbound_rule.source_addresses, outbound_rule.destination_addresses]
  as: host-route
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/firewall.md
  accepts: [[192.0.2.1/32], [192.0.2.1]]
  refuses: [[192.0.2.0/24], [192.0.2.0]]

- id: digitalocean/firewall-all-ports
  kind: synonyms
  types: digitalocean_firewall
  paths: [inbound_rule.port_range, outbound_rule.port_range]
  groups: [[all, '0', 1-65535]]
  source: https://github.com/poseidon/typhoon/pull/98
  accepts: [all, 1-65535]
  refuses: [all, 1-1024]

- id: digitalocean/firewall-icmp-ports
  kind: discarded
  types: digitalocean_firewall
  paths: [inbound_rule.port_range, outbound_rule.port_range]
  when: [{path: ./protocol, is: [icmp]}]
  note: ICMP has no ports.
  advice: Leave `port_range` out of ICMP rules.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/30
  accepts:
    at: inbound_rule
    pair: [[{protocol: icmp, port_range: ''}], [{protocol: icmp, port_range: 1-65535}]]
  refuses:
    pair: [[{protocol: tcp, port_range: ''}], [{protocol: tcp, port_range: 1-65535}]]

- id: digitalocean/firewall-status
  kind: churn
  types: digitalocean_firewall
  paths: [status, pending_changes]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/firewall/firewalls.go
  accepts: [waiting, succeeded]
  refuses: {at: name}

- id: digitalocean/firewall-guard
  kind: guard
  types:
    - digitalocean_firewall
    - digitalocean_database_firewall
    - digitalocean_loadbalancer
    - digitalocean_kubernetes_cluster
    - digitalocean_spaces_bucket
  paths: [inbound_rule, outbound_rule, rule, firewall, control_plane_firewall, acl]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/firewall.md
  accepts: [[{port_range: '443'}], [{port_range: '22'}]]
  refuses: {at: name, pair: [a, b]}

- id: digitalocean/balancer-order
  kind: set
  types: digitalocean_loadbalancer
  paths: [forwarding_rule, droplet_ids, firewall.allow, firewall.deny]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: [[{entry_port: 80}, {entry_port: 443}], [{entry_port: 443}, {entry_port: 80}]]
  refuses: [[{entry_port: 80}, {entry_port: 443}], [{entry_port: 443}, {entry_port: 22}]]

- id: digitalocean/balancer-tagged-droplets
  kind: churn
  types: digitalocean_loadbalancer
  paths: droplet_ids
  when: [{path: droplet_tag, empty: false}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: {pair: [[1], [1, 2]], given: {droplet_tag: web}}
  refuses: {given: {droplet_tag: ''}}

- id: digitalocean/balancer-creation
  kind: client-side
  types: digitalocean_loadbalancer
  paths: [network, network_stack, tls_cipher_policy]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: [INTERNAL, null]
  refuses: {at: name}
