- id: google/links
  kind: spelling
  types: google_*
  paths:
    ['**.network', '**.subnetwork', '**.network_url', '**.private_network', '**.authorized_network', '**.peer_network',
     '**.network_attachment', '**.network_profile', '**.next_hop_gateway', '**.next_hop_instance',
     '**.next_hop_vpn_tunnel', '**.next_hop_ilb', '**.router', '**.vpn_tunnel', '**.vpn_gateway',
     '**.target_vpn_gateway', '**.peer_gcp_gateway', '**.peer_external_gateway', '**.interconnect_attachment',
     '**.nat_ips', '**.drain_nat_ips', '**.instance_template', '**.source_instance_template', '**.instances',
     '**.instance', '**.disk', '**.source_disk', '**.snapshot', '**.source_snapshot', '**.image', '**.source_image',
     '**.licenses', '**.replica_zones', '**.resource_policies', '**.kms_key_self_link', '**.health_check',
     '**.health_checks', '**.backend_service', '**.default_service', '**.error_service', '**.target_pools',
     '**.url_map', '**.ssl_certificates', '**.ssl_policy', '**.security_policy', '**.edge_security_policy',
     '**.router_appliance_instance', '**.target_resources', target, ip_address, cluster, backend.group,
     boot_disk.source, attached_disk.source, disk.source, path_matcher.path_rule.service,
     path_matcher.route_rules.service]
  as: self-link
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/self_link_helpers.go
  accepts: {type: google_compute_subnetwork, at: network, pair: ['https://www.googleapis.com/compute/v1/projects/shop/global/networks/main', projects/shop/global/networks/main]}
  refuses: {pair: ['https://www.googleapis.com/compute/v1/projects/shop/global/networks/main', projects/media/global/networks/main]}

- id: google/network-names
  kind: reference
  types: google_*
  paths: ['**.network', '**.network_url', '**.private_network', '**.authorized_network', '**.peer_network']
  targets: google_compute_network
  names: [self_link, id]
  source: https://github.com/hashicorp/terraform-provider-google/issues/24565
  accepts:
    type: google_compute_subnetwork
    at: network
    pair: [&main 'https://www.googleapis.com/compute/v1/projects/shop/global/networks/main', projects/4815/global/networks/main]
    state: [{type: google_compute_network, values: {self_link: *main, id: projects/4815/global/networks/main}}]
  refuses: {pair: ['https://www.googleapis.com/compute/v1/projects/media/global/networks/main', projects/4815/global/networks/main]}

- id: google/project-numbers
  kind: reference
  types: google_*
  paths: [service_project, host_project, project, project_id, fleet.project]
  targets: google_project
  names: [project_id, number]
  advice: Give the project's id, which is what the API returns.
  source: https://github.com/hashicorp/terraform-provider-google/issues/13436
  accepts:
    type: google_compute_shared_vpc_service_project
    pair: [shop, '4815']
    state: [{type: google_project, values: {project_id: shop, number: '4815'}}]
  refuses: {pair: [media, '4815']}

- id: google/durations
  kind: spelling
  types: google_*
  paths:
    ['**.min_backoff', '**.max_backoff', '**.minimum_backoff', '**.maximum_backoff', '**.min_backoff_duration',
     '**.max_backoff_duration', '**.max_retry_duration', '**.attempt_deadline', '**.message_retention_duration',
     '**.rotation_period', '**.destroy_scheduled_duration', '**.version_destroy_ttl', '**.alignment_period',
     '**.evaluation_interval', '**.auto_close', '**.node_pool_soak_duration', '**.batch_soak_duration',
     '**.repeat_interval', '**.retention_interval', '**.queue_ttl', '**.older_than', '**.newer_than', '**.max_duration',
     '**.backup_window', expiration_policy.ttl, conditions.*.duration, alert_strategy.notification_rate_limit.period,
     template.timeout, template.template.timeout, build.timeout]
  as: duration
  advice: 'Write the duration as the API returns it: in seconds, with no decimals or with three.'
  source: https://github.com/hashicorp/terraform-provider-google/pull/15237
  accepts: {type: google_cloud_tasks_queue, at: retry_config.min_backoff, pair: [0.500s, 0.5s]}
  refuses: {pair: [0.050s, 0.5s]}
