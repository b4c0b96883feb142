- id: google/cpu-platform
  kind: default
  types: google_compute_instance
  paths: min_cpu_platform
  value: Automatic
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_instance.go
  accepts: ['', Automatic]
  refuses: ['', Intel Skylake]

- id: google/force-attach
  kind: default
  types: google_compute_instance
  paths: [attached_disk.force_attach, boot_disk.force_attach]
  value: false
  fixedIn: 6.36.1
  source: https://github.com/hashicorp/terraform-provider-google/pull/22954
  accepts: [null, false]
  refuses: [null, true]

- id: google/key-revocation
  kind: default
  types: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
  paths: key_revocation_action_type
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: ['', NONE]
  refuses: ['', STOP]

- id: google/provisioning-model
  kind: default
  types: [google_compute_instance_template, google_compute_region_instance_template, google_compute_instance]
  paths: scheduling.provisioning_model
  value: STANDARD
  when: [{path: ./preemptible, isNot: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance_template.html.markdown
  accepts: ['', STANDARD]
  refuses: ['', SPOT]

- id: google/empty-machine-features
  kind: default
  types: [google_compute_instance_template, google_compute_region_instance_template, google_compute_instance]
  paths: advanced_machine_features
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_instance_template.go
  accepts: [[], [{threads_per_core: null}]]
  refuses: [[], [{threads_per_core: 1}]]

- id: google/machine-switches-off
  kind: default
  types: [google_compute_instance_template, google_compute_region_instance_template, google_compute_instance]
  paths:
    [advanced_machine_features.enable_nested_virtualization, can_ip_forward,
     confidential_instance_config.enable_confidential_compute]
  value: false
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance_template.html.markdown
  accepts: [null, false]
  refuses: [null, true]

- id: google/key-version
  kind: rewrite
  types: [google_compute_instance, google_compute_disk, google_compute_image, google_compute_snapshot]
  paths: '**.kms_key_self_link'
  pattern: /cryptoKeyVersions/\d+$
  to: ''
  when: [{path: ./kms_key_self_link, side: after, matches: '/cryptoKeys/[^/]+$'}]
  note: The API adds the version of the key that it used.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/common_diff_suppress.go
  accepts: {at: boot_disk.kms_key_self_link, pair: [keyRings/r/cryptoKeys/k/cryptoKeyVersions/1, keyRings/r/cryptoKeys/k]}
  refuses: {pair: [keyRings/r/cryptoKeys/k/cryptoKeyVersions/1, keyRings/r/cryptoKeys/k/cryptoKeyVersions/2]}

- id: google/machine-sets
  kind: set
  types:
    [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template,
     google_compute_disk, google_compute_region_disk, google_compute_image, google_compute_instance_group,
     google_compute_target_pool]
  paths:
    [tags, service_account.scopes, resource_policies, network_interface.alias_ip_range, licenses, guest_os_features,
     replica_zones, instances, named_port]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_instance.go
  accepts: [[a, b], [b, a]]
  refuses: {at: network_interface, pair: [[{network: a}, {network: b}], [{network: b}, {network: a}]]}

- id: google/stateful-addresses
  kind: set
  types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
  paths: [stateful_external_ip, stateful_internal_ip, target_pools, distribution_policy_zones]
  fixedIn: 5.12.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/16910
  accepts: [[{interface_name: nic0}, {interface_name: nic1}], [{interface_name: nic1}, {interface_name: nic0}]]
  refuses: [[{interface_name: nic0}, {interface_name: nic1}], [{interface_name: nic1}]]

- id: google/replacement-method
  kind: default
  types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
  paths: update_policy.replacement_method
  value: SUBSTITUTE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_instance_group_manager.go
  accepts: [SUBSTITUTE, '']
  refuses: [RECREATE, '']

- id: google/redistribution
  kind: default
  types: google_compute_region_instance_group_manager
  paths: update_policy.instance_redistribution_type
  value: PROACTIVE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_region_instance_group_manager.go
  accepts: [PROACTIVE, '']
  refuses: [NONE, '']

- id: google/autoscaled-size
  kind: echo
  types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
  paths: target_size
  child: [google_compute_autoscaler, google_compute_region_autoscaler]
  link: {target: self_link}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance_group_manager.html.markdown
  accepts: {pair: [2, 5], given: {self_link: web}, state: [{type: google_compute_autoscaler, values: {target: web}}]}
  refuses: {state: []}

- id: google/attached-disks
  kind: echo
  types: google_compute_instance
  paths: attached_disk
  child: google_compute_attached_disk
  link: {instance: id}
  member: {device_name: device_name}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_attached_disk.html.markdown
  accepts:
    pair: [[], [{device_name: data}]]
    given: {id: web}
    state: [{type: google_compute_attached_disk, values: {instance: web, device_name: data}}]
  refuses: {pair: [[], [{device_name: other}]]}

- id: google/group-members
  kind: echo
  types: google_compute_instance_group
  paths: instances
  child: google_compute_instance_group_membership
  link: {instance_group: name}
  member: instance
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance_group_membership.html.markdown
  accepts:
    pair: [[], [web-1]]
    given: {name: web}
    state: [{type: google_compute_instance_group_membership, values: {instance_group: web, instance: web-1}}]
  refuses: {pair: [[], [web-2]]}

- id: google/machine-guards
  kind: guard
  types: [google_compute_instance, google_compute_project_metadata]
  paths:
    [service_account, tags, network_interface.access_config, metadata.ssh-keys, metadata.enable-oslogin,
     metadata.block-project-ssh-keys, metadata.serial-port-enable]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: {at: metadata.ssh-keys}
  refuses: {at: machine_type}

- id: google/disks-hold-data
  kind: holds-data
  types: [google_compute_disk, google_compute_region_disk, google_compute_snapshot, google_compute_image]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_disk.html.markdown
  accepts: {}
  refuses: {type: google_compute_attached_disk}

- id: google/instance-holds-data
  kind: holds-data
  types: google_compute_instance
  when: [{path: boot_disk.auto_delete, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: {given: {boot_disk: [{auto_delete: true}]}}
  refuses: {given: {boot_disk: [{auto_delete: false}]}}

# Load balancing
- id: google/backend-sets
  kind: set
  types: [google_compute_backend_service, google_compute_region_backend_service, google_compute_backend_bucket]
  paths: [backend, health_checks, cdn_policy.negative_caching_policy, cdn_policy.bypass_cache_on_request_headers]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_backend_service.go
  accepts: [[{group: a}, {group: b}], [{group: b}, {group: a}]]
  refuses: [[{group: a}, {group: b}], [{group: b}]]

- id: google/iap-off
  kind: default
  types: [google_compute_backend_service, google_compute_region_backend_service]
  paths: iap
  value: [{enabled: false}]
  advice: If the provider is older than 6.4.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19509
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: google/iap-blank-client
  kind: default
  types: [google_compute_backend_service, google_compute_region_backend_service]
  paths: iap.oauth2_client_id
  value: ' '
  note: The API returns one space when Google manages the OAuth client.
  advice: If the provider is older than 7.29.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-google/pull/26975
  accepts: [' ', '']
  refuses: [client-1, '']

- id: google/logging-off
  kind: default
  types:
    [google_compute_backend_service, google_compute_region_backend_service, google_compute_health_check,
     google_compute_region_health_check]
  paths: log_config
  value: [{enable: false}]
  fixedIn: 4.2.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/10378
  accepts: [[], [{enable: false}]]
  refuses: [[], [{enable: true}]]

- id: google/sample-rate-unused
  kind: discarded
  types: [google_compute_backend_service, google_compute_region_backend_service]
  paths: log_config.sample_rate
  when: [{path: ./enable, is: [false]}]
  note: The API drops the sample rate while logging is off.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_backend_service.go
  accepts: {pair: [0, 1], given: {log_config: [{enable: false}]}}
  refuses: {given: {log_config: [{enable: true}]}}

- id: google/health-port-80
  kind: default
  types: &health-checks [google_compute_health_check, google_compute_region_health_check]
  paths: [http_health_check.port, tcp_health_check.port]
  value: 80
  when: [{path: ./port_name, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_health_check.go
  accepts: [80, null]
  refuses: {given: {http_health_check: [{port_name: web}]}}

- id: google/health-port-443
  kind: default
  types: *health-checks
  paths: [https_health_check.port, http2_health_check.port, ssl_health_check.port]
  value: 443
  when: [{path: ./port_name, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_health_check.go
  accepts: [443, null]
  refuses: {given: {https_health_check: [{port_name: web}]}}

- id: google/url-map-sets
  kind: set
  types: [google_compute_url_map, google_compute_region_url_map]
  paths: [host_rule, host_rule.hosts, path_matcher, path_matcher.path_rule, path_matcher.path_rule.paths]
  note: Matchers are found by name and the longest path wins, so their order is nothing.
  source: https://github.com/hashicorp/terraform-provider-google/issues/7859
  accepts: [[{hosts: [a]}, {hosts: [b]}], [{hosts: [b]}, {hosts: [a]}]]
  refuses: {at: path_matcher.route_rules}

- id: google/certificate-domains
  kind: spelling
  types: google_compute_managed_ssl_certificate
  paths: managed.domains
  as: dns-name
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_managed_ssl_certificate.go
  accepts: [[example.com], [example.com.]]
  refuses: [[example.com], [www.example.com.]]

- id: google/certificate-scope
  kind: default
  types: google_certificate_manager_certificate
  paths: scope
  value: DEFAULT
  fixedIn: 4.25.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/11811
  accepts: ['', DEFAULT]
  refuses: ['', EDGE_CACHE]

- id: google/armor-rules
  kind: set
  types: [google_compute_security_policy, google_compute_security_policy_rule]
  paths: [rule, rule.match.config.src_ip_ranges, match.config.src_ip_ranges]
  note: Cloud Armor orders rules by `priority`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_security_policy.go
  accepts: [[{priority: 1}, {priority: 2}], [{priority: 2}, {priority: 1}]]
  refuses: [[{priority: 1}, {priority: 2}], [{priority: 3}, {priority: 1}]]

- id: google/armor-empty-blocks
  kind: default
  types: [google_compute_security_policy, google_compute_security_policy_rule]
  paths:
    [rule.preconfigured_waf_config, rule.header_action, rule.match.expr_options,
     rule.match.expr_options.recaptcha_options, preconfigured_waf_config, header_action, match.expr_options,
     match.expr_options.recaptcha_options]
  value: [{}]
  fixedIn: 6.14.0
  note: The API returns these blocks empty for a rule that was saved in the console.
  source: https://github.com/hashicorp/terraform-provider-google/issues/18596
  accepts: [[{exclusion: []}], []]
  refuses: [[{exclusion: [{target_rule_set: xss-stable}]}], []]

- id: google/armor-adaptive-off
  kind: default
  types: google_compute_security_policy
  paths: adaptive_protection_config
  value: [{layer_7_ddos_defense_config: [{enable: false}]}]
  fixedIn: 7.27.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/26692
  accepts: [[{layer_7_ddos_defense_config: [{enable: false}]}], []]
  refuses: [[{layer_7_ddos_defense_config: [{enable: true}]}], []]

- id: google/armor-rule-resources
  kind: echo
  types: google_compute_security_policy
  paths: rule
  child: google_compute_security_policy_rule
  link: {security_policy: name}
  member: {priority: priority}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_security_policy_rule.html.markdown
  accepts:
    pair: [[], [{priority: 100}]]
    given: {name: edge}
    state: [{type: google_compute_security_policy_rule, values: {security_policy: edge, priority: 100}}]
  refuses: {pair: [[], [{priority: 200}]]}

- id: google/balancer-guards
  kind: guard
  types:
    [google_compute_backend_service, google_compute_region_backend_service, google_compute_target_https_proxy,
     google_compute_ssl_policy]
  paths: [security_policy, edge_security_policy, iap, ssl_policy, min_tls_version]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_backend_service.html.markdown
  accepts: {}
  refuses: {at: timeout_sec}
