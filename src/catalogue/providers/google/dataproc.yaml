- id: google/dataproc-own-labels
  kind: added
  types: google_dataproc_cluster
  paths: labels
  pattern: ^goog-dataproc
  versions: <5.0.0
  source: https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [{a: b, goog-dataproc-cluster-name: x}, {a: b}]
  refuses: {version: 5.0.0}

- id: google/dataproc-policy-location
  kind: rewrite
  types: google_dataproc_cluster
  paths: cluster_config.autoscaling_config.policy_uri
  pattern: ^(projects/[^/]+)/locations/
  to: $1/regions/
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [projects/p/regions/r/autoscalingPolicies/a, projects/p/locations/r/autoscalingPolicies/a]
  refuses: [projects/p/regions/r/autoscalingPolicies/a, projects/p/locations/s/autoscalingPolicies/a]

- id: google/dataproc-version
  kind: resolved
  types: google_dataproc_cluster
  paths: cluster_config.software_config.image_version
  actual: image_version
  # Another system must be asked for by name.
  when:
    - {path: ./image_version, side: before, matches: '^[\d.]+(?:-debian\d+)?$'}
    - {path: ./image_version, side: after, matches: '^\d+\.\d+(?:\.\d+)?$'}
  partial: '^\d+\.\d+(?:\.\d+)?$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [2.1.35-debian11, '2.1']
  refuses: [2.1.35-debian11, '2.2']

- id: google/dataproc-version-with-system
  kind: rewrite
  types: google_dataproc_cluster
  paths: cluster_config.software_config.image_version
  pattern: ^(\d+\.\d+)\.\d+-
  to: $1-
  when: [{path: ./image_version, side: after, matches: ^\d+\.\d+-}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go
  accepts: [2.1.35-debian11, 2.1-debian11]
  refuses: [2.1.35-debian11, 2.1.36-debian11]

- id: google/dataproc-runtime
  kind: resolved
  types: google_dataproc_batch
  paths: runtime_config.version
  actual: version
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_batch.go
  accepts: ['2.2.27', '2.2']
  refuses: ['2.2.27', '2.3']
