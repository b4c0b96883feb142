- id: google/group-size
  kind: churn
  types: [google_compute_instance_group, google_compute_network_endpoint_group]
  paths: size
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance_group.html.markdown
  accepts: [1, 2]
  refuses: {at: zone}

- id: google/image-family
  kind: churn
  types: google_compute_instance
  paths: boot_disk.initialize_params.image
  when: [{path: ./image, side: after, matches: '^(?!.*/images/(?!family/))'}]
  note: A short name may be a family, and the state holds the image that it stood for when the disk was made.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_instance.html.markdown
  accepts: {pair: [shop/web, projects/shop/global/images/web-20260101]}
  refuses: {pair: [projects/shop/global/images/web-1, projects/shop/global/images/web-2]}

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

- id: google/subnetwork-by-name
  kind: rewrite
  types:
    [google_compute_address, google_compute_forwarding_rule, google_compute_region_network_endpoint_group,
     google_compute_router_interface]
  paths: subnetwork
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/subnetworks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/tpgresource/field_helpers.go
  accepts: {pair: [projects/shop/regions/europe-west1/subnetworks/apps, apps], given: &shop {project: shop, region: europe-west1}}
  refuses: {pair: [projects/media/regions/europe-west1/subnetworks/apps, apps]}

- id: google/url-map-by-name
  kind: rewrite
  types: [google_compute_target_https_proxy, google_compute_target_http_proxy]
  paths: url_map
  pattern: &name ^(?:global/\w+/)?([a-z][-a-z0-9]*)$
  to: projects/{project}/global/urlMaps/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: {pair: [projects/shop/global/urlMaps/web, web], given: *shop}
  refuses: {pair: [projects/shop/global/urlMaps/web, api]}

- id: google/certificate-by-name
  kind: rewrite
  types: [google_compute_target_https_proxy, google_compute_target_ssl_proxy]
  paths: ssl_certificates
  pattern: *name
  to: projects/{project}/global/sslCertificates/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: {pair: [[projects/shop/global/sslCertificates/web], [web]], given: *shop}
  refuses: {pair: [[projects/media/global/sslCertificates/web], [web]]}

- id: google/security-policy-by-name
  kind: rewrite
  types: [google_compute_backend_service, google_compute_backend_bucket]
  paths: [security_policy, edge_security_policy]
  pattern: *name
  to: projects/{project}/global/securityPolicies/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_backend_service.go
  accepts: {pair: [projects/shop/global/securityPolicies/edge, edge], given: *shop}
  refuses: {pair: [projects/shop/global/securityPolicies/edge, open]}

# The provider accepts ABANDON here, and deletes the group all the same.
- id: google/abandon-unheeded
  kind: kept
  types: google_compute_instance_group_manager
  value: false
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance_group_manager.go
  accepts: {given: {deletion_policy: ABANDON}}
  refuses: {type: google_compute_region_instance_group_manager}

- id: google/proxy-quic
  kind: default
  types: google_compute_target_https_proxy
  paths: quic_override
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: [NONE, '']
  refuses: [ENABLE, '']

- id: google/no-affinity
  kind: default
  types: [google_compute_target_pool, google_compute_backend_service, google_compute_region_backend_service]
  paths: session_affinity
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_pool.go
  accepts: [NONE, '']
  refuses: [CLIENT_IP, '']

- id: google/forwarded-version
  kind: default
  types: google_compute_forwarding_rule
  paths: ip_version
  value: IPV4
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_forwarding_rule.go
  accepts: [IPV4, '']
  refuses: [IPV6, '']

- id: google/subnetwork-purpose
  kind: default
  types: google_compute_subnetwork
  paths: purpose
  value: PRIVATE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_subnetwork.go
  accepts: [PRIVATE, '']
  refuses: [PRIVATE_NAT, '']

- id: google/flow-log-filter
  kind: default
  types: google_compute_subnetwork
  paths: log_config.filter_expr
  value: 'true'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_subnetwork.go
  accepts: ['true', '']
  refuses: ['false', '']

- id: google/attachment-domain
  kind: default
  types: google_compute_interconnect_attachment
  paths: edge_availability_domain
  value: AVAILABILITY_DOMAIN_ANY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_interconnect_attachment.go
  accepts: [AVAILABILITY_DOMAIN_ANY, '']
  refuses: [AVAILABILITY_DOMAIN_1, '']

- id: google/attachment-encryption
  kind: default
  types: google_compute_interconnect_attachment
  paths: encryption
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_interconnect_attachment.go
  accepts: [NONE, '']
  refuses: [IPSEC, '']

- id: google/no-prediction
  kind: default
  types: [google_compute_autoscaler, google_compute_region_autoscaler]
  paths: autoscaling_policy.cpu_utilization.predictive_method
  value: NONE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_autoscaler.go
  accepts: [NONE, '']
  refuses: [OPTIMIZE_AVAILABILITY, '']

- id: google/rate-limit-key
  kind: default
  types: [google_compute_security_policy_rule, google_compute_region_security_policy_rule]
  paths: rate_limit_options.enforce_on_key
  value: ALL
  when: [{path: ./enforce_on_key_configs, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_security_policy_rule.go
  accepts: [ALL, '']
  refuses: [IP, '']

- id: google/nat-udp-timeout
  kind: synonyms
  types: google_compute_router_nat
  paths: [udp_idle_timeout_sec, icmp_idle_timeout_sec, tcp_transitory_idle_timeout_sec]
  groups: [[30, 0, null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: [30, 0]
  refuses: [31, 0]

- id: google/nat-established-timeout
  kind: synonyms
  types: google_compute_router_nat
  paths: tcp_established_idle_timeout_sec
  groups: [[1200, 0, null]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: [1200, 0]
  refuses: [1201, 0]

- id: google/nat-logging-off
  kind: default
  types: google_compute_router_nat
  paths: log_config
  value: [{enable: false, filter: ALL}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: [[{enable: false, filter: ALL}], []]
  refuses: [[{enable: true, filter: ALL}], []]

- id: google/empty-machine-account
  kind: default
  types: google_compute_instance
  paths: service_account
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance.go
  accepts: [[], [{scopes: []}]]
  refuses: [[], [{scopes: [cloud-platform]}]]

- id: google/armor-rule-edits-hidden
  kind: suppressed
  types: google_compute_security_policy
  paths: rule
  versions: '>=7.37.0 <7.42.0'
  fixedIn: 7.42.0
  note: >-
    This provider tells rules apart by `priority` and `action` alone, and can miss a change to what a rule matches.
  advice: Upgrade the google provider to 7.42.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28420
  accepts: [[{priority: 1, preview: true}], [{priority: 1, preview: false}]]
  refuses: {version: 7.42.0}

- id: google/accelerator-removal-hidden
  kind: suppressed
  types: google_compute_instance
  paths: guest_accelerator.count
  versions: <7.9.0
  fixedIn: 7.9.0
  note: This provider plans nothing when the count goes to 0, and the accelerator stays.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24762
  accepts: {pair: [1, 0], version: 7.8.0}
  refuses: {version: 7.9.0}

- id: google/boot-disk-policy-invented
  kind: invented
  types: google_compute_instance
  paths: boot_disk.initialize_params.resource_policies
  when: [{path: ./resource_policies, side: after, empty: true}]
  versions: '>=6.3.0 <6.6.0'
  fixedIn: 6.6.0
  note: The provider reads a policy that was attached to the disk afterwards as one that the instance was made with.
  advice: Upgrade the google provider to 6.6.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/19692
  accepts: [[nightly], []]
  refuses: {version: 6.6.0}

# Panics. A crash fails every call in flight with one error, so each is known by a frame of its stack trace.
- id: google/shared-vpc-crash
  kind: crash
  types: google_compute_shared_vpc_service_project
  error: resourceComputeSharedVpcServiceProjectRead
  versions: '>=7.34.0 <7.45.0'
  fixedIn: 7.45.0
  note: This provider is known to panic when the project was detached from its host outside Terraform.
  advice: Upgrade the google provider to 7.45.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28750
  accepts: {error: resourceComputeSharedVpcServiceProjectRead}
  refuses: {version: 7.45.0}

- id: google/empty-metadata-crash
  kind: crash
  types: [google_compute_project_metadata, google_compute_project_metadata_item]
  error: '[Ff]lattenMetadata'
  versions: '>=4.0.0 <7.39.0'
  fixedIn: 7.39.0
  note: This provider is known to panic on a metadata key that has no value.
  advice: Upgrade the google provider to 7.39.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28008
  accepts: {error: FlattenMetadata}
  refuses: {version: 7.39.0}

- id: google/armor-options-crash
  kind: crash
  types: google_compute_security_policy
  error: flattenMatchExprOptions
  versions: '>=5.35.0 <6.49.3 || >=7.0.0 <7.3.0'
  fixedIn: 7.3.0
  note: >-
    This provider is known to panic when the API returns empty `expr_options` for a rule. Release 6.49.3 has the fix
    too.
  advice: Upgrade the google provider to 7.3.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24353
  accepts: {error: flattenMatchExprOptions}
  refuses: {version: 7.3.0}

- id: google/granted-subnetwork
  kind: rewrite
  types:
    [google_compute_subnetwork_iam_member, google_compute_subnetwork_iam_binding, google_compute_subnetwork_iam_policy]
  paths: subnetwork
  pattern: ^([^/]+)$
  to: projects/{project}/regions/{region}/subnetworks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/iam_compute_subnetwork.go
  accepts: {pair: [projects/shop/regions/r/subnetworks/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/subnetworks/main, main]}

- id: google/granted-instance
  kind: rewrite
  types: [google_compute_instance_iam_member, google_compute_instance_iam_binding, google_compute_instance_iam_policy]
  paths: instance_name
  pattern: ^([^/]+)$
  to: projects/{project}/zones/{zone}/instances/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/iam_compute_instance.go
  accepts: {pair: [projects/shop/zones/z/instances/main, main], given: {project: shop, zone: z}}
  refuses: {pair: [projects/media/zones/z/instances/main, main]}

- id: google/balancer-sets
  kind: set
  types:
    [google_compute_backend_service, google_compute_region_backend_service, google_compute_backend_bucket,
     google_compute_forwarding_rule, google_compute_ssl_policy, google_compute_region_ssl_policy,
     google_compute_service_attachment, google_compute_network_endpoints]
  paths:
    [cdn_policy.cache_key_policy.query_string_blacklist, cdn_policy.cache_key_policy.query_string_whitelist, ports,
     custom_features, nat_subnets, consumer_accept_lists, consumer_reject_lists, network_endpoints]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_backend_service.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/policy-rule-sets
  kind: set
  types:
    [google_compute_network_firewall_policy_rule, google_compute_region_network_firewall_policy_rule,
     google_compute_firewall_policy_rule]
  paths: [match.src_address_groups, match.dest_address_groups, match.src_secure_tags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_network_firewall_policy_rule.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/regional-armor-rules
  kind: set
  types: google_compute_region_security_policy
  paths: rules
  note: Rules are evaluated by their priority.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_region_security_policy.go
  accepts: [[{priority: 1}, {priority: 2}], [{priority: 2}, {priority: 1}]]
  refuses: [[{priority: 1}, {priority: 2}], [{priority: 3}, {priority: 1}]]

- id: google/more-machine-sets
  kind: set
  types:
    [google_compute_route, google_compute_instance_group_manager, google_compute_region_instance_group_manager,
     google_compute_resource_policy, google_compute_packet_mirroring, google_compute_autoscaler,
     google_compute_region_autoscaler]
  paths:
    [tags, named_port, stateful_disk, snapshot_schedule_policy.schedule.weekly_schedule.day_of_weeks,
     mirrored_resources.instances, mirrored_resources.subnetworks, autoscaling_policy.scaling_schedules]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance_group_manager.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/router-by-name
  kind: rewrite
  types: [google_compute_vpn_tunnel, google_compute_interconnect_attachment]
  paths: router
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/routers/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_vpn_tunnel.go
  accepts: {pair: [projects/shop/regions/r/routers/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/routers/main, main]}

- id: google/nat-address-by-name
  kind: rewrite
  types: google_compute_router_nat
  paths: [nat_ips, drain_nat_ips]
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/addresses/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: {pair: [projects/shop/regions/r/addresses/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/addresses/main, main]}

- id: google/nat-subnetwork-by-name
  kind: rewrite
  types: google_compute_router_nat
  paths: subnetwork.name
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/subnetworks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_router_nat.go
  accepts: {pair: [projects/shop/regions/r/subnetworks/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/subnetworks/main, main]}

- id: google/ssl-policy-by-name
  kind: rewrite
  types: [google_compute_target_https_proxy, google_compute_target_ssl_proxy]
  paths: ssl_policy
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/global/sslPolicies/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_https_proxy.go
  accepts: {pair: [projects/shop/global/sslPolicies/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/global/sslPolicies/main, main]}

- id: google/regional-url-map-by-name
  kind: rewrite
  types: [google_compute_region_target_http_proxy, google_compute_region_target_https_proxy]
  paths: url_map
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/regions/{region}/urlMaps/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_region_target_https_proxy.go
  accepts: {pair: [projects/shop/regions/r/urlMaps/main, main], given: {project: shop, region: r}}
  refuses: {pair: [projects/media/regions/r/urlMaps/main, main]}

- id: google/autoscaled-group-by-name
  kind: rewrite
  types: google_compute_autoscaler
  paths: target
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/zones/{zone}/instanceGroupManagers/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_autoscaler.go
  accepts: {pair: [projects/shop/zones/z/instanceGroupManagers/main, main], given: {project: shop, zone: z}}
  refuses: {pair: [projects/media/zones/z/instanceGroupManagers/main, main]}

- id: google/pool-instance
  kind: rewrite
  types: google_compute_target_pool
  paths: instances
  pattern: ^([-a-z0-9]+)/([-a-z0-9]+)$
  to: projects/{project}/zones/$1/instances/$2
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_target_pool.go
  accepts:
    pair: [[z/web], ['https://www.googleapis.com/compute/v1/projects/shop/zones/z/instances/web']]
    given: {project: shop}
  refuses: {pair: [[z/web], ['https://www.googleapis.com/compute/v1/projects/shop/zones/y/instances/web']]}

- id: google/profile-group-slashes
  kind: rewrite
  types: google_compute_network_firewall_policy_rule
  paths: security_profile_group
  pattern: ^//
  to: /
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_network_firewall_policy_rule.go
  accepts: [/networksecurity.googleapis.com/g/a, //networksecurity.googleapis.com/g/a]
  refuses: [/networksecurity.googleapis.com/g/a, //networksecurity.googleapis.com/g/b]

- id: google/firewall-policy-id
  kind: rewrite
  types: [google_compute_firewall_policy_rule, google_compute_firewall_policy_association]
  paths: firewall_policy
  pattern: ^locations/global/firewallPolicies/
  to: ''
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_firewall_policy_rule.go
  accepts: ['123', locations/global/firewallPolicies/123]
  refuses: ['123', locations/global/firewallPolicies/456]

- id: google/firewall-sets
  kind: set
  types: google_compute_firewall
  paths:
    [allow.ports, deny.ports, source_ranges, destination_ranges, source_tags, source_service_accounts, target_tags,
     target_service_accounts]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: [['80', '443'], ['443', '80']]
  refuses: [['80', '443'], ['443', '22']]

- id: google/advertised-ranges
  kind: set
  types: [google_compute_router, google_compute_router_peer]
  paths:
    [bgp.advertised_ip_ranges, bgp.advertised_groups, advertised_ip_ranges, advertised_groups, custom_learned_ip_ranges]
  fixedIn: 5.40.0
  source: https://github.com/hashicorp/terraform-provider-google/issues/18472
  accepts: [[{range: 10.0.0.0/24}, {range: 10.1.0.0/24}], [{range: 10.1.0.0/24}, {range: 10.0.0.0/24}]]
  refuses: [[{range: 10.0.0.0/24}, {range: 10.1.0.0/24}], [{range: 10.1.0.0/22}, {range: 10.0.0.0/24}]]

- id: google/advertise-mode
  kind: default
  types: [google_compute_router_peer, google_compute_router]
  paths: [advertise_mode, bgp.advertise_mode]
  value: DEFAULT
  source: https://github.com/hashicorp/terraform-provider-google/issues/4494
  accepts: ['', DEFAULT]
  refuses: ['', CUSTOM]

- id: google/firewall-ports
  kind: spelling
  types: [google_compute_firewall, google_compute_forwarding_rule, google_compute_global_forwarding_rule]
  paths: [allow.ports, deny.ports, port_range]
  as: port-range
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: {type: google_compute_forwarding_rule, at: port_range, pair: [443-443, '443']}
  refuses: {pair: [443-444, '443']}

- id: google/firewall-protocol
  kind: spelling
  types: [google_compute_firewall, google_compute_firewall_policy_rule, google_compute_network_firewall_policy_rule]
  paths: [allow.protocol, deny.protocol, match.layer4_configs.ip_protocol]
  as: protocol
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: [tcp, TCP]
  refuses: [tcp, UDP]

# No `spread` over ports: a block without any means every port.
- id: google/firewall-blocks
  kind: set
  types: google_compute_firewall
  paths: [allow, deny]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: [[{protocol: tcp}, {protocol: udp}], [{protocol: udp}, {protocol: tcp}]]
  refuses: [[{protocol: tcp}, {protocol: udp}], [{protocol: udp}]]

- id: google/firewall-any-source
  kind: default
  types: google_compute_firewall
  paths: source_ranges
  value: [0.0.0.0/0]
  when:
    - {path: direction, isNot: [EGRESS]}
    - {path: source_tags, empty: true}
    - {path: source_service_accounts, empty: true}
  note: An ingress rule that names no source is given `0.0.0.0/0`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_firewall.go
  accepts: {pair: [[0.0.0.0/0], []], given: {direction: INGRESS}}
  refuses: {given: {direction: INGRESS, source_tags: [web]}}

- id: google/ranges
  kind: spelling
  types:
    [google_compute_route, google_compute_subnetwork, google_compute_router, google_compute_router_peer,
     google_compute_vpn_tunnel]
  paths:
    [dest_range, ip_cidr_range, secondary_ip_range.ip_cidr_range, internal_ipv6_prefix, bgp.advertised_ip_ranges.range,
     advertised_ip_ranges.range, local_traffic_selector, remote_traffic_selector]
  as: network
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_route.go
  accepts: {at: bgp.advertised_ip_ranges.range, pair: [2001:db8:0:0:0:0:0:0/32, 2001:db8::/32]}
  refuses: [10.0.0.0/24, 10.0.0.0/16]

- id: google/forwarded-address
  kind: reference
  types: [google_compute_forwarding_rule, google_compute_global_forwarding_rule]
  paths: ip_address
  targets: [google_compute_address, google_compute_global_address]
  names: [address, id, self_link]
  note: The API returns the number of an address that was given by its link.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_forwarding_rule.go
  accepts:
    pair: [192.0.2.1, projects/shop/global/addresses/web]
    state: [{type: google_compute_global_address, values: {address: 192.0.2.1, id: projects/shop/global/addresses/web}}]
  refuses: {pair: [192.0.2.2, projects/shop/global/addresses/web]}

- id: google/address-version
  kind: default
  types: [google_compute_global_address, google_compute_address]
  paths: ip_version
  value: IPV4
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_global_address.go
  accepts: ['', IPV4]
  refuses: ['', IPV6]

- id: google/address-type
  kind: default
  types: [google_compute_global_address, google_compute_address]
  paths: address_type
  value: EXTERNAL
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_global_address.go
  accepts: ['', EXTERNAL]
  refuses: ['', INTERNAL]

- id: google/stack-type
  kind: default
  types:
    [google_compute_subnetwork, google_compute_instance, google_compute_instance_template,
     google_compute_network_peering, google_compute_ha_vpn_gateway]
  paths: [stack_type, network_interface.stack_type]
  value: IPV4_ONLY
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_subnetwork.html.markdown
  accepts: ['', IPV4_ONLY]
  refuses: ['', IPV4_IPV6]

- id: google/nat-type
  kind: default
  types: google_compute_router_nat
  paths: type
  value: PUBLIC
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_router_nat.html.markdown
  accepts: ['', PUBLIC]
  refuses: ['', PRIVATE]

- id: google/router-keepalive-unread
  kind: synonyms
  types: google_compute_router
  paths: bgp.keepalive_interval
  groups: [[0, 20]]
  fixedIn: 7.41.0
  note: The API leaves out the default of 20 seconds, and the provider reads that as 0.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28285
  accepts: [0, 20]
  refuses: [0, 30]

- id: google/secondary-ranges
  kind: set
  types: google_compute_subnetwork
  paths: [secondary_ip_range, log_config.metadata_fields]
  source: https://github.com/hashicorp/terraform-provider-google/issues/1770
  accepts: [[{range_name: pods}, {range_name: services}], [{range_name: services}, {range_name: pods}]]
  refuses: [[{range_name: pods}, {range_name: services}], [{range_name: services}]]

- id: google/network-sets
  kind: set
  types:
    [google_compute_router_nat, google_compute_vpn_tunnel, google_compute_firewall_policy_rule,
     google_compute_network_firewall_policy_rule]
  paths:
    [nat_ips, drain_nat_ips, subnetwork, local_traffic_selector, remote_traffic_selector, match.src_ip_ranges,
     match.dest_ip_ranges, match.src_fqdns, match.dest_fqdns, match.src_region_codes, match.dest_region_codes,
     match.layer4_configs, match.layer4_configs.ports, target_resources, target_service_accounts, target_secure_tags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_nat.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/nat-addresses
  kind: echo
  types: google_compute_router_nat
  paths: [nat_ips, drain_nat_ips]
  child: google_compute_router_nat_address
  link: {router_nat: name, router: router}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_router_nat_address.html.markdown
  accepts:
    pair: [[], [a]]
    given: {name: egress, router: main}
    state: [{type: google_compute_router_nat_address, values: {router_nat: egress, router: main}}]
  refuses: {state: []}

- id: google/firewall-guards
  kind: guard
  types:
    [google_compute_firewall, google_compute_firewall_policy_rule, google_compute_network_firewall_policy_rule,
     google_compute_security_policy, google_compute_security_policy_rule]
  paths:
    [allow, deny, source_ranges, destination_ranges, source_tags, source_service_accounts, target_tags,
     target_service_accounts, disabled, priority, match, action, rule, preview]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/compute_firewall.html.markdown
  accepts: {at: allow, pair: [[10.0.0.0/8], [0.0.0.0/0]]}
  refuses: {at: description, pair: [a, b]}

- id: google/hop-zone-invented
  kind: invented
  types: google_compute_route
  paths: next_hop_instance_zone
  versions: <3.83.0
  fixedIn: '3.83.0'
  when: [{path: next_hop_instance_zone, side: after, empty: true}]
  advice: Upgrade the google provider to 3.83.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
  accepts: {pair: [us-west1-a, ''], version: '3.0.0'}
  refuses: {version: '3.83.0'}

- id: google/endpoint-network-invented
  kind: invented
  types: google_compute_region_network_endpoint_group
  paths: network
  versions: <7.1.0
  fixedIn: '7.1.0'
  when: [{path: network, side: after, empty: true}]
  advice: Upgrade the google provider to 7.1.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: {pair: [projects/shop/global/networks/default, ''], version: '6.0.0'}
  refuses: {version: '7.1.0'}

- id: google/alias-range-by-size
  kind: rewrite
  types: google_compute_instance
  paths: network_interface.alias_ip_range.ip_cidr_range
  pattern: ^[\d.]+(/\d+)$
  to: $1
  when: [{path: ./ip_cidr_range, side: after, matches: ^/\d+$}]
  note: Given only a size, the service picks the range.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance.go
  accepts: [10.4.0.0/20, /20]
  refuses: [10.4.0.0/20, 10.8.0.0/20]

- id: google/interconnect-type
  kind: synonyms
  types: google_compute_interconnect
  paths: interconnect_type
  groups: [[DEDICATED, IT_PRIVATE]]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_interconnect.go
  accepts: [IT_PRIVATE, DEDICATED]
  refuses: [IT_PRIVATE, PARTNER]

- id: google/interface-network-by-name
  kind: rewrite
  types: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
  paths: network_interface.network
  pattern: ^([a-z][-a-z0-9]*)$
  to: projects/{project}/global/networks/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/tpgresource/field_helpers.go
  accepts: {pair: [projects/shop/global/networks/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/global/networks/main, main]}

- id: google/image-shorthand
  kind: rewrite
  types:
    [google_compute_instance_template, google_compute_region_instance_template, google_compute_instance,
     google_compute_disk, google_compute_region_disk]
  paths: [disk.source_image, boot_disk.initialize_params.image, image]
  pattern: ^(?!family/)([a-z][-a-z0-9]*)/([a-z][-a-z0-9]*)$
  to: projects/$1/global/images/$2
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/image.go
  accepts: [projects/shop/global/images/web-1, shop/web-1]
  refuses: [projects/shop/global/images/web-1, media/web-1]

# Not the names that google/public-image-family gives to public images.
- id: google/own-image-by-name
  kind: rewrite
  types:
    [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template,
     google_compute_disk, google_compute_region_disk]
  paths: [boot_disk.initialize_params.image, disk.source_image, image]
  pattern: ^(?!ubuntu|debian)(?:global/images/)?([a-z][-a-z0-9]*)$
  to: projects/{project}/global/images/$1
  note: A bare name is first looked up among the images of the resource's own project.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/image.go
  accepts: {given: {project: shop}, pair: [projects/shop/global/images/base-1, base-1]}
  refuses: {pair: [projects/media/global/images/base-1, base-1]}

# The region follows from the zone, and `subnetwork_project` is compared by itself.
- id: google/instance-subnetwork-by-name
  kind: rewrite
  types: google_compute_instance
  paths: network_interface.subnetwork
  pattern: ^.*/subnetworks/
  to: ''
  when:
    - {path: ./subnetwork, side: after, matches: '^[^/]+$'}
    - {path: ./subnetwork_project, empty: false}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/compute_instance_helpers.go
  accepts:
    given: {network_interface: [{subnetwork_project: shop}]}
    pair: [projects/shop/regions/r/subnetworks/jobs, jobs]
  refuses: {pair: [projects/shop/regions/r/subnetworks/jobs, projects/media/regions/r/subnetworks/jobs]}

- id: google/public-image-of-family
  kind: rewrite
  types: [google_compute_disk, google_compute_region_disk, google_compute_instance]
  paths: [image, boot_disk.initialize_params.image]
  pattern: ^(?:.*/)?(?:ubuntu-os|debian)-cloud/global/images/((?:ubuntu|ubuntu-minimal|debian)-\d+)(?:-[a-z]+)?(-arm64|-amd64)?-v\d{8}[a-z]?$
  to: $1$2
  when: [{path: ./image, side: after, matches: '^(?!.*-v\d{8})'}]
  note: The state holds the image that the family stood for when the disk was made.
  effect: The new disk starts from the family's newest image.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_disk.go
  accepts:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-amd64
  refuses:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-arm64

- id: google/public-image-family
  kind: rewrite
  types: [google_compute_disk, google_compute_region_disk, google_compute_instance]
  paths: [image, boot_disk.initialize_params.image]
  pattern: ^(?:.*/)?(?:ubuntu-os|debian)-cloud/global/images/(?:family/)?((?:ubuntu|ubuntu-minimal|debian)-\d+)(?:-lts)?(-arm64|-amd64)?$
  to: $1$2
  when: [{path: ./image, side: after, matches: '^(?!.*-v\d{8})'}]
  note: The state holds the image that the family stood for when the disk was made.
  effect: The new disk starts from the family's newest image.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_disk.go
  accepts:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-amd64
  refuses:
    - projects/ubuntu-os-cloud/global/images/ubuntu-2404-noble-amd64-v20240423
    - ubuntu-os-cloud/ubuntu-2404-lts-arm64

- id: google/firewall-all-ports
  kind: all-ports
  types: google_compute_firewall
  paths: [allow.ports, deny.ports]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_firewall.html.markdown
  accepts: [{allow: [{protocol: tcp, ports: []}]}, {allow: [{protocol: tcp, ports: [0-65535]}]}]
  refuses: [{allow: [{protocol: tcp, ports: []}]}, {allow: [{protocol: tcp, ports: [0-1023]}]}]

- id: google/secondary-ranges-kept
  kind: leftover
  types: google_compute_subnetwork
  paths: secondary_ip_range
  # GKE adds ranges of its own.
  when: [{path: secondary_ip_range.range_name, side: before, matches: ^(?!gke-)}]
  advice: To remove the ranges, set `send_secondary_ip_range_if_empty = true`.
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_subnetwork.html.markdown
  accepts: [[], [{range_name: pods}]]
  refuses: [[], [{range_name: gke-main-pods}]]
