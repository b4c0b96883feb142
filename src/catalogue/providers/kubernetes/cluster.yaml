- id: kubernetes/empty-limit-range
  kind: default
  types: [kubernetes_limit_range_v1, kubernetes_limit_range]
  paths: spec
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/CHANGELOG.md
  accepts: [[], [{}]]
  refuses: [[], [{limit: [{type: Pod}]}]]

- id: kubernetes/namespace-name-label
  kind: added
  types: [kubernetes_namespace_v1, kubernetes_namespace]
  paths: metadata.labels
  pattern: ^kubernetes\.io/metadata\.name$
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/CHANGELOG.md
  accepts: [{a: b, kubernetes.io/metadata.name: shop}, {a: b}]
  refuses: [{a: b, istio-injection: enabled}, {a: b}]

# A type with a version in its name manages the same objects as the one without.
- id: kubernetes/api-service-v1
  kind: successor
  types: kubernetes_api_service_v1
  of: kubernetes_api_service
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/certificate-signing-request-v1
  kind: successor
  types: kubernetes_certificate_signing_request_v1
  of: kubernetes_certificate_signing_request
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/limit-range-v1
  kind: successor
  types: kubernetes_limit_range_v1
  of: kubernetes_limit_range
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/namespace-v1
  kind: successor
  types: kubernetes_namespace_v1
  of: kubernetes_namespace
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/priority-class-v1
  kind: successor
  types: kubernetes_priority_class_v1
  of: kubernetes_priority_class
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/resource-quota-v1
  kind: successor
  types: kubernetes_resource_quota_v1
  of: kubernetes_resource_quota
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
