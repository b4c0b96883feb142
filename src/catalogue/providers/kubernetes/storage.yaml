- id: kubernetes/binding-mode
  kind: default
  types: [kubernetes_storage_class_v1, kubernetes_storage_class]
  paths: volume_binding_mode
  value: Immediate
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_storage_class_v1.go
  accepts: [null, Immediate]
  refuses: [null, WaitForFirstConsumer]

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

# Drift is compared with the live value first, so `after` is what the state held.
- id: kubernetes/claim-bound
  kind: churn
  types: [kubernetes_persistent_volume_claim_v1, kubernetes_persistent_volume_claim]
  paths: spec.volume_name
  when: [{path: spec.volume_name, side: after, empty: true}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: ['', pvc-1]
  refuses: [pvc-1, pvc-2]

- id: kubernetes/volume-claimed
  kind: churn
  types: [kubernetes_persistent_volume_v1, kubernetes_persistent_volume]
  paths: spec.claim_ref
  when: [{path: spec.claim_ref, side: after, empty: true}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: [[], [{name: data}]]
  refuses: [[{name: logs}], [{name: data}]]

- id: kubernetes/csi-driver-v1
  kind: successor
  types: kubernetes_csi_driver_v1
  of: kubernetes_csi_driver
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/persistent-volume-claim-v1
  kind: successor
  types: kubernetes_persistent_volume_claim_v1
  of: kubernetes_persistent_volume_claim
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/persistent-volume-v1
  kind: successor
  types: kubernetes_persistent_volume_v1
  of: kubernetes_persistent_volume
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/storage-class-v1
  kind: successor
  types: kubernetes_storage_class_v1
  of: kubernetes_storage_class
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
