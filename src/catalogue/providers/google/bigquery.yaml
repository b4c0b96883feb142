- id: google/view-holds-no-data
  kind: holds-data
  types: google_bigquery_table
  value: false
  when: [{path: view, side: before, empty: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_table.html.markdown
  accepts: {given: {view: [{query: SELECT 1}]}}
  refuses: {given: {view: []}}

- id: google/materialized-view-holds-no-data
  kind: holds-data
  types: google_bigquery_table
  value: false
  when: [{path: materialized_view, side: before, empty: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_table.html.markdown
  accepts: {given: {materialized_view: [{query: SELECT 1}]}}
  refuses: {given: {materialized_view: []}}

- id: google/external-table-holds-no-data
  kind: holds-data
  types: google_bigquery_table
  value: false
  when: [{path: external_data_configuration, side: before, empty: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_table.html.markdown
  accepts: {given: {external_data_configuration: [{source_format: CSV}]}}
  refuses: {given: {external_data_configuration: []}}

- id: google/table-holds-data
  kind: holds-data
  types: google_bigquery_table
  when:
    - {path: view, side: before, empty: true}
    - {path: materialized_view, side: before, empty: true}
    - {path: external_data_configuration, side: before, empty: true}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/bigquery_table.html.markdown
  accepts: {given: {view: []}}
  refuses: {given: {view: [{query: SELECT 1}]}}

- id: google/column-types
  kind: synonyms
  types: google_bigquery_table
  paths: [schema.**.type, external_data_configuration.schema.**.type]
  groups:
    - [INTEGER, INT64, integer, int64]
    - [FLOAT, FLOAT64, float, float64]
    - [BOOLEAN, BOOL, boolean, bool]
    - [RECORD, STRUCT, record, struct]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: {at: schema, pair: ['[{"name":"n","type":"INTEGER"}]', '[{"name":"n","type":"INT64"}]']}
  refuses: {pair: ['[{"name":"n","type":"INTEGER"}]', '[{"name":"n","type":"FLOAT64"}]']}

- id: google/column-case
  kind: spelling
  types: google_bigquery_table
  paths:
    [schema.**.type, schema.**.mode, external_data_configuration.schema.**.type,
     external_data_configuration.schema.**.mode]
  as: case
  fixedIn: 3.75.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/9499
  accepts: {at: schema, pair: ['[{"name":"n","type":"STRING"}]', '[{"name":"n","type":"string"}]']}
  refuses: {pair: ['[{"name":"n","type":"STRING"}]', '[{"name":"N","type":"STRING"}]']}

- id: google/column-mode
  kind: default
  types: google_bigquery_table
  paths: [schema.**.mode, external_data_configuration.schema.**.mode]
  value: NULLABLE
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: {at: schema, pair: ['[{"name":"n","mode":"NULLABLE"}]', '[{"name":"n"}]']}
  refuses: {pair: ['[{"name":"n","mode":"REQUIRED"}]', '[{"name":"n"}]']}

- id: google/column-empty
  kind: empty
  types: google_bigquery_table
  paths:
    [schema.**.description, schema.**.fields, schema.**.policyTags, schema.**.policyTags.names,
     external_data_configuration.schema.**.description, external_data_configuration.schema.**.fields,
     external_data_configuration.schema.**.policyTags, external_data_configuration.schema.**.policyTags.names]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go
  accepts: {at: schema, pair: ['[{"name":"n"}]', '[{"name":"n","description":""}]']}
  refuses: {pair: ['[{"name":"n"}]', '[{"name":"n","description":"Count"}]']}

- id: google/connection-id
  kind: rewrite
  types: google_bigquery_table
  paths: [external_data_configuration.connection_id, biglake_configuration.connection_id]
  pattern: ^projects/([^/]+)/locations/([^/]+)/connections/([^/]+)$
  to: $1.$2.$3
  fixedIn: 4.51.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/13560
  accepts: [shop.eu.lake, projects/shop/locations/eu/connections/lake]
  refuses: [shop.eu.lake, projects/shop/locations/us/connections/lake]

- id: google/table-empty-encryption
  kind: default
  types: google_bigquery_table
  paths: encryption_configuration
  value: [{}]
  fixedIn: 5.12.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/16926
  accepts: [[{kms_key_name: ''}], []]
  refuses: [[{kms_key_name: key}], []]

- id: google/dataset-roles
  kind: synonyms
  types: [google_bigquery_dataset, google_bigquery_dataset_access]
  paths: [access.role, role]
  groups: [[OWNER, roles/bigquery.dataOwner], [WRITER, roles/bigquery.dataEditor], [READER, roles/bigquery.dataViewer]]
  advice: Write `OWNER`, `WRITER` or `READER`, which is what the API returns.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_dataset_access.go
  accepts: [READER, roles/bigquery.dataViewer]
  refuses: [READER, roles/bigquery.dataEditor]

- id: google/dataset-emails
  kind: spelling
  types: [google_bigquery_dataset, google_bigquery_dataset_access]
  paths: [access.user_by_email, access.group_by_email, access.domain, user_by_email, group_by_email, domain]
  as: case
  fixedIn: 7.13.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/25317
  accepts: [ana@example.com, Ana@example.com]
  refuses: [ana@example.com, anna@example.com]

- id: google/dataset-access
  kind: set
  types: google_bigquery_dataset
  paths: access
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_dataset.go
  accepts: [[{role: OWNER}, {role: READER}], [{role: READER}, {role: OWNER}]]
  refuses: [[{role: OWNER}, {role: READER}], [{role: WRITER}, {role: OWNER}]]

- id: google/dataset-grants
  kind: echo
  types: google_bigquery_dataset
  paths: access
  child: google_bigquery_dataset_access
  link: {dataset_id: dataset_id}
  member: {role: role, user_by_email: user_by_email, group_by_email: group_by_email, domain: domain, special_group: special_group, iam_member: iam_member, view: view}
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/bigquery_dataset_access.html.markdown
  accepts:
    pair: [[], [{role: READER, user_by_email: ana@example.com}]]
    given: {dataset_id: sales}
    state: [{type: google_bigquery_dataset_access, values: {dataset_id: sales, role: READER, user_by_email: ana@example.com}}]
  refuses: {pair: [[], [{role: READER, user_by_email: bo@example.com}]]}

- id: google/time-travel
  kind: default
  types: google_bigquery_dataset
  paths: max_time_travel_hours
  value: '168'
  fixedIn: 4.54.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/13691
  accepts: ['168', '']
  refuses: ['48', '']

- id: google/dataset-billing
  kind: default
  types: google_bigquery_dataset
  paths: storage_billing_model
  value: LOGICAL
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigquery/resource_bigquery_dataset.go
  accepts: [LOGICAL, '']
  refuses: [PHYSICAL, '']

- id: google/dataset-condition-crash
  kind: crash
  types: google_bigquery_dataset_iam_member
  error: accessToPolicyForIamMember
  versions: '>=7.9.0 <7.44.0'
  fixedIn: 7.44.0
  note: This provider is known to panic on an access entry whose condition has no expression.
  advice: Upgrade the google provider to 7.44.0 or later.
  source: https://github.com/hashicorp/terraform-provider-google/pull/28617
  accepts: {error: accessToPolicyForIamMember}
  refuses: {version: 7.44.0}

- id: google/granted-table
  kind: rewrite
  types: [google_bigquery_table_iam_member, google_bigquery_table_iam_binding, google_bigquery_table_iam_policy]
  paths: table_id
  pattern: ^([^/]+)$
  to: projects/{project}/datasets/{dataset_id}/tables/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/bigquery/iam_bigquery_table.go
  accepts: {pair: [projects/shop/datasets/d/tables/main, main], given: {project: shop, dataset_id: d}}
  refuses: {pair: [projects/media/datasets/d/tables/main, main]}
