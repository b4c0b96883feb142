- id: google/gateway-routing
  kind: default
  types: google_network_services_gateway
  paths: routing_mode
  value: EXPLICIT_ROUTING_MODE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/networkservices/resource_network_services_gateway.go
  accepts: [EXPLICIT_ROUTING_MODE, '']
  refuses: [NEXT_HOP_ROUTING_MODE, '']

- id: google/endpoint-address-resolved
  kind: invented
  types: google_network_connectivity_regional_endpoint
  paths: address
  pattern: ^[\d.]+$
  when: [{path: address, side: after, matches: /addresses/}]
  versions: '>=5.29.0 <7.38.0'
  fixedIn: 7.38.0
  note: Given the link of an address, the API returns its number.
  advice: Upgrade the google provider to 7.38.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/27923
  accepts: [10.0.0.5, projects/shop/regions/r/addresses/api]
  refuses: [10.0.0.5, 10.0.0.6]

- id: google/connector-network-invented
  kind: invented
  types: google_vpc_access_connector
  paths: network
  when: [{path: network, side: after, empty: true}, {path: subnet, empty: false}]
  versions: '>=3.0.0 <4.18.0'
  fixedIn: 4.18.0
  note: The API fills in the network of the connector's subnet.
  source: https://github.com/hashicorp/terraform-provider-google/pull/11469
  accepts: {pair: [main, ''], given: {subnet: [{name: apps}]}}
  refuses: {version: 4.18.0}

- id: google/transfer-services
  kind: set
  types: google_network_connectivity_multicloud_data_transfer_config
  paths: services
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/networkconnectivity/resource_network_connectivity_multicloud_data_transfer_config.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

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

- id: google/peering-ranges
  kind: set
  types: google_service_networking_connection
  paths: reserved_peering_ranges
  fixedIn: 7.31.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/27132
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/peering-import-id
  kind: import-id
  types: google_service_networking_connection
  template: '{network}:{service}'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/service_networking_connection.html.markdown
  accepts: {given: {network: main, service: servicenetworking.googleapis.com}}
  refuses: {type: google_compute_network}

- id: google/gateway-addresses-invented
  kind: invented
  types: google_network_services_gateway
  paths: addresses
  versions: <5.13.0
  fixedIn: '5.13.0'
  when: [{path: addresses, side: after, empty: true}]
  advice: Upgrade the google provider to 5.13.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/issues/16922
  accepts: {pair: [['10.128.0.9'], ''], version: '5.10.0'}
  refuses: {version: '5.13.0'}
