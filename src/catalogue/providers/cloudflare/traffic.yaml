- id: cloudflare/ruleset-rule-ids
  kind: computed
  types: cloudflare_ruleset
  paths: [rules.id, rules.version, rules.last_updated]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/ruleset/schema.go
  accepts: [a, b]
  refuses: {at: rules.expression}

- id: cloudflare/ruleset-unset-parts
  kind: restless
  types: cloudflare_ruleset
  paths: [rules.action_parameters, rules.logging, rules.ratelimit, rules.exposed_credential_check, rules.categories]
  versions: 5.2.0
  fixedIn: 5.3.0
  note: This release plans every part that a rule leaves unset as unknown.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5370
  accepts: {}
  refuses: {version: 5.3.0}

- id: cloudflare/ruleset-versions
  kind: churn
  types: cloudflare_ruleset
  paths: [version, rules.version, rules.last_updated]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/ruleset/schema.go
  accepts: ['1', '2']
  refuses: {at: rules.expression}

- id: cloudflare/ruleset-rule-enabled
  kind: default
  types: cloudflare_ruleset
  paths: rules.enabled
  value: true
  versions: '>=5.0.0'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/ruleset/schema.go
  accepts: [true, null]
  refuses: [false, null]

- id: cloudflare/firewall-guard
  kind: guard
  types:
    - cloudflare_ruleset
    - cloudflare_access_rule
    - cloudflare_zone_lockdown
    - cloudflare_firewall_rule
    - cloudflare_filter
  paths: [rules, mode, configuration, configurations, urls, action, paused, expression]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/ruleset.md
  accepts: [[{action: block}], []]
  refuses: {at: description, pair: [a, b]}

- id: cloudflare/filter-expression
  kind: spelling
  types: cloudflare_filter
  paths: expression
  as: trim
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_filter.go
  accepts:
    [
      ssl,
      'ssl

        '
    ]
  refuses:
    [
      ssl,
      'not ssl

        '
    ]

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

- id: cloudflare/lockdown-order
  kind: set
  types: cloudflare_zone_lockdown
  paths: [urls, configurations]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7014
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/page-rule-bare-host
  kind: rewrite
  types: cloudflare_page_rule
  paths: target
  pattern: ^((?:https?://)?[^/]*[^/*])/$
  to: $1
  note: Cloudflare puts `/` after a target that has no path.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/resource_cloudflare_page_rule.go
  accepts: [example.com/, example.com]
  refuses: [example.com/app/, example.com/app]

- id: cloudflare/page-rule-priority
  kind: default
  types: cloudflare_page_rule
  paths: priority
  value: 1
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/page_rule/schema.go
  accepts: [1, null]
  refuses: [2, null]

- id: cloudflare/list-order
  kind: set
  types: cloudflare_list
  paths: [item, items]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/list/schema.go
  accepts: [[{comment: a}, {comment: b}], [{comment: b}, {comment: a}]]
  refuses: [[{comment: a}, {comment: b}], [{comment: b}, {comment: c}]]

- id: cloudflare/list-counts
  kind: churn
  types: cloudflare_list
  paths: [num_items, num_referencing_filters]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/list/schema.go
  accepts: [1, 2]
  refuses: {at: description, pair: [a, b]}

- id: cloudflare/list-item-operation
  kind: churn
  types: cloudflare_list_item
  paths: operation_id
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/list_item/schema.go
  accepts: [a, b]
  refuses: {at: comment}

- id: cloudflare/list-item-redirect-off
  kind: default
  types: cloudflare_list_item
  paths:
    - redirect.include_subdomains
    - redirect.preserve_path_suffix
    - redirect.preserve_query_string
    - redirect.subpath_matching
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/list_item/schema.go
  accepts: [false, null]
  refuses: [true, null]

- id: cloudflare/list-item-redirect-status
  kind: default
  types: cloudflare_list_item
  paths: redirect.status_code
  value: 301
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/list_item/schema.go
  accepts: [301, null]
  refuses: [302, null]

- id: cloudflare/list-items
  kind: echo
  types: cloudflare_list
  paths: items
  when: [{path: kind, is: [ip]}]
  child: cloudflare_list_item
  link: {list_id: id}
  member: {ip: ip}
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/list/schema.go
  accepts:
    pair: [[], [{ip: 192.0.2.1}]]
    given: {id: l, kind: ip}
    state: [{type: cloudflare_list_item, values: {list_id: l, ip: 192.0.2.1}}]
  refuses: {pair: [[], [{ip: 192.0.2.2}]]}

- id: cloudflare/turnstile-domains
  kind: set
  types: cloudflare_turnstile_widget
  paths: domains
  advice: Wrap the domains in `sort()`.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7028
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: cloudflare/pool-origins-order
  kind: set
  types: cloudflare_load_balancer_pool
  paths: [origins, check_regions]
  note: Cloudflare returns a pool's origins sorted by name.
  advice: List the origins in order of name.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7179
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: cloudflare/pool-origin-status
  kind: computed
  types: cloudflare_load_balancer_pool
  paths: origins.disabled_at
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [2026-01-01T00:00:00Z, 2026-02-01T00:00:00Z]
  refuses: {at: origins.address, pair: [a, b]}

- id: cloudflare/pool-enabled
  kind: default
  types: cloudflare_load_balancer_pool
  paths: [enabled, origins.enabled]
  value: true
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [true, null]
  refuses: [false, null]

- id: cloudflare/pool-weight
  kind: default
  types: cloudflare_load_balancer_pool
  paths: [minimum_origins, origins.weight]
  value: 1
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/load_balancer_pool/schema.go
  accepts: [1, null]
  refuses: [2, null]

- id: cloudflare/balancer-affinity
  kind: default
  types: cloudflare_load_balancer
  paths: [session_affinity, session_affinity_attributes.zero_downtime_failover]
  value: none
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_load_balancer.go
  accepts: [none, null]
  refuses: [cookie, null]

- id: cloudflare/balancer-cookie
  kind: default
  types: cloudflare_load_balancer
  paths: [session_affinity_attributes.samesite, session_affinity_attributes.secure]
  value: Auto
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_load_balancer.go
  accepts: [Auto, null]
  refuses: [Strict, null]

- id: cloudflare/managed-headers-off
  kind: inert
  types: cloudflare_managed_headers
  paths: [managed_request_headers, managed_response_headers]
  where: [{path: enabled, is: [false]}]
  note: The provider reads back only the headers that are on.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3428
  accepts: [[], [{id: add_security_headers, enabled: false}]]
  refuses: [[], [{id: add_security_headers, enabled: true}]]
