- id: google/gke-dns-default
  kind: default
  types: google_container_cluster
  paths: dns_config
  value: [{cluster_dns: PLATFORM_DEFAULT}]
  when: &standard [{path: enable_autopilot, isNot: [true]}]
  note: >-
    `PLATFORM_DEFAULT` is what GKE uses when the block is absent. A module that writes the block only for `CLOUD_DNS`
    drops it.
  advice: Emit the block for `PLATFORM_DEFAULT` too, or add `dns_config` to `ignore_changes`.
  source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1833
  accepts: [[{cluster_dns: PLATFORM_DEFAULT}], []]
  refuses: [[{cluster_dns: CLOUD_DNS}], []]

- id: google/gke-dns-provider-unspecified
  kind: synonyms
  types: google_container_cluster
  paths: dns_config.cluster_dns
  groups: [[PLATFORM_DEFAULT, PROVIDER_UNSPECIFIED]]
  when: *standard
  source: https://github.com/hashicorp/terraform-provider-google/issues/14957
  accepts: [PLATFORM_DEFAULT, PROVIDER_UNSPECIFIED]
  refuses: [CLOUD_DNS, PROVIDER_UNSPECIFIED]

- id: google/gke-dns-autopilot
  kind: default
  types: google_container_cluster
  paths: dns_config
  value: [{cluster_dns: CLOUD_DNS, cluster_dns_domain: cluster.local, cluster_dns_scope: CLUSTER_SCOPE}]
  when: [{path: enable_autopilot, is: [true]}]
  note: Cloud DNS with cluster scope is what an Autopilot cluster gets when the block is absent.
  advice: Write the block as GKE returns it, or add `dns_config` to `ignore_changes`.
  source: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/1700
  accepts:
    pair: [[{cluster_dns: CLOUD_DNS, cluster_dns_domain: cluster.local, cluster_dns_scope: CLUSTER_SCOPE}], []]
    given: {enable_autopilot: true}
  refuses: {given: {enable_autopilot: false}}

- id: google/gke-dns-scope
  kind: default
  types: google_container_cluster
  paths: dns_config.cluster_dns_scope
  value: DNS_SCOPE_UNSPECIFIED
  fixedIn: 6.25.0
  note: The API never returns `DNS_SCOPE_UNSPECIFIED`.
  source: https://github.com/hashicorp/terraform-provider-google/pull/21637
  accepts: ['', DNS_SCOPE_UNSPECIFIED]
  refuses: [CLUSTER_SCOPE, DNS_SCOPE_UNSPECIFIED]
