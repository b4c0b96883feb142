# Who can connect.

- id: kubernetes/network-policy
  kind: network-policy
  types: [kubernetes_network_policy_v1, kubernetes_network_policy]
  spec: spec
  group: metadata.namespace
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  accepts: {at: spec.ingress, pair: [[], [{}]]}
  refuses: [[{}], []]

- id: kubernetes/manifest-network-policy
  kind: network-policy
  types: kubernetes_manifest
  when: [{path: manifest.kind, is: [NetworkPolicy]}, {path: manifest.apiVersion, is: [networking.k8s.io/v1]}]
  spec: manifest.spec
  group: manifest.metadata.namespace
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  accepts:
    at: manifest.spec.ingress
    pair: [[], [{}]]
    given: {manifest: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy}}
  refuses: [[{}], []]

- id: kubernetes/service-source-ranges
  kind: allow-list
  types: [kubernetes_service_v1, kubernetes_service]
  when:
    - {path: spec.type, is: [LoadBalancer]}
    - {path: 'metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-internal', isNot: ['true', '0.0.0.0/0']}
    - {path: 'metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-scheme', isNot: [internal]}
    - {path: 'metadata.annotations.service\.beta\.kubernetes\.io/azure-load-balancer-internal', isNot: ['true']}
    - {path: 'metadata.annotations.networking\.gke\.io/load-balancer-type', isNot: [Internal]}
    - {path: 'metadata.annotations.cloud\.google\.com/load-balancer-type', isNot: [Internal]}
  lists: spec.load_balancer_source_ranges
  empty: everyone
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  accepts: {at: spec.load_balancer_source_ranges, pair: [['192.0.2.0/24'], []], given: {spec: [{type: LoadBalancer}]}}
  refuses: [[], ['192.0.2.0/24']]

- id: kubernetes/manifest-service-source-ranges
  kind: allow-list
  types: kubernetes_manifest
  when:
    - {path: manifest.kind, is: [Service]}
    - {path: manifest.spec.type, is: [LoadBalancer]}
    - {path: 'manifest.metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-internal', isNot: ['true', '0.0.0.0/0']}
    - {path: 'manifest.metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-scheme', isNot: [internal]}
    - {path: 'manifest.metadata.annotations.service\.beta\.kubernetes\.io/azure-load-balancer-internal', isNot: ['true']}
    - {path: 'manifest.metadata.annotations.networking\.gke\.io/load-balancer-type', isNot: [Internal]}
    - {path: 'manifest.metadata.annotations.cloud\.google\.com/load-balancer-type', isNot: [Internal]}
  lists: manifest.spec.loadBalancerSourceRanges
  empty: everyone
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  accepts:
    at: manifest.spec.loadBalancerSourceRanges
    pair: [['192.0.2.0/24'], []]
    given: {manifest: {kind: Service, spec: {type: LoadBalancer}}}
  refuses: [[], ['192.0.2.0/24']]

- id: kubernetes/ingress-source-ranges
  kind: allow-list
  types: [kubernetes_ingress_v1, kubernetes_ingress]
  lists:
    - 'metadata.annotations.nginx\.ingress\.kubernetes\.io/whitelist-source-range'
    - 'metadata.annotations.nginx\.ingress\.kubernetes\.io/allowlist-source-range'
    - 'metadata.annotations.alb\.ingress\.kubernetes\.io/inbound-cidrs'
  empty: everyone
  source: https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/annotations/
  accepts: {at: metadata.annotations.nginx\.ingress\.kubernetes\.io/whitelist-source-range, pair: ['10.0.0.0/8', '0.0.0.0/0']}
  refuses: ['0.0.0.0/0', '10.0.0.0/8']
