- id: kubernetes/session-affinity
  kind: default
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.session_affinity
  value: None
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_service_v1.go
  accepts: [null, None]
  refuses: [null, ClientIP]

- id: kubernetes/traffic-policy
  kind: default
  types: [kubernetes_service_v1, kubernetes_service]
  paths: [spec.internal_traffic_policy, spec.external_traffic_policy]
  value: Cluster
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/resource_kubernetes_service_v1.go
  accepts: [null, Cluster]
  refuses: [null, Local]

- id: kubernetes/service-ports
  kind: set
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.port
  # A load balancer may check the health of the first port alone, as AWS's classic one does.
  when: [{path: ./type, isNot: [LoadBalancer]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: [[{port: 80}, {port: 443}], [{port: 443}, {port: 80}]]
  refuses: {given: {spec: {type: LoadBalancer}}}

- id: kubernetes/network-policy-protocol
  kind: default
  types: [kubernetes_network_policy_v1, kubernetes_network_policy]
  paths: [spec.ingress.ports.protocol, spec.egress.ports.protocol]
  value: TCP
  source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
  accepts: [TCP, '']
  refuses: [UDP, '']

- id: kubernetes/ingress-path-type
  kind: default
  types: kubernetes_ingress_v1
  paths: spec.rule.http.path.path_type
  value: ImplementationSpecific
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_ingress_v1.go
  accepts: ['', ImplementationSpecific]
  refuses: ['', Prefix]

- id: kubernetes/node-ports-of-other-services
  kind: discarded
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.allocate_load_balancer_node_ports
  when: [{path: ./type, is: [ClusterIP, NodePort, ExternalName]}]
  note: Only a `LoadBalancer` service has this setting.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {pair: [false, true], given: {spec: [{type: ClusterIP}]}}
  refuses: {given: {spec: [{type: LoadBalancer}]}}

- id: kubernetes/endpoints-v1
  kind: successor
  types: kubernetes_endpoints_v1
  of: kubernetes_endpoints
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/ingress-class-v1
  kind: successor
  types: kubernetes_ingress_class_v1
  of: kubernetes_ingress_class
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/ingress-v1
  kind: successor
  types: kubernetes_ingress_v1
  of: kubernetes_ingress
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/network-policy-v1
  kind: successor
  types: kubernetes_network_policy_v1
  of: kubernetes_network_policy
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}

- id: kubernetes/service-v1
  kind: successor
  types: kubernetes_service_v1
  of: kubernetes_service
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/provider.go
  accepts: {}
  refuses: {type: kubernetes_manifest}
