# What the API server fills in, for its own kinds.
- id: kubernetes/manifest-default-toleration-operator
  kind: default
  types: kubernetes_manifest
  paths: '**.tolerations.operator'
  value: Equal
  when:
    - &built-in
      path: manifest.apiVersion
      # The beta versions of workloads and webhooks had other defaults.
      matches: ^((apps/|admissionregistration\.k8s\.io/)?v1|(batch|autoscaling|policy)/\w+|(rbac\.authorization|networking|storage|scheduling)\.k8s\.io/\w+)$
  effect: In a pod template, applying it still rolls the pods.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.tolerations.operator, pair: [null, Equal], given: &core {manifest: {apiVersion: v1}}}
  refuses: {pair: [null, Exists]}

- id: kubernetes/manifest-default-protocol
  kind: default
  types: kubernetes_manifest
  paths: '**.ports.protocol'
  value: TCP
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.ports.protocol, pair: [null, TCP], given: *core}
  refuses: {pair: [null, UDP]}

- id: kubernetes/manifest-default-off
  kind: default
  types: kubernetes_manifest
  paths:
    ['**.spec.hostNetwork', '**.spec.hostPID', '**.spec.hostIPC', '**.spec.shareProcessNamespace',
     '**.containers.stdin', '**.containers.stdinOnce', '**.containers.tty', '**.volumeMounts.readOnly',
     '**.persistentVolumeClaim.readOnly', '**.securityContext.privileged', '**.securityContext.readOnlyRootFilesystem',
     '**.configMapKeyRef.optional', '**.secretKeyRef.optional', '**.configMapRef.optional', '**.secretRef.optional',
     '**.configMap.optional', '**.secret.optional', manifest.spec.paused, manifest.spec.suspend,
     manifest.spec.publishNotReadyAddresses, object.spec.paused, object.spec.suspend,
     object.spec.publishNotReadyAddresses, manifest.immutable, object.immutable]
  value: false
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.hostNetwork, pair: [null, false], given: *core}
  refuses: {pair: [null, true]}

- id: kubernetes/manifest-default-service-links
  kind: default
  types: kubernetes_manifest
  paths: '**.spec.enableServiceLinks'
  value: true
  when: [*built-in]
  effect: In a pod template, applying it still rolls the pods.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.enableServiceLinks, pair: [null, true], given: *core}
  refuses: {pair: [null, false]}

- id: kubernetes/manifest-default-restart-policy
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.restartPolicy, object.spec.restartPolicy, manifest.spec.template.spec.restartPolicy,
     object.spec.template.spec.restartPolicy]
  value: Always
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.restartPolicy, pair: [null, Always], given: *core}
  refuses: {pair: [null, Never]}

- id: kubernetes/manifest-default-dns-policy
  kind: default
  types: kubernetes_manifest
  paths: '**.spec.dnsPolicy'
  value: ClusterFirst
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.dnsPolicy, pair: [null, ClusterFirst], given: *core}
  refuses: {pair: [null, Default]}

- id: kubernetes/manifest-default-scheduler
  kind: default
  types: kubernetes_manifest
  paths: '**.spec.schedulerName'
  value: default-scheduler
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.schedulerName, pair: [null, default-scheduler], given: *core}
  refuses: {pair: [null, batch-scheduler]}

- id: kubernetes/manifest-default-grace-period
  kind: default
  types: kubernetes_manifest
  paths: '**.spec.terminationGracePeriodSeconds'
  value: 30
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.terminationGracePeriodSeconds, pair: [null, 30], given: *core}
  refuses: {pair: [null, 0]}

- id: kubernetes/manifest-default-termination-path
  kind: default
  types: kubernetes_manifest
  paths: '**.terminationMessagePath'
  value: /dev/termination-log
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.terminationMessagePath, pair: [null, /dev/termination-log], given: *core}
  refuses: {pair: [null, /tmp/log]}

- id: kubernetes/manifest-default-termination-policy
  kind: default
  types: kubernetes_manifest
  paths: '**.terminationMessagePolicy'
  value: File
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.terminationMessagePolicy, pair: [null, File], given: *core}
  refuses: {pair: [null, FallbackToLogsOnError]}

- id: kubernetes/manifest-default-probe-scheme
  kind: default
  types: kubernetes_manifest
  paths: '**.httpGet.scheme'
  value: HTTP
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.httpGet.scheme, pair: [null, HTTP], given: *core}
  refuses: {pair: [null, HTTPS]}

- id: kubernetes/manifest-default-one
  kind: default
  types: kubernetes_manifest
  paths:
    ['**.livenessProbe.timeoutSeconds', '**.livenessProbe.successThreshold', '**.readinessProbe.timeoutSeconds',
     '**.readinessProbe.successThreshold', '**.startupProbe.timeoutSeconds', '**.startupProbe.successThreshold',
     manifest.spec.replicas, manifest.spec.minReplicas, manifest.spec.failedJobsHistoryLimit, object.spec.replicas,
     object.spec.minReplicas, object.spec.failedJobsHistoryLimit]
  value: 1
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.livenessProbe.timeoutSeconds, pair: [null, 1], given: *core}
  refuses: {pair: [null, 2]}

- id: kubernetes/manifest-default-three
  kind: default
  types: kubernetes_manifest
  paths:
    ['**.livenessProbe.failureThreshold', '**.readinessProbe.failureThreshold', '**.startupProbe.failureThreshold',
     manifest.spec.successfulJobsHistoryLimit, object.spec.successfulJobsHistoryLimit]
  value: 3
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.livenessProbe.failureThreshold, pair: [null, 3], given: *core}
  refuses: {pair: [null, 1]}

- id: kubernetes/manifest-default-ten
  kind: default
  types: kubernetes_manifest
  paths:
    ['**.livenessProbe.periodSeconds', '**.readinessProbe.periodSeconds', '**.startupProbe.periodSeconds',
     manifest.spec.revisionHistoryLimit, object.spec.revisionHistoryLimit, manifest.webhooks.timeoutSeconds,
     object.webhooks.timeoutSeconds]
  value: 10
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.livenessProbe.periodSeconds, pair: [null, 10], given: *core}
  refuses: {pair: [null, 5]}

- id: kubernetes/manifest-default-zero
  kind: default
  types: kubernetes_manifest
  paths:
    ['**.livenessProbe.initialDelaySeconds', '**.readinessProbe.initialDelaySeconds',
     '**.startupProbe.initialDelaySeconds', manifest.spec.minReadySeconds, object.spec.minReadySeconds,
     manifest.spec.updateStrategy.rollingUpdate.partition, object.spec.updateStrategy.rollingUpdate.partition]
  value: 0
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.livenessProbe.initialDelaySeconds, pair: [null, 0], given: *core}
  refuses: {pair: [null, 5]}

- id: kubernetes/manifest-default-file-mode
  kind: default
  types: kubernetes_manifest
  paths:
    ['**.volumes.configMap.defaultMode', '**.volumes.secret.defaultMode', '**.volumes.projected.defaultMode',
     '**.volumes.downwardAPI.defaultMode']
  value: 420
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.volumes.configMap.defaultMode, pair: [null, 420], given: *core}
  refuses: {pair: [null, 256]}

- id: kubernetes/manifest-default-field-version
  kind: default
  types: kubernetes_manifest
  paths: '**.fieldRef.apiVersion'
  value: v1
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.fieldRef.apiVersion, pair: [null, v1], given: *core}
  refuses: {pair: [null, v2]}

- id: kubernetes/manifest-default-volume-mode
  kind: default
  types: kubernetes_manifest
  paths: '**.spec.volumeMode'
  value: Filesystem
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.volumeMode, pair: [null, Filesystem], given: *core}
  refuses: {pair: [null, Block]}

- id: kubernetes/manifest-default-service-type
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.type, object.spec.type]
  value: ClusterIP
  when: [*built-in, {path: manifest.kind, is: [Service]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.type, pair: [null, ClusterIP], given: {manifest: {apiVersion: v1, kind: Service}}}
  refuses: {pair: [null, NodePort]}

- id: kubernetes/manifest-default-session-affinity
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.sessionAffinity, object.spec.sessionAffinity]
  value: None
  when: [*built-in, {path: manifest.kind, is: [Service]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.sessionAffinity, pair: [null, None], given: {manifest: {apiVersion: v1, kind: Service}}}
  refuses: {pair: [null, ClientIP]}

- id: kubernetes/manifest-default-traffic-policy
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.internalTrafficPolicy, manifest.spec.externalTrafficPolicy, object.spec.internalTrafficPolicy,
     object.spec.externalTrafficPolicy]
  value: Cluster
  when: [*built-in, {path: manifest.kind, is: [Service]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.internalTrafficPolicy, pair: [null, Cluster], given: {manifest: {apiVersion: v1, kind: Service}}}
  refuses: {pair: [null, Local]}

- id: kubernetes/manifest-default-secret-type
  kind: default
  types: kubernetes_manifest
  paths: [manifest.type, object.type]
  value: Opaque
  when: [*built-in, {path: manifest.kind, is: [Secret]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.type, pair: [null, Opaque], given: {manifest: {apiVersion: v1, kind: Secret}}}
  refuses: {pair: [null, kubernetes.io/tls]}

- id: kubernetes/manifest-default-progress-deadline
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.progressDeadlineSeconds, object.spec.progressDeadlineSeconds]
  value: 600
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  accepts: {at: manifest.spec.progressDeadlineSeconds, pair: [null, 600], given: *core}
  refuses: {pair: [null, 60]}

- id: kubernetes/manifest-default-strategy-type
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.strategy.type, manifest.spec.updateStrategy.type, object.spec.strategy.type,
     object.spec.updateStrategy.type]
  value: RollingUpdate
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  accepts: {at: manifest.spec.strategy.type, pair: [null, RollingUpdate], given: *core}
  refuses: {pair: [null, Recreate]}

- id: kubernetes/manifest-default-strategy
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.strategy, manifest.spec.updateStrategy, object.spec.strategy, object.spec.updateStrategy]
  value: {type: RollingUpdate}
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  accepts: {at: manifest.spec.strategy, pair: [null, {type: RollingUpdate}], given: *core}
  refuses: {pair: [null, {type: Recreate}]}

- id: kubernetes/manifest-default-surge
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.strategy.rollingUpdate.maxSurge, manifest.spec.strategy.rollingUpdate.maxUnavailable,
     object.spec.strategy.rollingUpdate.maxSurge, object.spec.strategy.rollingUpdate.maxUnavailable]
  value: 25%
  when: [*built-in, {path: manifest.kind, is: [Deployment]}]
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  accepts: {at: manifest.spec.strategy.rollingUpdate.maxSurge, pair: [null, 25%], given: {manifest: {apiVersion: v1, kind: Deployment}}}
  refuses: {pair: [null, 50%]}

- id: kubernetes/manifest-default-pod-management
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.podManagementPolicy, object.spec.podManagementPolicy]
  value: OrderedReady
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  accepts: {at: manifest.spec.podManagementPolicy, pair: [null, OrderedReady], given: *core}
  refuses: {pair: [null, Parallel]}

- id: kubernetes/manifest-default-concurrency
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.concurrencyPolicy, object.spec.concurrencyPolicy]
  value: Allow
  when: [*built-in]
  source: https://github.com/kubernetes/api/blob/master/batch/v1/types.go
  accepts: {at: manifest.spec.concurrencyPolicy, pair: [null, Allow], given: *core}
  refuses: {pair: [null, Forbid]}

- id: kubernetes/manifest-default-failure-policy
  kind: default
  types: kubernetes_manifest
  paths: [manifest.webhooks.failurePolicy, object.webhooks.failurePolicy]
  value: Fail
  # In v1beta1 the default was `Ignore`.
  when: [{path: manifest.apiVersion, is: [admissionregistration.k8s.io/v1]}]
  source: https://github.com/kubernetes/api/blob/master/admissionregistration/v1/types.go
  accepts: {at: manifest.webhooks.failurePolicy, pair: [null, Fail], given: {manifest: {apiVersion: admissionregistration.k8s.io/v1}}}
  refuses: {given: {manifest: {apiVersion: admissionregistration.k8s.io/v1beta1}}}

- id: kubernetes/manifest-default-reclaim-policy
  kind: default
  types: kubernetes_manifest
  paths: [manifest.reclaimPolicy, object.reclaimPolicy]
  value: Delete
  when: [*built-in, {path: manifest.kind, is: [StorageClass]}]
  source: https://github.com/kubernetes/api/blob/master/storage/v1/types.go
  accepts: {at: manifest.reclaimPolicy, pair: [null, Delete], given: {manifest: {apiVersion: v1, kind: StorageClass}}}
  refuses: {pair: [null, Retain]}

- id: kubernetes/manifest-default-pull-pinned
  kind: default
  types: kubernetes_manifest
  paths: '**.imagePullPolicy'
  value: IfNotPresent
  when: [*built-in, {path: ./image, matches: '^[^@]*:(?!latest(@|$))[\w.-]+(@.*)?$'}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.imagePullPolicy, pair: [null, IfNotPresent], given: {manifest: {apiVersion: v1, spec: {image: 'app:1.2'}}}}
  refuses: {given: {manifest: {apiVersion: v1, spec: {image: 'app:latest'}}}}

- id: kubernetes/manifest-default-pull-latest
  kind: default
  types: kubernetes_manifest
  paths: '**.imagePullPolicy'
  value: Always
  when: [*built-in, {path: ./image, matches: '(^|/)[\w.-]+(:latest)?$'}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: manifest.spec.imagePullPolicy, pair: [null, Always], given: {manifest: {apiVersion: v1, spec: {image: 'app:latest'}}}}
  refuses: {given: {manifest: {apiVersion: v1, spec: {image: 'app:1.2'}}}}
