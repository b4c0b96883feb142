# The provider shows drift only as an unknown `yaml_incluster` or `uid`. Then applying does more than reformat.
- id: kubectl/yaml-body
  kind: spelling
  types: kubectl_manifest
  paths: [yaml_body, yaml_body_parsed]
  as: yaml
  when: [{path: yaml_incluster, side: after, empty: false}, {path: uid, side: after, empty: false}]
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: {pair: ["kind: Namespace\napiVersion: v1\n", '{apiVersion: v1, kind: Namespace}'], given: &in-step {yaml_incluster: 9f2c, uid: 41d7, api_version: v1}}
  refuses: {pair: ["data: {schema: '1.10'}", 'data: {schema: 1.10}']}

- id: kubectl/parsed-body
  kind: mirror
  types: kubectl_manifest
  paths: yaml_body_parsed
  of: yaml_body
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: {}
  refuses: {at: override_namespace}

# Any part of a custom resource may be free-form.
- id: kubectl/built-in-kinds
  kind: structured
  types: kubectl_manifest
  paths: [yaml_body, yaml_body_parsed]
  when: &built-in
    - path: api_version
      matches: ^(v1|(apps|batch|autoscaling|policy)/\w+|(rbac\.authorization|networking|storage|scheduling|admissionregistration)\.k8s\.io/\w+)$
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body, pair: ['resources: {limits: {cpu: 1}}', 'resources: {limits: {cpu: 1000m}}'], given: *in-step}
  refuses: {given: {yaml_incluster: 9f2c, uid: 41d7, api_version: example.com/v1}}

- id: kubectl/opaque
  kind: verbatim
  types: kubectl_manifest
  paths:
    [yaml_body*.data, yaml_body*.binaryData, yaml_body*.stringData, yaml_body*.parameters, yaml_body*.spec.values,
     yaml_body*.spec.selector, yaml_body*.**.annotations, yaml_body*.**.labels, yaml_body*.**.matchLabels,
     yaml_body*.**.nodeSelector, yaml_body*.**.volumeAttributes, yaml_body*.**.helm.values,
     yaml_body*.**.helm.valuesObject, yaml_body*.**.flexVolume.options]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body.data.env, pair: [null, ''], given: {yaml_incluster: 9f2c, uid: 41d7, api_version: v1, yaml_body: '{}'}}
  refuses: {at: yaml_body.spec.env}

- id: kubectl/quantities
  kind: spelling
  types: kubectl_manifest
  paths:
    [yaml_body*.**.resources.limits.*, yaml_body*.**.resources.requests.*, yaml_body*.**.emptyDir.sizeLimit,
     yaml_body*.**.target.averageValue, yaml_body*.spec.hard.*, yaml_body*.spec.capacity.*,
     yaml_body*.spec.limits.min.*, yaml_body*.spec.limits.max.*, yaml_body*.spec.limits.default.*,
     yaml_body*.spec.limits.defaultRequest.*, yaml_body*.spec.resources.limits.*, yaml_body*.spec.resources.requests.*,
     yaml_body*.spec.template.spec.containers.resources.limits.*,
     yaml_body*.spec.template.spec.containers.resources.requests.*]
  as: quantity
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body, pair: ['spec: {hard: {memory: 1Gi}}', 'spec: {hard: {memory: 1024Mi}}'], given: *in-step}
  refuses: {pair: ['spec: {hard: {memory: 1Gi}}', 'spec: {hard: {memory: 1G}}']}

- id: kubectl/empty
  kind: empty
  types: kubectl_manifest
  paths:
    [yaml_body*.**.metadata.annotations, yaml_body*.**.metadata.labels, yaml_body*.**.metadata.creationTimestamp,
     yaml_body*.**.args, yaml_body*.**.command, yaml_body*.**.env, yaml_body*.**.envFrom, yaml_body*.**.resources,
     yaml_body*.**.volumeMounts, yaml_body*.**.volumes, yaml_body*.**.initContainers, yaml_body*.**.imagePullSecrets,
     yaml_body*.**.nodeSelector, yaml_body*.**.tolerations, yaml_body*.**.affinity, yaml_body*.**.securityContext,
     yaml_body*.status, yaml_body*.spec.ingress, yaml_body*.spec.egress]
  when: *built-in
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body, pair: ['spec: {a: 1}', 'spec: {a: 1, tolerations: []}'], given: *in-step}
  refuses: {pair: ['spec: {a: 1}', 'spec: {a: 1, selector: {}}']}

- id: kubectl/sets
  kind: set
  types: kubectl_manifest
  paths:
    [yaml_body*.rules, yaml_body*.subjects, yaml_body*.rules.verbs, yaml_body*.rules.apiGroups,
     yaml_body*.rules.resources, yaml_body*.rules.resourceNames, yaml_body*.rules.nonResourceURLs,
     yaml_body*.spec.accessModes, yaml_body*.spec.policyTypes,
     yaml_body*.spec.loadBalancerSourceRanges, yaml_body*.spec.ingress, yaml_body*.spec.egress,
     yaml_body*.spec.ingress.from, yaml_body*.spec.ingress.ports, yaml_body*.spec.egress.to,
     yaml_body*.spec.egress.ports]
  when: *built-in
  source: https://github.com/kubernetes/api/blob/master/rbac/v1/types.go
  accepts: {at: yaml_body, pair: ['rules: [{verbs: [get, list]}]', 'rules: [{verbs: [list, get]}]'], given: *in-step}
  refuses: {pair: ['args: [a, b]', 'args: [b, a]']}

- id: kubectl/service-ports
  kind: set
  types: kubectl_manifest
  paths: yaml_body*.spec.ports
  # A load balancer may check the health of the first port alone, as AWS's classic one does.
  when: [{path: api_version, is: [v1]}, {path: ./type, isNot: [LoadBalancer]}]
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts:
    at: yaml_body
    pair: ['spec: {ports: [{port: 80}, {port: 443}]}', 'spec: {ports: [{port: 443}, {port: 80}]}']
    given: {api_version: v1, uid: 7f, yaml_incluster: 3a}
  refuses:
    pair:
      - 'spec: {type: LoadBalancer, ports: [{port: 80}, {port: 443}]}'
      - 'spec: {type: LoadBalancer, ports: [{port: 443}, {port: 80}]}'

- id: kubectl/tolerations-order
  kind: set
  types: kubectl_manifest
  paths: yaml_body*.**.spec.tolerations
  key: key
  when: [{path: ./tolerations.key, empty: false}]
  effect: &rolls In a pod template, applying it still rolls the pods.
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body, pair: ['spec: {tolerations: [{key: a}, {key: b}]}', 'spec: {tolerations: [{key: b}, {key: a}]}'], given: *in-step}
  refuses: {pair: ['spec: {tolerations: [{key: a}, {key: b}]}', 'spec: {tolerations: [{key: b}]}']}

- id: kubectl/toleration-operator
  kind: default
  types: kubectl_manifest
  paths: yaml_body*.**.tolerations.operator
  value: Equal
  effect: *rolls
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body, pair: ['tolerations: [{key: a}]', 'tolerations: [{key: a, operator: Equal}]'], given: *in-step}
  refuses: {pair: ['tolerations: [{key: a}]', 'tolerations: [{key: a, operator: Exists}]']}

- id: kubectl/protocol
  kind: default
  types: kubectl_manifest
  paths: yaml_body*.**.ports.protocol
  value: TCP
  when: *built-in
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {at: yaml_body, pair: ['ports: [{port: 53}]', 'ports: [{port: 53, protocol: TCP}]'], given: *in-step}
  refuses: {pair: ['ports: [{port: 53}]', 'ports: [{port: 53, protocol: UDP}]']}

- id: kubectl/switches-off
  kind: default
  types: kubectl_manifest
  paths: [apply_only, force_conflicts, force_new, server_side_apply, wait]
  value: false
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: [null, false]
  refuses: [null, true]

- id: kubectl/switches-on
  kind: default
  types: kubectl_manifest
  paths: [validate_schema, wait_for_rollout]
  value: true
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: [null, true]
  refuses: [null, false]

- id: kubectl/field-lists
  kind: set
  types: kubectl_manifest
  paths: [ignore_fields, sensitive_fields]
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: [[spec.replicas, status], [status, spec.replicas]]
  refuses: [[spec.replicas, status], [status]]

# The next apply always puts this drift back.
- id: kubectl/live-fingerprint
  kind: churn
  types: kubectl_manifest
  paths: [live_manifest_incluster, live_uid]
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: {}
  refuses: {at: namespace}

- id: kubectl/not-imported
  kind: client-side
  types: kubectl_manifest
  paths:
    [apply_only, force_conflicts, force_new, server_side_apply, wait, wait_for_rollout, validate_schema, ignore_fields,
     sensitive_fields, override_namespace]
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: [true, null]
  refuses: {at: yaml_body, pair: ['kind: Pod', null]}

- id: kubectl/holds-data
  kind: holds-data
  types: kubectl_manifest
  when:
    - {path: kind, side: before, is: [PersistentVolumeClaim, PersistentVolume, Namespace, CustomResourceDefinition]}
    - {path: apply_only, side: before, isNot: [true]}
  source: https://github.com/kubernetes/api/blob/master/core/v1/types.go
  accepts: {given: {kind: PersistentVolumeClaim, apply_only: false}}
  refuses: {given: {kind: Service, apply_only: false}}

- id: kubectl/string-data-blind-spot
  kind: blind-spot
  types: kubectl_manifest
  paths: yaml_body
  versions: <2.0.0
  when: [{path: kind, is: [Secret]}, {path: yaml_body, matches: '(^|\n)"?stringData"?:'}]
  note: The provider compares only the keys that the cluster returns, and it never returns `stringData`.
  advice: Write the values in base64 under `data`.
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/resource_kubectl_manifest.go
  accepts: {pair: ['stringData: {a: b}', 'stringData: {a: b}'], given: {kind: Secret}, version: 1.19.0}
  refuses: {version: 2.1.3}

- id: kubectl/documents
  kind: lookup
  types: kubectl_file_documents
  by: [content]
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/kubernetes/data_source_kubectl_file_documents.go
  accepts: {}
  refuses: {type: kubectl_server_version}

- id: kubectl/apply-only
  kind: kept
  types: kubectl_manifest
  when: [{path: apply_only, side: before, is: [true]}]
  source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/master/docs/resources/kubectl_manifest.md
  accepts: {given: {apply_only: true}}
  refuses: {given: {apply_only: false}}
