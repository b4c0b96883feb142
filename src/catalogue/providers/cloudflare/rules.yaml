- id: cloudflare/ruleset-switches-off
  kind: default
  types: cloudflare_ruleset
  paths:
    [rules.action_parameters.from_value.preserve_query_string, rules.action_parameters.autominify.*,
     rules.action_parameters.response_fields.preserve_duplicates,
     rules.action_parameters.raw_response_fields.preserve_duplicates, rules.ratelimit.requests_to_origin]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/ruleset/schema.go
  accepts: [null, false]
  refuses: [null, true]

- id: cloudflare/cache-key-off
  kind: default
  types: cloudflare_page_rule
  paths: [actions.cache_key_fields.host.resolved, actions.cache_key_fields.user.*]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/page_rule/schema.go
  accepts: [null, false]
  refuses: [null, true]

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

- id: cloudflare/skipped-products
  kind: set
  types: cloudflare_ruleset
  paths:
    [rules.action_parameters.phases, rules.action_parameters.products, rules.action_parameters.rulesets,
     rules.ratelimit.characteristics]
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/framework/service/rulesets/schema.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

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

- id: cloudflare/managed-headers-off
  kind: inert
  types: cloudflare_managed_headers
  paths: [managed_request_headers, managed_response_headers]
  where: [{path: enabled, is: [false]}]
  note: The provider reads back only the headers that are on.
  source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3428
  accepts: [[], [{id: add_security_headers, enabled: false}]]
  refuses: [[], [{id: add_security_headers, enabled: true}]]
