- id: azurerm/front-door-lists
  kind: set
  types: [azurerm_cdn_frontdoor_route, azurerm_cdn_frontdoor_security_policy, azurerm_cdn_frontdoor_custom_domain_association]
  paths:
    [patterns_to_match, supported_protocols, cdn_frontdoor_origin_ids, cdn_frontdoor_custom_domain_ids,
     cdn_frontdoor_route_ids, cache.content_types_to_compress, security_policies.firewall.association.domain]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cdn_frontdoor_route.html.markdown
  accepts: [[/a/*, /b/*], [/b/*, /a/*]]
  refuses: {at: cdn_frontdoor_rule_set_ids}

# When the members of a list move, the plan leaves each computed id at its old position.
- id: azurerm/classic-front-door-part-ids
  kind: discarded
  types: azurerm_frontdoor
  paths: [frontend_endpoint.id, backend_pool.id, backend_pool_health_probe.id, backend_pool_load_balancing.id, routing_rule.id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9153
  accepts: [a, b]
  refuses: {at: frontend_endpoint.name}

- id: azurerm/classic-front-door-parts
  kind: set
  types: azurerm_frontdoor
  paths:
    [frontend_endpoint, backend_pool, backend_pool_health_probe, backend_pool_load_balancing, routing_rule,
     routing_rule.frontend_endpoints, routing_rule.accepted_protocols, routing_rule.patterns_to_match]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9153
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: a}]]
