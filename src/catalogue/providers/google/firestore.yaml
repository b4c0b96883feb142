- id: google/document-without-fields
  kind: default
  types: google_firestore_document
  paths: fields
  value: '{}'
  source: https://github.com/hashicorp/terraform-provider-google/issues/21512
  accepts: ['', '{}']
  refuses: ['', '{"done":{"booleanValue":false}}']

- id: google/index-name-ascending
  kind: added
  types: google_firestore_index
  paths: fields
  where: [{path: field_path, is: [__name__]}, {path: order, is: [ASCENDING]}]
  when: [{path: fields.order, is: [ASCENDING]}, {path: api_scope, is: [ANY_API, '', null]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_index.go
  accepts:
    - [{field_path: a, order: ASCENDING}, {field_path: __name__, order: ASCENDING}]
    - [{field_path: a, order: ASCENDING}]
  refuses:
    - [{field_path: a, order: ASCENDING}, {field_path: __name__, order: DESCENDING}]
    - [{field_path: a, order: ASCENDING}]

- id: google/index-name-descending
  kind: added
  types: google_firestore_index
  paths: fields
  where: [{path: field_path, is: [__name__]}, {path: order, is: [DESCENDING]}]
  when: [{path: fields.order, is: [DESCENDING]}, {path: api_scope, is: [ANY_API, '', null]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_index.go
  accepts:
    - [{field_path: a, order: DESCENDING}, {field_path: __name__, order: DESCENDING}]
    - [{field_path: a, order: DESCENDING}]
  refuses:
    - [{field_path: a, order: DESCENDING}, {field_path: __name__, order: ASCENDING}]
    - [{field_path: a, order: DESCENDING}]
