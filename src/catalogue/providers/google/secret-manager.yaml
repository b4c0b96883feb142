- id: google/secret-replicas
  kind: set
  types: google_secret_manager_secret
  paths: [replication.user_managed.replicas, topics]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/secret_manager_secret.html.markdown
  accepts: [[{location: a}, {location: b}], [{location: b}, {location: a}]]
  refuses: [[{location: a}, {location: b}], [{location: b}, {location: c}]]

- id: google/secret-automatic-replication
  kind: discarded
  types: google_secret_manager_secret
  paths: [replication.automatic, replication.auto]
  versions: <5.0.0
  when:
    - {path: replication.user_managed, empty: true}
    - {path: replication.auto.customer_managed_encryption, empty: true}
  fixedIn: 4.84.0
  note: '`automatic = true` and an empty `auto` block ask for the same replication.'
  source: https://github.com/hashicorp/terraform-provider-google/pull/15922
  accepts: [true, null]
  refuses: {given: {replication: [{user_managed: [{replicas: [{location: us-east1}]}]}]}}

- id: google/secret-counter-unused
  kind: added
  types: google_secret_manager_secret_version
  paths: secret_data_wo_version
  pattern: ^0$
  versions: 6.49.0
  fixedIn: 6.49.1
  when: [{path: secret_data, empty: false}]
  note: Earlier releases stored 0 for this counter when it was not set, and this one does not.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  accepts: {given: {secret_data: a}, pair: [0, null]}
  refuses: {pair: [0, 1]}

- id: google/secret-payload-crash
  kind: crash
  types: google_secret_manager_secret_version
  error: resourceSecretManagerSecretVersionRead
  versions: '>=4.0.0 <7.3.0'
  fixedIn: 7.3.0
  note: This provider is known to panic when its request for the version's data gets no answer.
  advice: Upgrade the google provider to 7.3.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/24326
  accepts: {error: resourceSecretManagerSecretVersionRead}
  refuses: {version: 7.3.0}

- id: google/granted-secret
  kind: rewrite
  types:
    [google_secret_manager_secret_iam_member, google_secret_manager_secret_iam_binding,
     google_secret_manager_secret_iam_policy]
  paths: secret_id
  pattern: ^([^/]+)$
  to: projects/{project}/secrets/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/secretmanager/iam_secret_manager_secret.go
  accepts: {pair: [projects/shop/secrets/main, main], given: {project: shop}}
  refuses: {pair: [projects/media/secrets/main, main]}
