# What makes a workload public, and what confines it.

- id: kubernetes/service-type
  kind: setting
  types: [kubernetes_service_v1, kubernetes_service]
  paths: spec.type
  safer: [LoadBalancer, [NodePort, ClusterIP, ExternalName]]
  risk: public-access
  unset: ClusterIP
  when:
    - {path: spec.load_balancer_source_ranges, side: after, empty: true}
    - {path: 'metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-internal', side: after, isNot: ['true', '0.0.0.0/0']}
    - {path: 'metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-scheme', side: after, isNot: [internal]}
    - {path: 'metadata.annotations.service\.beta\.kubernetes\.io/azure-load-balancer-internal', side: after, isNot: ['true']}
    - {path: 'metadata.annotations.networking\.gke\.io/load-balancer-type', side: after, isNot: [Internal]}
    - {path: 'metadata.annotations.cloud\.google\.com/load-balancer-type', side: after, isNot: [Internal]}
  says: It can be reached from the internet
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  accepts: [ClusterIP, LoadBalancer]
  refuses: [LoadBalancer, ClusterIP]

- id: kubernetes/manifest-service-type
  kind: setting
  types: kubernetes_manifest
  paths: manifest.spec.type
  safer: [LoadBalancer, [NodePort, ClusterIP, ExternalName]]
  risk: public-access
  unset: ClusterIP
  when:
    - {path: manifest.kind, is: [Service]}
    - {path: manifest.spec.loadBalancerSourceRanges, side: after, empty: true}
    - {path: 'manifest.metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-internal', side: after, isNot: ['true', '0.0.0.0/0']}
    - {path: 'manifest.metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-scheme', side: after, isNot: [internal]}
    - {path: 'manifest.metadata.annotations.service\.beta\.kubernetes\.io/azure-load-balancer-internal', side: after, isNot: ['true']}
    - {path: 'manifest.metadata.annotations.networking\.gke\.io/load-balancer-type', side: after, isNot: [Internal]}
    - {path: 'manifest.metadata.annotations.cloud\.google\.com/load-balancer-type', side: after, isNot: [Internal]}
  says: It can be reached from the internet
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  accepts: {given: {manifest: {kind: Service, spec: {}}}, pair: [ClusterIP, LoadBalancer]}
  refuses: [LoadBalancer, ClusterIP]

- id: kubernetes/privileged
  kind: setting
  types: [kubernetes_*, kubernetes_manifest]
  paths:
    - '**.spec.host_network'
    - '**.spec.host_pid'
    - '**.spec.host_ipc'
    - '**.securityContext.allowPrivilegeEscalation'
    - '**.spec.hostNetwork'
    - '**.spec.hostPID'
    - '**.spec.hostIPC'
  safer: disabled
  says: The container is less confined
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: [false, true]
  refuses: [true, false]

- id: kubernetes/confined
  kind: setting
  types: [kubernetes_*, kubernetes_manifest]
  paths:
    - '**.security_context.run_as_non_root'
    - '**.security_context.read_only_root_filesystem'
    - '**.securityContext.runAsNonRoot'
    - '**.securityContext.readOnlyRootFilesystem'
  safer: enabled
  says: The container is less confined
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: [true, false]
  refuses: [false, true]

- id: kubernetes/capabilities
  kind: setting
  types: kubernetes_*
  paths: '**.capabilities.add'
  safer: fewer-members
  says: The container is less confined
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: [[a], [a, b]]
  refuses: [[a, b], [a]]

- id: kubernetes/pod-security
  kind: setting
  types: [kubernetes_namespace_v1, kubernetes_namespace]
  paths: 'metadata.labels.pod-security\.kubernetes\.io/enforce'
  safer: [privileged, baseline, restricted]
  unset: privileged
  says: Less confined pods are admitted
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: [restricted, privileged]
  refuses: [privileged, restricted]

- id: kubernetes/reclaim-policy
  kind: setting
  types:
    - kubernetes_storage_class_v1
    - kubernetes_storage_class
    - kubernetes_persistent_volume_v1
    - kubernetes_persistent_volume
  paths: [reclaim_policy, spec.persistent_volume_reclaim_policy]
  safer: [[Delete, Recycle], Retain]
  says: A volume is deleted with its claim
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/storage_class_v1.md
  accepts: [Retain, Delete]
  refuses: [Delete, Retain]

- id: kubernetes/ingress-tls
  kind: setting
  types: [kubernetes_ingress_v1, kubernetes_ingress]
  paths: spec.tls
  safer: present
  says: Connections without TLS are accepted
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/ingress_v1.md
  accepts: [a, null]
  refuses: [null, a]

- id: kubernetes/webhook-failure
  kind: setting
  types: [kubernetes_validating_webhook_configuration_v1, kubernetes_validating_webhook_configuration]
  paths: webhook.failure_policy
  safer: [Ignore, Fail]
  says: Requests are admitted when the webhook fails
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/validating_webhook_configuration_v1.md
  accepts: [Fail, Ignore]
  refuses: [Ignore, Fail]

- id: kubernetes/dropped-capabilities
  kind: setting
  types: kubernetes_*
  paths: '**.capabilities.drop'
  safer: more-members
  when: [{path: './drop', side: after, isNot: [[ALL]]}]
  says: The container is less confined
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: [[a, b], [a]]
  refuses: [[a], [a, b]]

- id: kubernetes/root-user
  kind: setting
  types: [kubernetes_*, kubernetes_manifest]
  paths: ['**.security_context.run_as_user', '**.securityContext.runAsUser']
  safer: ['0', '*']
  says: The container runs as root
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: ['1000', '0']
  refuses: ['0', '1000']

- id: kubernetes/host-path
  kind: setting
  types: [kubernetes_*, kubernetes_manifest]
  paths: ['**.volume.host_path', '**.volumes.hostPath']
  safer: absent
  says: The container is less confined
  source: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  accepts: [null, a]
  refuses: [a, null]

- id: kubernetes/ingress-scheme
  kind: setting
  types: [kubernetes_ingress_v1, kubernetes_ingress]
  paths: 'metadata.annotations.alb\.ingress\.kubernetes\.io/scheme'
  safer: [internet-facing, internal]
  risk: public-access
  unset: internal
  says: It can be reached from the internet
  source: https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/guide/ingress/annotations/
  accepts: [internal, internet-facing]
  refuses: [internet-facing, internal]
