# Kubernetes clusters, container apps and registries.

- id: azurerm/aks-default-surge
  kind: default
  types: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
  paths: [upgrade_settings, default_node_pool.upgrade_settings]
  value: [{max_surge: 10%, drain_timeout_in_minutes: 0, node_soak_duration_in_minutes: 0}]
  note: AKS gives a pool a surge of 10% when none is set.
  advice: Add upgrade_settings with max_surge = "10%".
  source: https://github.com/Azure/terraform-azurerm-aks/issues/522
  accepts: [[{max_surge: 10%, drain_timeout_in_minutes: 0, node_soak_duration_in_minutes: 0, max_unavailable: ''}], []]
  refuses: [[{max_surge: 33%, drain_timeout_in_minutes: 0, node_soak_duration_in_minutes: 0, max_unavailable: ''}], []]
