# `manifest` is what the user wrote, and `object` is what the cluster holds, with every unset field as null.
- id: kubernetes/manifest-object
  kind: mirror
  types: kubernetes_manifest
  paths: object
  of: manifest
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/plan.go
  accepts: {at: object.data.mode}
  refuses: {at: field_manager.name}

- id: kubernetes/manifest-secret-data
  kind: secret
  types: kubernetes_manifest
  paths:
    [manifest.data, manifest.stringData, object.data, object.stringData,
     manifest.metadata.annotations.kubectl\.kubernetes\.io/last-applied-configuration,
     object.metadata.annotations.kubectl\.kubernetes\.io/last-applied-configuration]
  when: [{path: manifest.kind, is: [Secret]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.data.licence, pair: [b2xkLXZhbHVl, bmV3LXZhbHVl], given: {manifest: {kind: Secret}}}
  refuses: {given: {manifest: {kind: ConfigMap}}}

# Any part of a custom resource may be free-form.
- id: kubernetes/manifest-built-in-kinds
  kind: structured
  types: kubernetes_manifest
  paths: [manifest, object]
  when: &built-in
    - path: manifest.apiVersion
      matches: ^(v1|(apps|batch|autoscaling|policy)/\w+|(rbac\.authorization|networking|storage|scheduling|admissionregistration)\.k8s\.io/\w+)$
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.dnsPolicy, pair: [null, ClusterFirst], given: {manifest: {apiVersion: v1}}}
  refuses: {given: {manifest: {apiVersion: example.com/v1}}}

- id: kubernetes/manifest-opaque
  kind: verbatim
  types: kubernetes_manifest
  paths:
    [manifest.data, manifest.binaryData, manifest.stringData, manifest.parameters, object.data, object.binaryData,
     object.stringData, object.parameters, manifest.spec.values, manifest.spec.selector.*, object.spec.values,
     object.spec.selector.*, '**.annotations', '**.labels', '**.matchLabels', '**.nodeSelector', '**.volumeAttributes',
     '**.flexVolume.options', '**.helm.values', '**.helm.valuesObject']
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.data.cidr, pair: [10.0.0.1/32, 10.0.0.1]}
  refuses: {at: manifest.spec.cidr}

- id: kubernetes/manifest-empty-is-written
  kind: presence
  types: kubernetes_manifest
  paths: manifest
  note: In a manifest, an empty object can switch something on.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/morph/morph.go
  accepts: {at: manifest.spec.selfSigned, pair: [null, {}]}
  refuses: {at: computed_fields, pair: [null, []]}

- id: kubernetes/manifest-empty-says-something
  kind: presence
  types: kubernetes_manifest
  paths:
    ['**.selector', '**.labelSelector', '**.namespaceSelector', '**.podSelector', '**.emptyDir', '**.storageClassName',
     '**.ingressClassName', manifest.spec.selector.*, object.spec.selector.*]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: object.spec.storageClassName, pair: [null, '']}
  refuses: {at: object.spec.volumeName}

# The provider converts a scalar to the type in the kind's schema. Where a custom resource has none, quotes count.
- id: kubernetes/manifest-scalar-type
  kind: spelling
  types: kubernetes_manifest
  paths: [manifest.**, object.**]
  as: stringified
  when: *built-in
  note: The provider converts the value to the type that the kind's schema asks for.
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/morph/morph.go
  accepts: {at: manifest.spec.minAvailable, pair: ['2', 2], given: &policy {manifest: {apiVersion: policy/v1}}}
  refuses: {given: &custom {manifest: {apiVersion: example.com/v1}}}

- id: kubernetes/manifest-text-of-scalar
  kind: spelling
  types: kubernetes_manifest
  paths:
    [manifest.data.*, manifest.stringData.*, manifest.spec.selector.*, manifest.spec.selector.matchLabels.*,
     manifest.spec.template.spec.nodeSelector.*, manifest.metadata.labels.*, manifest.metadata.annotations.*,
     manifest.spec.template.metadata.labels.*, manifest.spec.template.metadata.annotations.*]
  as: stringified
  when: *built-in
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/morph/morph.go
  accepts: {at: manifest.data.retries, pair: [3, '3'], given: &core {manifest: {apiVersion: v1}}}
  refuses: {pair: ['1.10', 1.1]}

- id: kubernetes/manifest-quantities
  kind: spelling
  types: kubernetes_manifest
  paths: &quantities
    ['**.resources.limits.*', '**.resources.requests.*', '**.emptyDir.sizeLimit', '**.resourceFieldRef.divisor',
     '**.target.averageValue', manifest.spec.hard.*, manifest.spec.capacity.*, object.spec.hard.*,
     object.spec.capacity.*, manifest.spec.limits.min.*, manifest.spec.limits.max.*, manifest.spec.limits.default.*,
     manifest.spec.limits.defaultRequest.*, manifest.spec.limits.maxLimitRequestRatio.*, object.spec.limits.min.*,
     object.spec.limits.max.*, object.spec.limits.default.*, object.spec.limits.defaultRequest.*,
     object.spec.limits.maxLimitRequestRatio.*, manifest.spec.resources.limits.*, manifest.spec.resources.requests.*,
     object.spec.resources.limits.*, object.spec.resources.requests.*,
     manifest.spec.template.spec.containers.resources.limits.*, manifest.spec.template.spec.containers.resources.requests.*,
     object.spec.template.spec.containers.resources.limits.*, object.spec.template.spec.containers.resources.requests.*]
  as: quantity
  effect: The server keeps its own spelling, so applying can end in "inconsistent result after apply".
  advice: Write the quantity as the server returns it.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.resources.requests.storage, pair: [1Gi, 1024Mi]}
  refuses: {pair: [1Gi, 1G]}

- id: kubernetes/manifest-durations
  kind: spelling
  types: kubernetes_manifest
  paths: [manifest.spec.duration, manifest.spec.renewBefore, object.spec.duration, object.spec.renewBefore]
  as: duration
  when: [{path: manifest.apiVersion, matches: ^cert-manager\.io/}]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/plan.go
  accepts: {at: manifest.spec.renewBefore, pair: [2160h0m0s, 2160h], given: {manifest: {apiVersion: cert-manager.io/v1}}}
  refuses: {pair: [2160h0m0s, 2160m]}

# Only fields in which an empty value cannot say anything: lists, maps, plain text, and blocks of settings.
- id: kubernetes/manifest-empty
  kind: empty
  types: kubernetes_manifest
  paths:
    [manifest.data, manifest.binaryData, manifest.stringData, manifest.parameters, manifest.rules, manifest.subjects,
     manifest.secrets, manifest.mountOptions, object.data, object.binaryData, object.stringData, object.parameters,
     object.rules, object.subjects, object.secrets, object.mountOptions, manifest.spec.ingress, manifest.spec.egress,
     manifest.spec.rules, manifest.spec.tls, manifest.spec.externalIPs, manifest.spec.loadBalancerSourceRanges,
     manifest.spec.metrics, manifest.spec.volumeClaimTemplates, manifest.spec.volumeName, manifest.spec.policyTypes,
     object.spec.ingress, object.spec.egress, object.spec.rules, object.spec.tls, object.spec.externalIPs,
     object.spec.loadBalancerSourceRanges, object.spec.metrics, object.spec.volumeClaimTemplates,
     object.spec.volumeName, object.spec.policyTypes, '**.metadata.annotations', '**.metadata.labels',
     '**.metadata.finalizers', '**.metadata.ownerReferences', '**.metadata.creationTimestamp', '**.args', '**.command',
     '**.env', '**.envFrom', '**.ports', '**.resources', '**.volumeMounts', '**.volumeDevices', '**.volumes',
     '**.initContainers', '**.imagePullSecrets', '**.nodeSelector', '**.tolerations', '**.topologySpreadConstraints',
     '**.hostAliases', '**.readinessGates', '**.affinity', '**.securityContext', '**.matchLabels',
     '**.matchExpressions', '**.httpHeaders', '**.resourceNames', '**.nonResourceURLs', '**.workingDir', '**.subPath',
     '**.priorityClassName', '**.env.value', '**.tolerations.value', '**.tolerations.effect', '**.tolerations.key',
     '**.emptyDir.medium', '**.hostPath.type', '**.ipBlock.except', '**.ingress.from', '**.egress.to',
     '**.subjects.apiGroup', '**.spec.serviceAccountName', '**.spec.hostname', '**.spec.subdomain', '**.spec.nodeName',
     '**.spec.dnsConfig', '**.spec.strategy', '**.spec.updateStrategy', '**.spec.replicas',
     '**.spec.activeDeadlineSeconds', '**.spec.ttlSecondsAfterFinished', '**.spec.automountServiceAccountToken',
     '**.spec.loadBalancerIP', '**.lifecycle', '**.livenessProbe', '**.readinessProbe', '**.startupProbe',
     '**.tolerationSeconds', '**.nodePort', '**.runAsUser', '**.runAsGroup', '**.fsGroup', '**.resources.limits',
     '**.resources.requests', '**.capabilities.add', '**.capabilities.drop', '**.securityContext.capabilities',
     '**.securityContext.sysctls', '**.securityContext.supplementalGroups']
  when: *built-in
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.template.spec.tolerations, pair: [null, []], given: &apps {manifest: {apiVersion: apps/v1}}}
  refuses: {at: manifest.spec.template.spec.volumes.emptyDir, pair: [null, {}]}

# The first toleration that matches a taint is used, and one without a key matches all.
- id: kubernetes/manifest-tolerations-order
  kind: set
  types: kubernetes_manifest
  paths:
    ['**.spec.tolerations', manifest.spec.tolerations, object.spec.tolerations, manifest.spec.template.spec.tolerations,
     object.spec.template.spec.tolerations]
  key: key
  when: [{path: ./tolerations.key, empty: false}]
  effect: &rolls In a pod template, applying it still rolls the pods.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.tolerations, pair: [[{key: a}, {key: b}], [{key: b}, {key: a}]]}
  refuses: {pair: [[{key: a, tolerationSeconds: 5}, {key: a}], [{key: a}, {key: a, tolerationSeconds: 5}]]}

- id: kubernetes/manifest-pod-sets
  kind: set
  types: kubernetes_manifest
  paths:
    ['**.spec.volumes', '**.spec.topologySpreadConstraints', '**.spec.readinessGates', '**.containers.ports',
     '**.initContainers.ports', '**.capabilities.add', '**.capabilities.drop', '**.securityContext.supplementalGroups',
     '**.matchExpressions', '**.matchExpressions.values', '**.nodeSelectorTerms']
  when: *built-in
  effect: *rolls
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.volumes, pair: [[{name: a}, {name: b}], [{name: b}, {name: a}]], given: *core}
  refuses: {at: manifest.spec.initContainers}

- id: kubernetes/manifest-sets
  kind: set
  types: kubernetes_manifest
  paths:
    [manifest.spec.accessModes, manifest.spec.externalIPs, manifest.spec.loadBalancerSourceRanges,
     manifest.spec.policyTypes, manifest.spec.scopes, manifest.spec.tls.hosts, manifest.spec.metrics,
     manifest.spec.ingress, manifest.spec.egress, manifest.spec.ingress.from, manifest.spec.ingress.ports,
     manifest.spec.egress.to, manifest.spec.egress.ports, object.spec.accessModes,
     object.spec.externalIPs, object.spec.loadBalancerSourceRanges, object.spec.policyTypes, object.spec.scopes,
     object.spec.tls.hosts, object.spec.metrics, object.spec.ingress, object.spec.egress, object.spec.ingress.from,
     object.spec.ingress.ports, object.spec.egress.to, object.spec.egress.ports, '**.ipBlock.except',
     '**.webhooks.rules', '**.webhooks.rules.apiGroups', '**.webhooks.rules.apiVersions',
     '**.webhooks.rules.operations', '**.webhooks.rules.resources']
  when: *built-in
  source: https://github.com/kubernetes/api/blob/master/networking/v1/types.go
  accepts: {pair: [[ReadWriteOnce, ReadOnlyMany], [ReadOnlyMany, ReadWriteOnce]], given: *core}
  refuses: {given: *custom}

- id: kubernetes/manifest-service-ports
  kind: set
  types: kubernetes_manifest
  paths: [manifest.spec.ports, object.spec.ports]
  # A load balancer may check the health of the first port alone, as AWS's classic one does.
  when: [{path: manifest.apiVersion, is: [v1]}, {path: ./type, isNot: [LoadBalancer]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {pair: [[{port: 80}, {port: 443}], [{port: 443}, {port: 80}]], given: {manifest: {apiVersion: v1}}}
  refuses: {given: {manifest: {apiVersion: v1, spec: {type: LoadBalancer}}}}

- id: kubernetes/manifest-rbac-sets
  kind: set
  types: kubernetes_manifest
  paths:
    [manifest.rules.verbs, manifest.rules.apiGroups, manifest.rules.resources, manifest.rules.resourceNames,
     manifest.rules.nonResourceURLs, object.rules.verbs, object.rules.apiGroups, object.rules.resources,
     object.rules.resourceNames, object.rules.nonResourceURLs, manifest.rules, manifest.subjects,
     manifest.aggregationRule.clusterRoleSelectors, object.rules, object.subjects,
     object.aggregationRule.clusterRoleSelectors]
  when: [{path: manifest.apiVersion, matches: ^rbac\.authorization\.k8s\.io/}]
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: {pair: [[get, list], [list, get]], given: &rbac {manifest: {apiVersion: rbac.authorization.k8s.io/v1}}}
  refuses: {pair: [[get, list], [patch, get]]}

- id: kubernetes/manifest-subject-group
  kind: default
  types: kubernetes_manifest
  paths: [manifest.subjects.apiGroup, manifest.roleRef.apiGroup, object.subjects.apiGroup, object.roleRef.apiGroup]
  value: rbac.authorization.k8s.io
  when: [{path: ./kind, is: [User, Group, Role, ClusterRole]}]
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: {pair: [null, rbac.authorization.k8s.io], given: {manifest: {subjects: {kind: Group}}}}
  refuses: {given: {manifest: {subjects: {kind: ServiceAccount}}}}

- id: kubernetes/manifest-churn
  kind: churn
  types: kubernetes_manifest
  paths:
    [object.metadata.resourceVersion, object.metadata.generation, object.metadata.uid,
     object.metadata.creationTimestamp, object.metadata.managedFields, object.metadata.finalizers, object.status,
     object.metadata.annotations.deployment\.kubernetes\.io/revision,
     object.metadata.annotations.deprecated\.daemonset\.template\.generation,
     object.metadata.annotations.kubectl\.kubernetes\.io/last-applied-configuration,
     object.metadata.annotations.pv\.kubernetes\.io/*, object.metadata.annotations.volume\.kubernetes\.io/*,
     object.metadata.annotations.volume\.beta\.kubernetes\.io/storage-provisioner,
     object.metadata.annotations.cloud\.google\.com/neg-status,
     object.metadata.annotations.field\.cattle\.io/publicEndpoints,
     object.spec.template.metadata.annotations.kubectl\.kubernetes\.io/restartedAt]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/resource.go
  accepts: {pair: ['1', '2']}
  refuses: {at: object.spec.replicas}

- id: kubernetes/manifest-guards
  kind: guard
  types: kubernetes_manifest
  paths:
    [object.rules, object.subjects, object.roleRef, object.webhooks, object.spec.ingress, object.spec.egress,
     object.spec.podSelector, object.spec.policyTypes, object.spec.loadBalancerSourceRanges, object.**.securityContext]
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: {pair: [[{verbs: [get]}], [{verbs: ['*']}]]}
  refuses: {at: object.spec.replicas, pair: [1, 2]}

- id: kubernetes/manifest-holds-data
  kind: holds-data
  types: kubernetes_manifest
  when: [{path: manifest.kind, side: before, is: [PersistentVolumeClaim, PersistentVolume, Namespace, CustomResourceDefinition]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {given: {manifest: {kind: PersistentVolumeClaim}}}
  refuses: {given: {manifest: {kind: Service}}}
