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

# The `manifest-default-*` entries say what the API server fills in, for its own kinds.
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

- id: kubernetes/manifest-default-probe-path
  kind: default
  types: kubernetes_manifest
  paths: ['**.httpGet.path']
  value: /
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {at: manifest.spec.httpGet.path, pair: [null, /], given: *core}
  refuses: {pair: [null, /healthz]}

- id: kubernetes/manifest-default-token-lifetime
  kind: default
  types: kubernetes_manifest
  paths: ['**.serviceAccountToken.expirationSeconds']
  value: 3600
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {at: manifest.spec.serviceAccountToken.expirationSeconds, pair: [null, 3600], given: *core}
  refuses: {pair: [null, 600]}

- id: kubernetes/manifest-default-rolling-deployment
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.strategy.rollingUpdate, object.spec.strategy.rollingUpdate]
  value: {maxSurge: 25%, maxUnavailable: 25%}
  when: [*built-in, {path: manifest.kind, is: [Deployment]}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, {maxSurge: 25%, maxUnavailable: 25%}], given: {manifest: {apiVersion: v1, kind: Deployment}}}
  refuses: {pair: [null, {maxSurge: 25%, maxUnavailable: 0}]}

- id: kubernetes/manifest-default-daemon-surge
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.updateStrategy.rollingUpdate.maxSurge, object.spec.updateStrategy.rollingUpdate.maxSurge]
  value: 0
  when: [*built-in, {path: manifest.kind, is: [DaemonSet]}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, 0], given: {manifest: {apiVersion: v1, kind: DaemonSet}}}
  refuses: {pair: [null, 1]}

- id: kubernetes/manifest-default-unavailable
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.updateStrategy.rollingUpdate.maxUnavailable,
     object.spec.updateStrategy.rollingUpdate.maxUnavailable]
  value: 1
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, 1], given: *core}
  refuses: {pair: [null, 2]}

- id: kubernetes/manifest-default-rolling-daemon-set
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.updateStrategy.rollingUpdate, object.spec.updateStrategy.rollingUpdate]
  value: {maxSurge: 0, maxUnavailable: 1}
  when: [*built-in, {path: manifest.kind, is: [DaemonSet]}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, {maxSurge: 0, maxUnavailable: 1}], given: {manifest: {apiVersion: v1, kind: DaemonSet}}}
  refuses: {pair: [null, {maxSurge: 1, maxUnavailable: 0}]}

- id: kubernetes/manifest-default-rolling-stateful-set
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.updateStrategy.rollingUpdate, object.spec.updateStrategy.rollingUpdate]
  value: {partition: 0}
  when: [*built-in, {path: manifest.kind, is: [StatefulSet]}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, {partition: 0}], given: {manifest: {apiVersion: v1, kind: StatefulSet}}}
  refuses: {pair: [null, {partition: 2}]}

- id: kubernetes/manifest-default-retain
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.persistentVolumeClaimRetentionPolicy.whenDeleted,
     object.spec.persistentVolumeClaimRetentionPolicy.whenDeleted,
     manifest.spec.persistentVolumeClaimRetentionPolicy.whenScaled,
     object.spec.persistentVolumeClaimRetentionPolicy.whenScaled]
  value: Retain
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, Retain], given: *core}
  refuses: {pair: [null, Delete]}

- id: kubernetes/manifest-default-claim-retention
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.persistentVolumeClaimRetentionPolicy, object.spec.persistentVolumeClaimRetentionPolicy]
  value: {whenDeleted: Retain, whenScaled: Retain}
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/v1/defaults.go
  accepts: {pair: [null, {whenDeleted: Retain, whenScaled: Retain}], given: *core}
  refuses: {pair: [null, {whenDeleted: Delete, whenScaled: Retain}]}

- id: kubernetes/manifest-default-claim-version
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.volumeClaimTemplates.apiVersion, object.spec.volumeClaimTemplates.apiVersion]
  value: v1
  when: [*built-in]
  source: https://github.com/dapr/dapr/pull/8067
  accepts: {pair: [null, v1], given: *core}
  refuses: {pair: [null, v2]}

- id: kubernetes/manifest-default-claim-kind
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.volumeClaimTemplates.kind, object.spec.volumeClaimTemplates.kind]
  value: PersistentVolumeClaim
  when: [*built-in]
  source: https://github.com/dapr/dapr/pull/8067
  accepts: {pair: [null, PersistentVolumeClaim], given: *core}
  refuses: {pair: [null, Secret]}

- id: kubernetes/manifest-default-volume-reclaim
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.persistentVolumeReclaimPolicy, object.spec.persistentVolumeReclaimPolicy]
  value: Retain
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {pair: [null, Retain], given: *core}
  refuses: {pair: [null, Delete]}

- id: kubernetes/manifest-default-backoff
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.backoffLimit, object.spec.backoffLimit, manifest.spec.jobTemplate.spec.backoffLimit,
     object.spec.jobTemplate.spec.backoffLimit]
  value: 6
  when: [*built-in, {path: ./backoffLimitPerIndex, empty: true}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/batch/v1/defaults.go
  accepts: {pair: [null, 6], given: *core}
  refuses: {pair: [null, 0]}

- id: kubernetes/manifest-default-parallelism
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.parallelism, object.spec.parallelism, manifest.spec.jobTemplate.spec.parallelism,
     object.spec.jobTemplate.spec.parallelism]
  value: 1
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/batch/v1/defaults.go
  accepts: {pair: [null, 1], given: *core}
  refuses: {pair: [null, 2]}

- id: kubernetes/manifest-default-completions
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.completions, object.spec.completions, manifest.spec.jobTemplate.spec.completions,
     object.spec.jobTemplate.spec.completions]
  value: 1
  when: [*built-in, {path: ./parallelism, is: [null, 1]}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/batch/v1/defaults.go
  accepts: {pair: [null, 1], given: *core}
  refuses: {given: {manifest: {apiVersion: v1, spec: {parallelism: 3}}}}

- id: kubernetes/manifest-default-completion-mode
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.completionMode, object.spec.completionMode, manifest.spec.jobTemplate.spec.completionMode,
     object.spec.jobTemplate.spec.completionMode]
  value: NonIndexed
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/batch/v1/defaults.go
  accepts: {pair: [null, NonIndexed], given: *core}
  refuses: {pair: [null, Indexed]}

- id: kubernetes/manifest-default-job-off
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.manualSelector, object.spec.manualSelector, manifest.spec.jobTemplate.spec.manualSelector,
     object.spec.jobTemplate.spec.manualSelector, manifest.spec.jobTemplate.spec.suspend,
     object.spec.jobTemplate.spec.suspend]
  value: false
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/batch/v1/defaults.go
  accepts: {pair: [null, false], given: *core}
  refuses: {pair: [null, true]}

- id: kubernetes/manifest-default-pod-replacement
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.podReplacementPolicy, object.spec.podReplacementPolicy,
     manifest.spec.jobTemplate.spec.podReplacementPolicy, object.spec.jobTemplate.spec.podReplacementPolicy]
  value: TerminatingOrFailed
  when: [*built-in, {path: ./podFailurePolicy, empty: true}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/batch/v1/defaults.go
  accepts: {pair: [null, TerminatingOrFailed], given: *core}
  refuses: {pair: [null, Failed]}

- id: kubernetes/manifest-default-single-stack
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.ipFamilyPolicy, object.spec.ipFamilyPolicy]
  value: SingleStack
  when: [*built-in, {path: ./selector, empty: false}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {pair: [null, SingleStack], given: {manifest: {apiVersion: v1, kind: Service, spec: {selector: {app: web}}}}}
  refuses: {pair: [null, PreferDualStack]}

- id: kubernetes/manifest-default-node-ports
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.allocateLoadBalancerNodePorts, object.spec.allocateLoadBalancerNodePorts]
  value: true
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {pair: [null, true], given: *core}
  refuses: {pair: [null, false]}

- id: kubernetes/manifest-default-affinity-timeout
  kind: default
  types: kubernetes_manifest
  paths:
    [manifest.spec.sessionAffinityConfig.clientIP.timeoutSeconds,
     object.spec.sessionAffinityConfig.clientIP.timeoutSeconds]
  value: 10800
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {pair: [null, 10800], given: *core}
  refuses: {pair: [null, 60]}

- id: kubernetes/manifest-default-affinity-config
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.sessionAffinityConfig, object.spec.sessionAffinityConfig]
  value: {clientIP: {timeoutSeconds: 10800}}
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {pair: [null, {clientIP: {timeoutSeconds: 10800}}], given: *core}
  refuses: {pair: [null, {clientIP: {timeoutSeconds: 60}}]}

- id: kubernetes/manifest-default-ingress-policy
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.policyTypes, object.spec.policyTypes]
  value: [Ingress]
  when: [*built-in, {path: ./egress, empty: true}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/networking/v1/defaults.go
  accepts: {pair: [null, [Ingress]], given: *core}
  refuses: {given: {manifest: {apiVersion: v1, spec: {egress: [{ports: [{port: 53}]}]}}}}

- id: kubernetes/manifest-default-both-policies
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.policyTypes, object.spec.policyTypes]
  value: [Ingress, Egress]
  when: [*built-in, {path: ./egress, empty: false}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/networking/v1/defaults.go
  accepts: {pair: [null, [Ingress, Egress]], given: {manifest: {apiVersion: v1, spec: {egress: [{ports: [{port: 53}]}]}}}}
  refuses: {given: *core}

- id: kubernetes/manifest-default-binding-mode
  kind: default
  types: kubernetes_manifest
  paths: [manifest.volumeBindingMode, object.volumeBindingMode]
  value: Immediate
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/storage/v1/defaults.go
  accepts: {pair: [null, Immediate], given: *core}
  refuses: {pair: [null, WaitForFirstConsumer]}

- id: kubernetes/manifest-default-preemption
  kind: default
  types: kubernetes_manifest
  paths: [manifest.preemptionPolicy, object.preemptionPolicy]
  value: PreemptLowerPriority
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/scheduling/v1/defaults.go
  accepts: {pair: [null, PreemptLowerPriority], given: *core}
  refuses: {pair: [null, Never]}

- id: kubernetes/manifest-default-match-policy
  kind: default
  types: kubernetes_manifest
  paths: [manifest.webhooks.matchPolicy, object.webhooks.matchPolicy]
  value: Equivalent
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/admissionregistration/v1/defaults.go
  accepts: {pair: [null, Equivalent], given: *core}
  refuses: {pair: [null, Exact]}

- id: kubernetes/manifest-default-reinvocation
  kind: default
  types: kubernetes_manifest
  paths: [manifest.webhooks.reinvocationPolicy, object.webhooks.reinvocationPolicy]
  value: Never
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/admissionregistration/v1/defaults.go
  accepts: {pair: [null, Never], given: *core}
  refuses: {pair: [null, IfNeeded]}

- id: kubernetes/manifest-default-webhook-scope
  kind: default
  types: kubernetes_manifest
  paths: [manifest.webhooks.rules.scope, object.webhooks.rules.scope]
  value: '*'
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/admissionregistration/v1/defaults.go
  accepts: {pair: [null, '*'], given: *core}
  refuses: {pair: [null, Namespaced]}

- id: kubernetes/manifest-default-webhook-port
  kind: default
  types: kubernetes_manifest
  paths: [manifest.webhooks.clientConfig.service.port, object.webhooks.clientConfig.service.port]
  value: 443
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/admissionregistration/v1/defaults.go
  accepts: {pair: [null, 443], given: *core}
  refuses: {pair: [null, 8443]}

- id: kubernetes/manifest-assigned-family
  kind: added
  types: kubernetes_manifest
  paths: manifest.spec.ipFamilies
  pattern: ^IPv[46]$
  upTo: 1
  when: [{path: manifest.apiVersion, is: [v1]}, {path: ./ipFamilies, side: after, empty: true}]
  note: A Service keeps the address family that it has.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {pair: [[IPv4], null], given: *core}
  refuses: {pair: [[IPv4, IPv6], null]}

- id: kubernetes/manifest-target-port
  kind: inherited
  types: kubernetes_manifest
  paths: [manifest.spec.ports.targetPort, object.spec.ports.targetPort]
  sibling: port
  when: [{path: manifest.apiVersion, is: [v1]}]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {pair: [80, null], given: {manifest: {apiVersion: v1, spec: {ports: [{port: 80}]}}}}
  refuses: {pair: [8080, null]}

# This also covers the defaults of a custom resource. To write `replicas` takes it away from an autoscaler.
- id: kubernetes/manifest-filled-in
  kind: filled-in
  types: kubernetes_manifest
  paths: manifest.**
  live: object
  except: [metadata, replicas]
  source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/plan.go
  accepts: {at: manifest.spec.mode, pair: [null, fast], given: {object: {spec: {mode: fast}}}}
  refuses: {pair: [null, slow]}

- id: kubernetes/manifest-default-claim-status
  kind: default
  types: kubernetes_manifest
  paths: [manifest.spec.volumeClaimTemplates.status, object.spec.volumeClaimTemplates.status]
  value: {phase: Pending}
  when: [*built-in]
  source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/v1/defaults.go
  accepts: {pair: [{phase: Pending}, null], given: *core}
  refuses: {pair: [{phase: Bound}, null]}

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
  accepts: {at: manifest.spec.minAvailable, pair: ['2', 2], given: {manifest: {apiVersion: policy/v1}}}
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
  paths:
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
  accepts: {at: manifest.spec.template.spec.tolerations, pair: [null, []], given: {manifest: {apiVersion: apps/v1}}}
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
  accepts: {pair: [[get, list], [list, get]], given: {manifest: {apiVersion: rbac.authorization.k8s.io/v1}}}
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
