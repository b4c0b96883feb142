- id: google/group-config-lost
  kind: lost
  types: google_cloud_identity_group
  paths: initial_group_config
  versions: <3.69.0
  fixedIn: '3.69.0'
  advice: Upgrade the google provider to 3.69.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
  accepts: {pair: ['', EMPTY], version: '3.0.0'}
  refuses: {version: '3.69.0'}

- id: google/hop-zone-invented
  kind: invented
  types: google_compute_route
  paths: next_hop_instance_zone
  versions: <3.83.0
  fixedIn: '3.83.0'
  when: [{path: next_hop_instance_zone, side: after, empty: true}]
  advice: Upgrade the google provider to 3.83.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
  accepts: {pair: [us-west1-a, ''], version: '3.0.0'}
  refuses: {version: '3.83.0'}

- id: google/endpoint-network-invented
  kind: invented
  types: google_compute_region_network_endpoint_group
  paths: network
  versions: <7.1.0
  fixedIn: '7.1.0'
  when: [{path: network, side: after, empty: true}]
  advice: Upgrade the google provider to 7.1.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: {pair: [projects/shop/global/networks/default, ''], version: '6.0.0'}
  refuses: {version: '7.1.0'}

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
