- id: google/spanner-config
  kind: rewrite
  types: google_spanner_instance
  paths: config
  pattern: ^([^/]+)$
  to: projects/{project}/instanceConfigs/$1
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/spanner/resource_spanner_instance.go
  accepts: {pair: [projects/shop/instanceConfigs/eur3, eur3], given: {project: shop}}
  refuses: [projects/shop/instanceConfigs/eur3, nam3]

- id: google/spanner-ddl-unread
  kind: blind-spot
  types: google_spanner_database
  paths: ddl
  versions: '>=4.0.0'
  note: The provider never compares these statements with the database's schema.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/spanner/resource_spanner_database.go
  accepts: [[CREATE TABLE a], []]
  refuses: {at: name}
