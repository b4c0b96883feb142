- id: cloudflare/record-text-quotes
  kind: rewrite
  types: [cloudflare_dns_record, cloudflare_record]
  paths: [content, value]
  pattern: ^"([^"\\]*)"$
  to: $1
  when: [{path: type, is: [TXT]}]
  note: Cloudflare serves the same text with and without the quotes.
  advice: Write the text in quotes.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/6354
  accepts: {pair: ['"v=spf1 -all"', v=spf1 -all], given: {type: TXT}}
  refuses: {pair: ['"v=spf1" "-all"', v=spf1 -all]}

- id: cloudflare/waiting-room-case
  kind: spelling
  types: [cloudflare_waiting_room, cloudflare_waiting_room_event]
  paths: [name, host, additional_routes.host]
  as: case
  versions: <5.0.0
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_waiting_room.go
  accepts: [shop, Shop]
  refuses: [shop, sale]

- id: cloudflare/description-apostrophe
  kind: rewrite
  types: [cloudflare_filter, cloudflare_firewall_rule]
  paths: description
  pattern: '&#39;'
  to: ''''
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_filter.go
  accepts: [a&#39;b, a'b]
  refuses: [a&#39;b, ab]

- id: cloudflare/description-quote
  kind: rewrite
  types: [cloudflare_filter, cloudflare_firewall_rule]
  paths: description
  pattern: '&#34;|&quot;'
  to: '"'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_filter.go
  accepts: [a&#34;b, a"b]
  refuses: [a&#34;b, ab]

- id: cloudflare/description-ampersand
  kind: rewrite
  types: [cloudflare_filter, cloudflare_firewall_rule]
  paths: description
  pattern: '&amp;'
  to: '&'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_filter.go
  accepts: [a&amp;b, a&b]
  refuses: [a&amp;b, ab]

- id: cloudflare/infrastructure-application
  kind: discarded
  types: [cloudflare_access_application, cloudflare_zero_trust_access_application]
  paths: [app_launcher_visible, domain, domain_type]
  when: [{path: type, is: [infrastructure]}]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/schema_cloudflare_access_application.go
  accepts: {pair: [false, true], given: {type: infrastructure}}
  refuses: {given: {type: self_hosted}}

- id: cloudflare/more-sets
  kind: set
  types:
    [cloudflare_spectrum_application, cloudflare_managed_transforms, cloudflare_dns_firewall, cloudflare_worker,
     cloudflare_worker_version, cloudflare_workers_script, cloudflare_load_balancer_monitor_group,
     cloudflare_zero_trust_access_policy]
  paths:
    [edge_ips.ips, managed_request_headers, managed_response_headers, upstream_ips, tail_consumers, keep_bindings,
     modules, members, approval_groups]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/managed_transforms/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/hostname-ciphers
  kind: set
  types: cloudflare_custom_hostname
  paths: ssl.settings.ciphers
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/CHANGELOG.md
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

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

- id: cloudflare/skipped-products
  kind: set
  types: cloudflare_ruleset
  paths:
    [rules.action_parameters.phases, rules.action_parameters.products, rules.action_parameters.rulesets,
     rules.ratelimit.characteristics]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/framework/service/rulesets/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
