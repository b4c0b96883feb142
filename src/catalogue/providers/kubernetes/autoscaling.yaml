- id: kubernetes/autoscaler-sets
  kind: set
  types:
    [kubernetes_horizontal_pod_autoscaler_v2, kubernetes_horizontal_pod_autoscaler_v2beta2,
     kubernetes_horizontal_pod_autoscaler]
  paths: [spec.metric, spec.behavior.scale_up.policy, spec.behavior.scale_down.policy]
  note: The autoscaler works out every metric and takes the highest result.
  source: https://github.com/kubernetes/api/blob/master/autoscaling/v2/types.go
  accepts: [[{type: Pods}, {type: Resource}], [{type: Resource}, {type: Pods}]]
  refuses: [[{type: Pods}, {type: Resource}], [{type: Resource}]]

- id: kubernetes/autoscaler-select-policy
  kind: default
  types:
    [kubernetes_horizontal_pod_autoscaler_v2, kubernetes_horizontal_pod_autoscaler_v2beta2,
     kubernetes_horizontal_pod_autoscaler]
  paths: [spec.behavior.scale_up.select_policy, spec.behavior.scale_down.select_policy]
  value: Max
  source: https://github.com/kubernetes/api/blob/master/autoscaling/v2/types.go
  accepts: [Max, '']
  refuses: [Disabled, '']

- id: kubernetes/horizontal-pod-autoscaler-v1
  kind: successor
  types: kubernetes_horizontal_pod_autoscaler_v1
  of: kubernetes_horizontal_pod_autoscaler
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/horizontal-pod-autoscaler-v2
  kind: successor
  types: kubernetes_horizontal_pod_autoscaler_v2
  of:
    [kubernetes_horizontal_pod_autoscaler, kubernetes_horizontal_pod_autoscaler_v1,
     kubernetes_horizontal_pod_autoscaler_v2beta2]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
