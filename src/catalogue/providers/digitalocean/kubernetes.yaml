- id: digitalocean/cluster-status
  kind: churn
  types: [digitalocean_kubernetes_cluster, digitalocean_kubernetes_node_pool]
  paths:
    - status
    - kube_config
    - nodes
    - actual_node_count
    - node_pool.nodes
    - node_pool.actual_node_count
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/kubernetes.go
  accepts: {at: kube_config, pair: [a, b]}
  refuses: {at: version}

- id: digitalocean/pool-scaling
  kind: churn
  types: [digitalocean_kubernetes_node_pool, digitalocean_kubernetes_cluster]
  paths: [node_count, node_pool.node_count]
  when: [{path: ./auto_scale, is: [true]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/kubernetes.go
  accepts: {pair: [2, 3], given: {auto_scale: true}}
  refuses: {given: {auto_scale: false}}

- id: digitalocean/cluster-switches
  kind: client-side
  types: digitalocean_kubernetes_cluster
  paths: [registry_integration, destroy_all_associated_resources, kubeconfig_expire_seconds]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/resource_kubernetes_cluster.go
  accepts: [true, null]
  refuses: {at: auto_upgrade}

- id: digitalocean/cluster-firewall-crash
  kind: crash
  types: digitalocean_kubernetes_cluster
  versions: <2.48.1
  fixedIn: 2.48.1
  error: kubernetes\.flattenControlPlaneFirewallOpts\(
  note: The provider crashes on a cluster that has no control plane firewall.
  advice: Upgrade the provider to 2.48.1 or later.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/1316
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      kubernetes.flattenControlPlaneFirewallOpts(0x0)
    version: 2.48.0
  refuses: {version: 2.48.1}

- id: digitalocean/cluster-credentials-crash
  kind: crash
  types: digitalocean_kubernetes_cluster
  versions: <2.32.0
  fixedIn: 2.32.0
  error: \.flattenCredentials\(
  note: The provider crashes when it cannot fetch the cluster's credentials.
  advice: Upgrade the provider to 2.32.0 or later.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/1064
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      kubernetes.flattenCredentials(0x0)
    version: 2.31.0
  refuses: {version: 2.32.0}
