- id: azurerm/aks-default-surge
  kind: default
  types: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
  paths: [upgrade_settings, default_node_pool.upgrade_settings]
  value: [{max_surge: 10%, drain_timeout_in_minutes: 0, node_soak_duration_in_minutes: 0}]
  # An older pool that has no setting surges by one node, so adding the block changes it.
  when: [{path: ./upgrade_settings, side: after, empty: true}]
  note: AKS gives a pool a surge of 10% when none is set.
  advice: Add upgrade_settings with max_surge = "10%".
  source: https://github.com/Azure/terraform-azurerm-aks/issues/522
  accepts: [[{max_surge: 10%, drain_timeout_in_minutes: 0, node_soak_duration_in_minutes: 0, max_unavailable: ''}], []]
  refuses: [[], [{max_surge: 10%, drain_timeout_in_minutes: 0, node_soak_duration_in_minutes: 0, max_unavailable: ''}]]

- id: azurerm/aks-version-in-use
  kind: resolved
  types: azurerm_kubernetes_cluster
  paths: kubernetes_version
  actual: current_kubernetes_version
  note: The cluster already runs this version.
  partial: '^\d+\.\d+$'
  source: https://learn.microsoft.com/en-us/azure/aks/supported-kubernetes-versions#alias-minor-version
  accepts: {pair: ['1.30', 1.30.4], given: {current_kubernetes_version: 1.30.4}}
  refuses: {pair: ['1.30', 1.30.5]}

- id: azurerm/aks-spot-eviction
  kind: default
  types: azurerm_kubernetes_cluster_node_pool
  paths: eviction_policy
  value: Delete
  when: &spot [{path: priority, is: [Spot]}]
  advice: Set eviction_policy = "Delete".
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/25615
  accepts: {pair: [Delete, null], given: {priority: Spot}}
  refuses: {pair: [Deallocate, null]}

- id: azurerm/aks-spot-marks
  kind: added
  types: azurerm_kubernetes_cluster_node_pool
  paths: node_taints
  pattern: ^kubernetes\.azure\.com/scalesetpriority=spot:NoSchedule$
  when: *spot
  note: AKS puts this taint on every spot pool, and it cannot be removed.
  advice: Write it in the configuration too.
  source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/3976
  accepts: {pair: [['kubernetes.azure.com/scalesetpriority=spot:NoSchedule'], []], given: {priority: Spot}}
  refuses: {pair: [['team=batch:NoSchedule'], []]}

- id: azurerm/aks-outbound-nat
  kind: default
  types: azurerm_kubernetes_cluster_node_pool
  paths: windows_profile
  value: [{outbound_nat_enabled: true}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/25644
  accepts: [[{outbound_nat_enabled: true}], []]
  refuses: [[{outbound_nat_enabled: false}], []]

- id: azurerm/aks-lists
  kind: set
  types: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
  paths: [node_taints, http_proxy_config.no_proxy, maintenance_window.allowed.hours]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown
  accepts: [['a=1:NoSchedule', 'b=2:NoSchedule'], ['b=2:NoSchedule', 'a=1:NoSchedule']]
  refuses: {at: network_profile.service_cidrs}

- id: azurerm/aks-autoscaler-durations
  kind: spelling
  types: azurerm_kubernetes_cluster
  paths:
    [auto_scaler_profile.scale_down_delay_after_*, auto_scaler_profile.scale_down_unneeded,
     auto_scaler_profile.scale_down_unready, auto_scaler_profile.max_node_provisioning_time]
  as: duration
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: {at: auto_scaler_profile.scale_down_unneeded, pair: [10m0s, 10m]}
  refuses: {pair: [10m, 10s]}

- id: azurerm/aks-maintenance-offset
  kind: default
  types: azurerm_kubernetes_cluster
  paths: [maintenance_window_auto_upgrade.utc_offset, maintenance_window_node_os.utc_offset]
  value: '+00:00'
  source: https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/planned-maintenance.md
  accepts: ['+00:00', null]
  refuses: ['+01:00', null]

- id: azurerm/aks-load-balancer-sku
  kind: spelling
  types: azurerm_kubernetes_cluster
  paths: network_profile.load_balancer_sku
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/containers/kubernetes_cluster_resource.go
  accepts: [Standard, standard]
  refuses: [Basic, standard]

- id: azurerm/app-consumption-profile
  kind: default
  types: [azurerm_container_app, azurerm_container_app_job]
  paths: workload_profile_name
  value: Consumption
  advice: Set workload_profile_name = "Consumption".
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app.html.markdown
  accepts: [Consumption, null]
  refuses: [general, null]

- id: azurerm/environment-consumption-profile
  kind: added
  types: azurerm_container_app_environment
  paths: workload_profile
  where: [{path: workload_profile_type, is: [Consumption]}]
  when: [{path: workload_profile, empty: false}]
  note: An environment that has any workload profile has the Consumption profile too.
  advice: Add a workload_profile block whose name and type are Consumption.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/25114
  accepts: [[{workload_profile_type: D4}, {workload_profile_type: Consumption}], [{workload_profile_type: D4}]]
  refuses: [[{workload_profile_type: Consumption}], []]

- id: azurerm/app-memory
  kind: spelling
  types: [azurerm_container_app, azurerm_container_app_job]
  paths: [template.container.memory, template.init_container.memory]
  as: quantity
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app.html.markdown
  accepts: [1Gi, 1.0Gi]
  refuses: [1Gi, 1.5Gi]

- id: azurerm/app-lists
  kind: set
  types: [azurerm_container_app, azurerm_container_app_job]
  paths:
    [secret, registry, template.volume, template.*_scale_rule, ingress.traffic_weight, ingress.ip_security_restriction,
     ingress.cors.allowed_*, ingress.cors.exposed_headers]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app.html.markdown
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: {at: template.init_container}

- id: azurerm/group-words
  kind: spelling
  types: azurerm_container_group
  paths: [ip_address_type, restart_policy]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/containers/container_group_resource.go
  accepts: [Public, public]
  refuses: [Private, public]

- id: azurerm/registry-replicas
  kind: set
  types: azurerm_container_registry
  paths: georeplications
  advice: List the replicas in the alphabetical order of their locations.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_registry.html.markdown
  accepts: [[{location: eastus}, {location: westus}], [{location: westus}, {location: eastus}]]
  refuses: [[{location: eastus}, {location: westus}], [{location: westus}, {location: eastus2}]]

- id: azurerm/aks-open-api-server
  kind: default
  types: azurerm_kubernetes_cluster
  paths: api_server_access_profile
  value: [{virtual_network_integration_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [[{virtual_network_integration_enabled: false}], []]
  refuses: [[{authorized_ip_ranges: ['192.0.2.0/24']}], []]

- id: azurerm/aks-no-workload-autoscaler
  kind: default
  types: azurerm_kubernetes_cluster
  paths: workload_autoscaler_profile
  value: [{keda_enabled: false, vertical_pod_autoscaler_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [[{keda_enabled: false, vertical_pod_autoscaler_enabled: false}], []]
  refuses: [[{keda_enabled: true, vertical_pod_autoscaler_enabled: false}], []]

- id: azurerm/aks-storage-drivers
  kind: default
  types: azurerm_kubernetes_cluster
  paths: storage_profile
  value:
    - {blob_driver_enabled: false, disk_driver_enabled: true, file_driver_enabled: true, snapshot_controller_enabled: true}
  # The provider never reads the drivers back, so adding this block can turn off one that is on.
  when: [{path: storage_profile, side: after, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts:
    - [{blob_driver_enabled: false, disk_driver_enabled: true, file_driver_enabled: true, snapshot_controller_enabled: true}]
    - []
  refuses:
    - []
    - [{blob_driver_enabled: false, disk_driver_enabled: true, file_driver_enabled: true, snapshot_controller_enabled: true}]

- id: azurerm/aks-no-channel
  kind: default
  types: azurerm_kubernetes_cluster
  paths: automatic_channel_upgrade
  value: unspecified
  versions: '<4.0.0'
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13447
  accepts: {pair: [unspecified, null], version: '2.72.0'}
  refuses: {pair: [stable, null]}

- id: azurerm/revision-names
  kind: churn
  types: [azurerm_container_app, azurerm_kubernetes_cluster_node_pool]
  paths: [latest_revision_name, latest_revision_fqdn, node_image_version]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app.html.markdown
  accepts: [web--a1, web--b2]
  refuses: {at: template.container.image}

- id: azurerm/autoscaled-nodes
  kind: churn
  types: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
  paths: [node_count, default_node_pool.node_count]
  when: [{path: ./auto_scaling_enabled, is: [true]}, {path: ./node_count, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown
  accepts: {pair: [3, 5], given: {auto_scaling_enabled: true}}
  refuses: {given: {auto_scaling_enabled: false}}

- id: azurerm/kubeconfig
  kind: mirror
  types: azurerm_kubernetes_cluster
  paths: [kube_config_raw, kube_admin_config_raw]
  of: [kube_config, kube_admin_config]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [a, b]
  refuses: {at: fqdn}

- id: azurerm/running-version
  kind: mirror
  types: azurerm_kubernetes_cluster
  paths: current_kubernetes_version
  of: kubernetes_version
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown
  accepts: [1.30.4, 1.31.1]
  refuses: {at: kubernetes_version}

- id: azurerm/app-domains
  kind: echo
  types: azurerm_container_app
  paths: ingress.custom_domain
  child: azurerm_container_app_custom_domain
  link: {container_app_id: id}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app_custom_domain.html.markdown
  accepts:
    pair: [[], [{name: a}]]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_container_app_custom_domain, values: {container_app_id: main, name: a}}]
  refuses: {pair: [[], [{name: b}]]}

- id: azurerm/generated-infrastructure-group
  kind: invented
  types: azurerm_container_app_environment
  paths: infrastructure_resource_group_name
  pattern: ^ME_
  versions: <3.116.0
  fixedIn: 3.116.0
  when: [{path: infrastructure_resource_group_name, side: after, empty: true}]
  note: Azure names the group itself when none is given, and this provider then tries to remove the name.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27007
  accepts: {pair: [ME_apps_shop_westeurope, null], version: 3.115.0}
  refuses: {pair: [ME_apps_shop_westeurope, infrastructure]}

- id: azurerm/managed-certificate-bound
  kind: invented
  types: azurerm_container_app_custom_domain
  paths: [container_app_environment_certificate_id, certificate_binding_type]
  pattern: /managedCertificates/|^(?:SniEnabled|Disabled|Auto)$
  when:
    - {path: container_app_environment_certificate_id, side: after, empty: true}
    - {path: certificate_binding_type, side: after, empty: true}
  note: Azure fills these in later when it binds a managed certificate.
  advice: Add both attributes to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_app_custom_domain.html.markdown
  accepts: [/subscriptions/0a/managedEnvironments/apps/managedCertificates/shop, null]
  refuses: [/subscriptions/0a/managedEnvironments/apps/certificates/shop, null]

- id: azurerm/environment-workspace-crash
  kind: crash
  types: azurerm_container_app_environment
  error: containerapps/container_app_environment_resource\.go
  versions: '>=4.0.0 <4.38.0'
  fixedIn: 4.38.0
  note: This provider is known to panic when the Log Analytics workspace is in another subscription.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/29829
  accepts: {error: containerapps/container_app_environment_resource.go}
  refuses: {version: 4.38.0}

- id: azurerm/drain-timeout-default
  kind: default
  types: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
  paths: [default_node_pool.upgrade_settings.drain_timeout_in_minutes, upgrade_settings.drain_timeout_in_minutes]
  value: 30
  note: AKS waits 30 minutes unless told otherwise, but the provider replaces the resource to unset the timeout.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/26568
  accepts: [30, null]
  refuses: [120, null]
