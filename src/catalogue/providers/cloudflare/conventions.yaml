- id: cloudflare/holds-data
  kind: holds-data
  types:
    - cloudflare_r2_bucket
    - cloudflare_d1_database
    - cloudflare_workers_kv_namespace
    - cloudflare_queue
    - cloudflare_zone
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/r2_bucket.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/dns-record-successor
  kind: successor
  types: cloudflare_dns_record
  of: cloudflare_record
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/workers-script-successor
  kind: successor
  types: cloudflare_workers_script
  of: cloudflare_worker_script
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

- id: cloudflare/workers-route-successor
  kind: successor
  types: cloudflare_workers_route
  of: cloudflare_worker_route
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/guides/version-5-migration.md
  accepts: {}
  refuses: {type: cloudflare_page_rule}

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

- id: cloudflare/zone-import
  kind: import-id
  types:
    - cloudflare_record
    - cloudflare_dns_record
    - cloudflare_page_rule
    - cloudflare_filter
    - cloudflare_firewall_rule
    - cloudflare_load_balancer
    - cloudflare_custom_hostname
    - cloudflare_workers_route
    - cloudflare_zone_setting
  template: '{zone_id}/{id}'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/dns_record.md
  accepts: {given: {zone_id: z, id: r}}
  refuses: {type: cloudflare_zone}

- id: cloudflare/account-import
  kind: import-id
  types:
    - cloudflare_tunnel
    - cloudflare_zero_trust_tunnel_cloudflared
    - cloudflare_zero_trust_tunnel_cloudflared_route
    - cloudflare_zero_trust_tunnel_cloudflared_config
    - cloudflare_teams_list
    - cloudflare_zero_trust_list
    - cloudflare_zero_trust_gateway_policy
    - cloudflare_list
    - cloudflare_load_balancer_pool
    - cloudflare_load_balancer_monitor
    - cloudflare_account_member
    - cloudflare_workers_script
    - cloudflare_pages_project
  template: '{account_id}/{id}'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/zero_trust_list.md
  accepts: {given: {account_id: a, id: t}}
  refuses: {type: cloudflare_zone}

- id: cloudflare/tunnel-route-import
  kind: import-id
  types: [cloudflare_tunnel_route, cloudflare_zero_trust_tunnel_route]
  template: '{account_id}/{network}/{virtual_network_id}'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/docs/resources/tunnel_route.md
  accepts: {given: {account_id: a, network: 10.0.0.0/8, virtual_network_id: v}}
  refuses: {type: cloudflare_zone}

- id: cloudflare/no-blocks
  kind: blockless
  types: cloudflare_*
  versions: '>=5.0.0'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.4.0/docs/guides/version-5-upgrade.md
  accepts: {}
  refuses: {version: 4.52.0}
