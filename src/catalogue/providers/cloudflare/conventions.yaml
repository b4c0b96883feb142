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

- id: cloudflare/no-blocks
  kind: blockless
  types: cloudflare_*
  versions: '>=5.0.0'
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.4.0/docs/guides/version-5-upgrade.md
  accepts: {}
  refuses: {version: 4.52.0}

- id: cloudflare/more-switches-off
  kind: default
  types:
    [cloudflare_workers_script, cloudflare_worker, cloudflare_logpush_job, cloudflare_hyperdrive_config,
     cloudflare_spectrum_application, cloudflare_zone, cloudflare_zone_lockdown, cloudflare_waiting_room]
  paths:
    [logpush, output_options.cve_2021_44228, caching.disabled, ip_firewall, argo_smart_routing, paused, queue_all,
     disable_session_renewal, json_response_enabled, suspended]
  value: false
  source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/workers_script/schema.go
  accepts: [null, false]
  refuses: [null, true]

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
