- id: digitalocean/reserved-ip-droplet
  kind: echo
  types: [digitalocean_reserved_ip, digitalocean_floating_ip]
  paths: droplet_id
  child: [digitalocean_reserved_ip_assignment, digitalocean_floating_ip_assignment]
  link: {ip_address: ip_address}
  member: droplet_id
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/reserved_ip_assignment.md
  accepts:
    pair: [null, 1]
    given: {ip_address: 192.0.2.1}
    state:
      - {type: digitalocean_reserved_ip_assignment, values: {droplet_id: 1, ip_address: 192.0.2.1}}
  refuses: {pair: [null, 2]}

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

- id: digitalocean/certificate-status
  kind: churn
  types: digitalocean_certificate
  paths: [uuid, state, not_after, sha1_fingerprint]
  when: [{path: type, is: [lets_encrypt]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/certificate/resource_certificate.go
  accepts: {pair: [a, b], given: {type: lets_encrypt}}
  refuses: {given: {type: custom}}

- id: digitalocean/certificate-material
  kind: client-side
  types: digitalocean_certificate
  paths: [private_key, leaf_certificate, certificate_chain]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/certificate/resource_certificate.go
  accepts: [a, null]
  refuses: {at: name}

- id: digitalocean/custom-certificate-domains
  kind: discarded
  types: digitalocean_certificate
  paths: domains
  when: [{path: type, is: [custom]}]
  note: The names of a custom certificate are read from the certificate.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/certificate/resource_certificate.go
  accepts: {pair: [[example.com], []], given: {type: custom}}
  refuses: {given: {type: lets_encrypt}}

- id: digitalocean/balancer-algorithm
  kind: default
  types: digitalocean_loadbalancer
  paths: algorithm
  value: round_robin
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: [round_robin, '']
  refuses: [least_connections, '']

- id: digitalocean/balancer-not-sticky
  kind: default
  types: digitalocean_loadbalancer
  paths: sticky_sessions
  value: [{type: none}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: [[{type: none}], []]
  refuses: [[{type: cookies}], []]
