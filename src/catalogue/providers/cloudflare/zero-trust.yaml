- id: cloudflare/list-successor
  kind: successor
  types: cloudflare_zero_trust_list
  of: cloudflare_teams_list
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/gateway-policy-successor
  kind: successor
  types: cloudflare_zero_trust_gateway_policy
  of: cloudflare_teams_rule
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/access-application-successor
  kind: successor
  types: cloudflare_zero_trust_access_application
  of: cloudflare_access_application
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/access-group-successor
  kind: successor
  types: cloudflare_zero_trust_access_group
  of: cloudflare_access_group
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/access-policy-successor
  kind: successor
  types: cloudflare_zero_trust_access_policy
  of: cloudflare_access_policy
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/access-service-token-successor
  kind: successor
  types: cloudflare_zero_trust_access_service_token
  of: cloudflare_access_service_token
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/access-identity-provider-successor
  kind: successor
  types: cloudflare_zero_trust_access_identity_provider
  of: cloudflare_access_identity_provider
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/tunnel-cloudflared-successor
  kind: successor
  types: cloudflare_zero_trust_tunnel_cloudflared
  of: cloudflare_tunnel
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/tunnel-cloudflared-config-successor
  kind: successor
  types: cloudflare_zero_trust_tunnel_cloudflared_config
  of: cloudflare_tunnel_config
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/tunnel-cloudflared-route-successor
  kind: successor
  types: cloudflare_zero_trust_tunnel_cloudflared_route
  of: [cloudflare_tunnel_route, cloudflare_zero_trust_tunnel_route]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/tunnel-route-import
  kind: import-id
  types: [cloudflare_tunnel_route, cloudflare_zero_trust_tunnel_route]
  template: '{account_id}/{network}/{virtual_network_id}'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/docs/resources/tunnel_route.md
  accepts: {given: {account_id: a, network: 10.0.0.0/8, virtual_network_id: v}}
  refuses: {type: cloudflare_zone}

- id: cloudflare/device-switches-off
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths:
    [allow_mode_switch, allow_updates, disable_auto_fallback, exclude_office_ips, sccm_vpn_boundary_support,
     switch_locked]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/device-switches-on
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: [allowed_to_leave, register_interface_ip_with_dns]
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, true]
  refuses: [null, false]

- id: cloudflare/device-auto-connect
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: auto_connect
  value: 0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: cloudflare/device-captive-portal
  kind: default
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: captive_portal
  value: 180
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_custom_profile/schema.go
  accepts: [null, 180]
  refuses: [null, 181]

- id: cloudflare/provisioning-off
  kind: default
  types: cloudflare_zero_trust_access_identity_provider
  paths: [scim_config.enabled, scim_config.seat_deprovision, scim_config.user_deprovision]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_identity_provider/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/provisioning-updates
  kind: default
  types: cloudflare_zero_trust_access_identity_provider
  paths: scim_config.identity_update_behavior
  value: no_action
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_identity_provider/schema.go
  accepts: [null, no_action]
  refuses: [null, automatic]

- id: cloudflare/token-duration
  kind: default
  types: cloudflare_zero_trust_access_service_token
  paths: duration
  value: 8760h
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_service_token/schema.go
  accepts: [null, 8760h]
  refuses: [null, forever]

- id: cloudflare/destination-type
  kind: default
  types: cloudflare_zero_trust_access_application
  paths: destinations.type
  value: public
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_application/schema.go
  accepts: [null, public]
  refuses: [null, private]

- id: cloudflare/saas-protocol
  kind: default
  types: cloudflare_zero_trust_access_application
  paths: saas_app.auth_type
  value: saml
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_application/schema.go
  accepts: [null, saml]
  refuses: [null, oidc]

- id: cloudflare/zero-trust-switches-off
  kind: default
  types:
    [cloudflare_zero_trust_organization, cloudflare_zero_trust_dns_location,
     cloudflare_zero_trust_tunnel_cloudflared_virtual_network]
  paths:
    [allow_authenticate_via_warp, auto_redirect_to_identity, is_ui_read_only, client_default, ecs_support,
     is_default_network]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_organization/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/infrastructure-application
  kind: discarded
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths: [app_launcher_visible, domain, domain_type]
  when: [{path: type, is: [infrastructure]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_access_application.go
  accepts: {pair: [false, true], given: {type: infrastructure}}
  refuses: {given: {type: self_hosted}}

- id: cloudflare/local-domains-order
  kind: set
  types:
    [cloudflare_zero_trust_device_custom_profile_local_domain_fallback,
     cloudflare_zero_trust_device_default_profile_local_domain_fallback]
  paths: domains
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_device_default_profile_local_domain_fallback/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/split-routes-order
  kind: set
  types: [cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile]
  paths: [exclude, include]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/CHANGELOG.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/inline-policy-rules
  kind: set
  types: cloudflare_zero_trust_access_application
  paths: [policies.include, policies.exclude, policies.require]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_application/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/access-rule-ipv6
  kind: spelling
  types: cloudflare_access_rule
  paths: configuration.value
  as: ip
  when: [{path: ./target, is: [ip6]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_access_rule.go
  accepts:
    at: configuration
    pair:
      - {target: ip6, value: 2001:0db8:0000:0000:0000:0000:0000:0001}
      - {target: ip6, value: 2001:db8::1}
  refuses: {pair: [{target: ip6, value: 2001:db8::2}, {target: ip6, value: 2001:db8::1}]}

- id: cloudflare/access-rule-country
  kind: spelling
  types: cloudflare_access_rule
  paths: configuration.value
  as: case
  when: [{path: ./target, is: [country]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_access_rule.go
  accepts:
    at: configuration
    pair: [{target: country, value: DE}, {target: country, value: de}]
  refuses: {pair: [{target: country, value: DE}, {target: country, value: dk}]}

- id: cloudflare/access-rule-asn
  kind: rewrite
  types: cloudflare_access_rule
  paths: configuration.value
  pattern: ^(?:[Aa][Ss])?(\d+)$
  to: AS$1
  when: [{path: ./target, is: [asn]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_access_rule.go
  accepts:
    at: configuration
    pair: [{target: asn, value: AS64496}, {target: asn, value: '64496'}]
  refuses: {pair: [{target: asn, value: AS64496}, {target: asn, value: '64497'}]}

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

- id: cloudflare/gateway-list-count
  kind: churn
  types: cloudflare_zero_trust_list
  paths: list_count
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_list/schema.go
  accepts: [1, 2]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/gateway-rule-status
  kind: churn
  types: [cloudflare_teams_rule, cloudflare_zero_trust_gateway_policy]
  paths: [version, warning_status, sharable, read_only, source_account]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_gateway_policy/schema.go
  accepts: [1, 2]
  refuses: {at: precedence}

- id: cloudflare/tunnel-status
  kind: churn
  types: cloudflare_zero_trust_tunnel_cloudflared
  paths: [status, connections, conns_active_at, conns_inactive_at]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_tunnel_cloudflared/schema.go
  accepts: [inactive, healthy]
  refuses: {at: name}

- id: cloudflare/tunnel-config-source
  kind: default
  types: [cloudflare_tunnel, cloudflare_zero_trust_tunnel_cloudflared]
  paths: config_src
  value: local
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_tunnel_cloudflared/schema.go
  accepts: [local, null]
  refuses: [cloudflare, null]

- id: cloudflare/tunnel-secret
  kind: client-side
  types: [cloudflare_tunnel, cloudflare_zero_trust_tunnel_cloudflared]
  paths: [secret, tunnel_secret]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_tunnel.go
  accepts: [c2VjcmV0, null]
  refuses: {at: name}

- id: cloudflare/tunnel-secret-after-import
  kind: lost
  types: [cloudflare_tunnel, cloudflare_zero_trust_tunnel_cloudflared]
  paths: secret
  versions: '>=4.0.0 <5.0.0'
  note: An import cannot read a tunnel's secret.
  advice: Add `secret` to `ignore_changes`.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_tunnel.go
  accepts: [null, c2VjcmV0]
  refuses: [b2xk, c2VjcmV0]

- id: cloudflare/tunnel-config-version
  kind: churn
  types: cloudflare_zero_trust_tunnel_cloudflared_config
  paths: version
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_tunnel_cloudflared_config/schema.go
  accepts: [1, 2]
  refuses: {at: source, pair: [a, b]}

- id: cloudflare/tunnel-timeouts
  kind: spelling
  types: [cloudflare_tunnel_config, cloudflare_zero_trust_tunnel_cloudflared_config]
  paths:
    - config.origin_request.connect_timeout
    - config.ingress_rule.origin_request.connect_timeout
    - config.origin_request.tls_timeout
    - config.ingress_rule.origin_request.tls_timeout
    - config.origin_request.tcp_keep_alive
    - config.ingress_rule.origin_request.tcp_keep_alive
    - config.origin_request.keep_alive_timeout
    - config.ingress_rule.origin_request.keep_alive_timeout
  as: duration
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_tunnel_config.go
  accepts: {at: config.origin_request.tcp_keep_alive, pair: [1m0s, 60s]}
  refuses: [1m0s, 30s]

- id: cloudflare/split-tunnel-order
  kind: set
  types: cloudflare_split_tunnel
  paths: tunnels
  fixedIn: 3.30.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/2066
  accepts: [[{host: a}, {host: b}], [{host: b}, {host: a}]]
  refuses: [[{host: a}, {host: b}], [{host: b}, {host: c}]]

- id: cloudflare/fallback-domain-order
  kind: set
  types: cloudflare_fallback_domain
  paths: domains
  fixedIn: 3.22.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/1828
  accepts: [[{suffix: a}, {suffix: b}], [{suffix: b}, {suffix: a}]]
  refuses: [[{suffix: a}, {suffix: b}], [{suffix: b}, {suffix: c}]]

- id: cloudflare/access-rules-order
  kind: set
  types:
    - cloudflare_access_policy
    - cloudflare_zero_trust_access_policy
    - cloudflare_access_group
    - cloudflare_zero_trust_access_group
  paths: [include, exclude, require, include.*, exclude.*, require.*]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_policy/schema.go
  accepts:
    - [{email: [a@example.com]}, {email: [b@example.com]}]
    - [{email: [b@example.com]}, {email: [a@example.com]}]
  refuses:
    - [{email: [a@example.com]}, {email: [b@example.com]}]
    - [{email: [b@example.com]}, {email: [c@example.com]}]

- id: cloudflare/access-rules-guard
  kind: guard
  types:
    - cloudflare_access_policy
    - cloudflare_zero_trust_access_policy
    - cloudflare_access_group
    - cloudflare_zero_trust_access_group
  paths: [include, exclude, require, decision]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/zero_trust_access_policy.md
  accepts: [[{email: [a@example.com]}], [{everyone: true}]]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/access-application-sets
  kind: set
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths:
    - allowed_idps
    - self_hosted_domains
    - tags
    - custom_pages
    - cors_headers.allowed_methods
    - cors_headers.allowed_origins
    - cors_headers.allowed_headers
    - saas_app.redirect_uris
    - saas_app.grant_types
    - saas_app.scopes
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_access_application.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/access-application-guard
  kind: guard
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths: [policies, allowed_idps]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/zero_trust_access_application.md
  accepts: [[a], []]
  refuses: {at: name, pair: [a, b]}

- id: cloudflare/access-application-off
  kind: default
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths:
    - auto_redirect_to_identity
    - enable_binding_cookie
    - skip_interstitial
    - service_auth_401_redirect
    - skip_app_launcher_login_page
    - options_preflight_bypass
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_access_application.go
  accepts: [false, null]
  refuses: [true, null]

- id: cloudflare/access-destination-port
  kind: spelling
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths: destinations.port_range
  as: port-range
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_access_application.go
  accepts: [443-443, '443']
  refuses: [443-444, '443']

- id: cloudflare/access-bookmark-session
  kind: discarded
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths: session_duration
  fixedIn: 3.30.0
  when: [{path: type, is: [bookmark]}]
  note: A bookmark has no session.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/pull/2076
  accepts: {pair: ['', 24h], given: {type: bookmark}}
  refuses: {given: {type: self_hosted}}

- id: cloudflare/access-certificate-hosts
  kind: set
  types:
    - cloudflare_access_mutual_tls_certificate
    - cloudflare_zero_trust_access_mtls_certificate
  paths: associated_hostnames
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3436
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/access-token-secret
  kind: client-side
  types: [cloudflare_access_service_token, cloudflare_zero_trust_access_service_token]
  paths:
    - client_secret
    - client_secret_version
    - previous_client_secret_expires_at
    - min_days_for_renewal
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_service_token/model.go
  accepts: [s, null]
  refuses: {at: name}
