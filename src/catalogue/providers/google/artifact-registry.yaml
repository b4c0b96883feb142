- id: google/registry-maven
  kind: default
  types: google_artifact_registry_repository
  paths: maven_config
  value: [{allow_snapshot_overwrites: false, version_policy: VERSION_POLICY_UNSPECIFIED}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/artifactregistry/resource_artifact_registry_repository.go
  accepts: [[], [{allow_snapshot_overwrites: false, version_policy: VERSION_POLICY_UNSPECIFIED}]]
  refuses: [[], [{allow_snapshot_overwrites: false, version_policy: RELEASE}]]

- id: google/cleanup-policy-crash
  kind: crash
  types: google_artifact_registry_repository
  error: mapHashID
  versions: '>=6.17.0 <6.28.0'
  fixedIn: 6.28.0
  note: This provider is known to panic on a cleanup policy whose `id` it cannot read.
  advice: Upgrade the google provider to 6.28.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/22100
  accepts: {error: mapHashID}
  refuses: {version: 6.28.0}

- id: google/granted-repository
  kind: rewrite
  types:
    [google_artifact_registry_repository_iam_member, google_artifact_registry_repository_iam_binding,
     google_artifact_registry_repository_iam_policy]
  paths: repository
  pattern: ^([^/]+)$
  to: projects/{project}/locations/{location}/repositories/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/artifactregistry/iam_artifact_registry_repository.go
  accepts: {pair: [projects/shop/locations/l/repositories/main, main], given: {project: shop, location: l}}
  refuses: {pair: [projects/media/locations/l/repositories/main, main]}

- id: google/registry-empty-config
  kind: default
  types: google_artifact_registry_repository
  paths: docker_config
  value: [{immutable_tags: false}]
  fixedIn: 5.20.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/17484
  accepts: [[], [{immutable_tags: false}]]
  refuses: [[], [{immutable_tags: true}]]

- id: google/registry-sets
  kind: set
  types: google_artifact_registry_repository
  paths:
    [virtual_repository_config.upstream_policies, cleanup_policies, cleanup_policies.condition.tag_prefixes,
     cleanup_policies.condition.package_name_prefixes, cleanup_policies.condition.version_name_prefixes]
  source: https://github.com/hashicorp/terraform-provider-google/pull/16646
  accepts: [[{id: a}, {id: b}], [{id: b}, {id: a}]]
  refuses: [[{id: a}, {id: b}], [{id: b}]]
