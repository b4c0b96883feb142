- id: kubernetes/tolerations-crash
  kind: crash
  types: kubernetes_manifest
  error: step cannot be applied to this value
  versions: '>=2.4.0 <2.5.0'
  fixedIn: 2.5.0
  note: >-
    When a list such as `tolerations` gains a member, this provider looks for the member's unset fields
    (`tolerationSeconds`, `value`) in the old object, and fails. The manifest is not at fault.
  advice: Upgrade the kubernetes provider to 2.5.0 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes-alpha/issues/251
  accepts: {error: 'AttributeName("tolerations").ElementKeyInt(0).AttributeName("value"): step cannot be applied to this value'}
  refuses: {version: 2.5.0}

- id: kubernetes/mixed-list-crash
  kind: crash
  types: kubernetes_manifest
  error: Plugin did not respond.*PlanResourceChange
  versions: '>=2.4.0 <2.8.0'
  fixedIn: 2.8.0
  note: This provider is known to panic on a list whose members have different fields.
  advice: Upgrade the kubernetes provider to 2.8.0 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
  accepts: {error: 'Plugin did not respond to the plugin.(*GRPCProvider).PlanResourceChange call'}
  refuses: {version: 2.8.0}

- id: kubernetes/manifest-without-crd
  kind: crash
  types: kubernetes_manifest
  error: CRD may not be installed|Failed to determine GroupVersionResource
  versions: '>=2.4.0'
  note: The provider asks the cluster for the kind's schema while it plans, so `depends_on` cannot help.
  advice: >-
    Check `apiVersion` and `kind`. Apply the CustomResourceDefinition in an earlier run, or use `kubectl_manifest`.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/plan.go
  accepts: {error: API did not recognize GroupVersionKind from manifest (CRD may not be installed)}
  refuses: {error: Unauthorized}

- id: kubernetes/manifest-without-cluster
  kind: crash
  types: kubernetes_manifest
  error: cannot create REST client|Failed to construct REST client
  versions: '>=2.4.0'
  note: This resource needs the cluster while it plans, and the provider's settings are missing or not yet known.
  advice: Create the cluster in an earlier run or in another root module.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/manifest.md
  accepts: {error: 'cannot create REST client: no client config'}
  refuses: {error: Unauthorized}

- id: kubernetes/identity-change
  kind: crash
  types: kubernetes_*
  error: Unexpected Identity Change
  versions: '>=2.38.0 <3.2.1'
  fixedIn: 3.2.1
  note: >-
    An object that was slow to become ready was saved without its identity, and the provider now refuses the real one.
  advice: Upgrade the kubernetes provider to 3.2.1 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2859
  accepts: {type: kubernetes_deployment_v1, error: Unexpected Identity Change}
  refuses: {version: 3.2.1}

- id: kubernetes/identity-schemas-crash
  kind: crash
  types: kubernetes_*
  error: GetResourceIdentitySchemas|[Ii]dentity schemas?
  versions: 2.37.0
  fixedIn: 2.37.1
  note: This release does not answer a call that Terraform 1.12.1 and later make.
  advice: Upgrade the kubernetes provider to 2.37.1 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2732
  accepts: {type: kubernetes_config_map_v1, error: GetResourceIdentitySchemas is not implemented}
  refuses: {version: 2.37.1}

- id: kubernetes/template-tolerations-lost
  kind: lost
  types:
    [kubernetes_job_v1, kubernetes_job, kubernetes_cron_job_v1, kubernetes_cron_job, kubernetes_deployment_v1,
     kubernetes_deployment, kubernetes_stateful_set_v1, kubernetes_stateful_set, kubernetes_replication_controller_v1,
     kubernetes_replication_controller, kubernetes_daemon_set_v1, kubernetes_daemonset]
  paths: [spec.template.spec.toleration, spec.job_template.spec.template.spec.toleration]
  versions: <2.38.0
  fixedIn: 2.38.0
  when:
    - path: ./toleration.key
      side: after
      matches: &built-in-taints ^node\.kubernetes\.io/(not-ready|unreachable|unschedulable|network-unavailable|\w+-pressure)$
  note: This provider drops tolerations of Kubernetes' own taints when it reads, so it plans to add them every time.
  advice: Upgrade the kubernetes provider to 2.38.0 or later.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380
  accepts: {pair: [[], [{key: node.kubernetes.io/unreachable}]], version: 2.37.1}
  refuses: {version: 2.38.0}

- id: kubernetes/pod-tolerations-lost
  kind: lost
  types: [kubernetes_pod_v1, kubernetes_pod]
  paths: spec.toleration
  versions: '>=2.0.0'
  when: [{path: spec.toleration.key, side: after, matches: *built-in-taints}]
  note: The provider drops a pod's tolerations of Kubernetes' own taints when it reads, even those that you wrote.
  advice: Add the tolerations to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structures_pod.go
  accepts: [[], [{key: node.kubernetes.io/unreachable}]]
  refuses: [[], [{key: example.com/spot}]]

- id: kubernetes/no-storage-class
  kind: suppressed
  types: [kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim]
  paths: spec.storage_class_name
  versions: '>=2.0.0'
  note: >-
    To Kubernetes `""` means no storage class, but the provider takes it as unset and keeps the class that it finds.
  advice: Use `kubernetes_manifest` for a claim that must have no class.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/structure_persistent_volume_claim.go
  accepts: [standard, '']
  refuses: {at: spec.volume_name}
