- id: google/firewall-ranges
  kind: spelling
  types: google_compute_firewall
  paths: [source_ranges, destination_ranges]
  as: host-route
  source: https://github.com/hashicorp/terraform-provider-google/issues/23169
  accepts: [['2001:db8:10:0:0:0:0:0/48'], ['2001:db8:10::/48']]
  refuses: [['2001:db8:0:30:0:0:0:0/64'], ['2001:db8:30::/64']]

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

- id: google/connector-throughput
  kind: discarded
  types: google_vpc_access_connector
  paths: max_throughput
  when: [{path: max_instances, configured: true}, {path: max_throughput, configured: false}]
  fixedIn: 6.0.0
  note: >-
    The API works `max_throughput` out from `max_instances`, and the provider puts its own default of 300 against it.
  advice: Set `max_throughput` to 100 times `max_instances`, or add it to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-google/issues/15278
  accepts: {pair: [700, 300], given: {max_instances: 7}, configured: [max_instances]}
  refuses: {configured: [max_throughput]}
