- id: kubernetes/secret-type
  kind: default
  types: [kubernetes_secret_v1, kubernetes_secret]
  paths: type
  value: Opaque
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_secret_v1.go
  accepts: [null, Opaque]
  refuses: [null, kubernetes.io/tls]

- id: kubernetes/secret-data
  kind: secret
  types: [kubernetes_secret_v1_data, kubernetes_secret, kubernetes_secret_v1]
  paths: [data, binary_data]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_secret_v1_data.go
  accepts: {at: data.licence, pair: [first-value, second-value]}
  refuses: {type: kubernetes_config_map_v1}

- id: kubernetes/service-account-token
  kind: churn
  types: [kubernetes_secret_v1, kubernetes_secret]
  paths: [data.token, data.ca\.crt, data.namespace]
  when: [{path: type, is: [kubernetes.io/service-account-token]}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_secret_v1.go
  accepts: {given: {type: kubernetes.io/service-account-token}}
  refuses: {given: {type: Opaque}}

- id: kubernetes/config-map-v1
  kind: successor
  types: kubernetes_config_map_v1
  of: kubernetes_config_map
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/secret-v1
  kind: successor
  types: kubernetes_secret_v1
  of: kubernetes_secret
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
