- id: google/balancer-type-none
  kind: default
  types: google_dns_record_set
  paths: routing_policy.primary_backup.primary.internal_load_balancers.load_balancer_type
  value: none
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dns/resource_dns_record_set.go
  accepts: [none, '']
  refuses: [regionalL4ilb, '']

- id: google/zone-visibility
  kind: default
  types: google_dns_managed_zone
  paths: visibility
  value: public
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dns/resource_dns_managed_zone.go
  accepts: [public, '']
  refuses: [private, '']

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
