- id: cloudflare/tunnel-route-host
  kind: spelling
  types:
    - cloudflare_tunnel_route
    - cloudflare_zero_trust_tunnel_route
    - cloudflare_zero_trust_tunnel_cloudflared_route
  paths: network
  as: host-route
  note: Cloudflare stores a route as a prefix, with IPv6 in its shortest form.
  advice: 'Write the network as Cloudflare stores it: `/32` after an IPv4 address, `/128` after an IPv6 one.'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/2728
  accepts: [192.0.2.1/32, 192.0.2.1]
  refuses: [10.0.0.0/24, 10.0.0.0]

- id: cloudflare/tunnel-route-respelled-in-apply
  kind: apply-risk
  types: [cloudflare_tunnel_route, cloudflare_zero_trust_tunnel_route]
  paths: network
  as: host-route
  versions: <5.0.0
  advice: 'Write the route as Cloudflare stores it: `/32` after an IPv4 address, `/128` after an IPv6 one.'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/2728
  accepts: {pair: [192.0.2.1/32, 192.0.2.1], version: 4.13.0}
  refuses: {version: 5.0.0}

- id: cloudflare/gateway-list-addresses
  kind: spelling
  types: [cloudflare_teams_list, cloudflare_zero_trust_list]
  paths: [items, items.value, items_with_description.value]
  as: host-route
  when: [{path: type, is: [IP]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/2728
  accepts: {pair: [[192.0.2.1/32], [192.0.2.1]], given: {type: IP}}
  refuses: {given: {type: SERIAL}}

- id: cloudflare/gateway-list-order
  kind: set
  types: [cloudflare_teams_list, cloudflare_zero_trust_list]
  paths: [items, items_with_description]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_teams_list.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
