- id: helm/timeout
  kind: default
  types: helm_release
  paths: timeout
  value: 300
  source: https://github.com/hashicorp/terraform-provider-helm/blob/v3.1.2/helm/resource_helm_release.go
  accepts: [null, 300]
  refuses: [null, 301]

- id: helm/unlimited-history
  kind: default
  types: helm_release
  paths: max_history
  value: 0
  source: https://github.com/hashicorp/terraform-provider-helm/blob/v3.1.2/helm/resource_helm_release.go
  accepts: [null, 0]
  refuses: [null, 1]

- id: helm/keyring-unused
  kind: discarded
  types: helm_release
  paths: keyring
  when: [{path: verify, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-helm/blob/v3.1.2/helm/resource_helm_release.go
  accepts: {pair: [null, /.gnupg/pubring.gpg], given: {verify: false}}
  refuses: {given: {verify: true}}

- id: helm/values
  kind: spelling
  types: helm_release
  paths: values
  as: helm-values
  effect: &upgrades Applying it still makes a new revision of the release, and runs the chart's upgrade hooks.
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: [["a: 1\nb: 2\n"], ["{b: 2, a: 1}"]]
  refuses: [["tls: 'off'"], ['tls: off']]

- id: helm/values-are-the-charts
  kind: verbatim
  types: helm_release
  paths: [values.*, set.value, set_list.value, set_sensitive.value]
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: {at: values.cidr, pair: [10.0.0.1/32, 10.0.0.1]}
  refuses: {at: repository, pair: ['https://example.com/charts', 'https://example.com/charts/']}

- id: helm/set-order
  kind: set
  types: helm_release
  paths: [set, set_list, set_sensitive]
  key: name
  effect: *upgrades
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: [[{name: a, value: '1'}, {name: b, value: '2'}], [{name: b, value: '2'}, {name: a, value: '1'}]]
  refuses: [[{name: a, value: '1'}, {name: a, value: '2'}], [{name: a, value: '2'}, {name: a, value: '1'}]]

- id: helm/set-type
  kind: default
  types: helm_release
  paths: [set.type, set_sensitive.type]
  value: auto
  effect: *upgrades
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: ['', auto]
  refuses: ['', string]

- id: helm/version-prefix
  kind: rewrite
  types: helm_release
  paths: version
  pattern: ^v(\d)
  to: $1
  note: Helm reads a chart version with or without its `v`.
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: [v1.14.2, 1.14.2]
  refuses: [v1.14.2, 1.14.3]

- id: helm/repository-slash
  kind: rewrite
  types: helm_release
  paths: repository
  pattern: ^(https?://.*[^/])/$
  to: $1
  effect: *upgrades
  source: https://github.com/helm/helm/blob/018e58f0a360bbdb2407b7d0c267590f5ef9b86a/pkg/repo/chartrepo.go
  accepts: ['https://example.com/charts', 'https://example.com/charts/']
  refuses: ['https://example.com/charts', 'https://example.com/stable/']

- id: helm/switches-off
  kind: default
  types: helm_release
  paths:
    [upgrade_install, take_ownership, pass_credentials, wait_for_jobs, atomic, cleanup_on_fail, create_namespace,
     dependency_update, devel, disable_crd_hooks, disable_openapi_validation, disable_webhooks, force_update, lint,
     recreate_pods, replace, reset_values, reuse_values, skip_crds, verify]
  value: false
  note: A newer provider, or an import, fills in the default of a switch that the state did not hold.
  effect: *upgrades
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: [null, false]
  refuses: [null, true]

- id: helm/switches-on
  kind: default
  types: helm_release
  paths: [wait, render_subchart_notes]
  value: true
  effect: *upgrades
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: [null, true]
  refuses: [null, false]

- id: helm/metadata-recomputed
  kind: computed
  types: helm_release
  paths: [metadata, id]
  source: https://github.com/hashicorp/terraform-provider-helm/issues/1097
  accepts: {}
  refuses: {at: version}

- id: helm/metadata-restless
  kind: restless
  types: helm_release
  paths: metadata
  versions: '>=2.10.0 <2.16.0'
  fixedIn: 2.16.0
  note: These releases take another way to write the installed chart version, such as a range, for a change.
  source: https://github.com/hashicorp/terraform-provider-helm/issues/1344
  accepts: {}
  refuses: {version: 2.16.0}

- id: helm/metadata-repeats-values
  kind: mirror
  types: helm_release
  paths: [metadata.values, metadata.notes, manifest, resources]
  of: [values, set, set_list, set_sensitive]
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: {}
  refuses: {at: description}

- id: helm/revision
  kind: churn
  types: helm_release
  paths: [metadata.revision, metadata.first_deployed, metadata.last_deployed, metadata.notes]
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: [3, 4]
  refuses: {at: metadata.values, pair: ['{"replicas":2}', '{"replicas":6}']}

- id: helm/not-imported
  kind: client-side
  types: helm_release
  paths:
    [repository, repository_*, chart, values, set, set_list, set_sensitive, set_wo_revision, postrender, keyring, devel,
     atomic, cleanup_on_fail, create_namespace, dependency_update, disable_*, force_update, lint, max_history,
     pass_credentials, recreate_pods, render_subchart_notes, replace, reset_values, reuse_values, skip_crds,
     take_ownership, timeout, upgrade_install, verify, wait, wait_for_jobs]
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: ['https://example.com/charts', null]
  refuses: {at: version, pair: [1.2.0, null]}

- id: helm/import-id
  kind: import-id
  types: helm_release
  template: '{namespace}/{name}'
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
  accepts: {given: {namespace: shop, name: web}}
  refuses: {type: helm_template}

- id: helm/state-upgrade-crash
  kind: crash
  types: helm_release
  error: '[Uu]pgrade\w* ([Rr]esource )?[Ss]tate|UpgradeResourceState'
  versions: 3.0.0
  fixedIn: 3.0.1
  note: This release reads `values` in a state from provider 2 as the wrong type.
  advice: Upgrade the helm provider to 3.0.1 or later.
  source: https://github.com/hashicorp/terraform-provider-helm/pull/1638
  accepts: {error: Unable to Read Previously Saved State for UpgradeResourceState}
  refuses: {version: 3.0.1}

- id: helm/blocks-became-attributes
  kind: crash
  types: helm_*
  error: Blocks of type "(set|set_list|set_sensitive|postrender)" are not expected
  versions: '>=3.0.0'
  note: Provider 3 takes `set`, `set_list`, `set_sensitive` and `postrender` as attributes, not blocks.
  advice: Write `set = [{ name = …, value = … }]`, or pin the provider to `~> 2.17`.
  source: https://github.com/hashicorp/terraform-provider-helm/blob/main/CHANGELOG.md
  accepts: {type: helm_release, error: Blocks of type "set" are not expected here.}
  refuses: {version: 2.17.0}
