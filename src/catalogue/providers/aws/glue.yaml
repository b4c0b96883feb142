- id: aws/glue-trigger-churn
  kind: churn
  types: aws_glue_trigger
  paths: state
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/glue/trigger.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/crawler-role
  kind: reference
  types: aws_glue_crawler
  paths: role
  targets: aws_iam_role
  names: [arn, name]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/glue/crawler.go
  accepts:
    pair: [crawler, arn:aws:iam::123456789012:role/crawler]
    state: [{type: aws_iam_role, values: {name: crawler, arn: arn:aws:iam::123456789012:role/crawler}}]
  refuses: {pair: [crawler, arn:aws:iam::123456789012:role/admin]}

- id: aws/table-columns
  kind: ordered
  types: aws_glue_catalog_table
  paths: [storage_descriptor.columns, partition_keys]
  note: Columns are read by position.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_catalog_table.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/crawler-schema-changes
  kind: default
  types: aws_glue_crawler
  paths: schema_change_policy
  value: [{delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[{delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE}], []]
  refuses: [[{delete_behavior: LOG, update_behavior: UPDATE_IN_DATABASE}], []]

- id: aws/crawler-recrawl
  kind: default
  types: aws_glue_crawler
  paths: recrawl_policy
  value: [{recrawl_behavior: CRAWL_EVERYTHING}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[{recrawl_behavior: CRAWL_EVERYTHING}], []]
  refuses: [[{recrawl_behavior: CRAWL_EVENT_MODE}], []]

- id: aws/crawler-lineage
  kind: default
  types: aws_glue_crawler
  paths: lineage_configuration
  value: [{crawler_lineage_settings: DISABLE}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[{crawler_lineage_settings: DISABLE}], []]
  refuses: [[{crawler_lineage_settings: ENABLE}], []]

- id: aws/table-partition-indexes
  kind: echo
  types: aws_glue_catalog_table
  paths: partition_index
  child: aws_glue_partition_index
  link: {table_name: name, database_name: database_name}
  member: {index_name: partition_index.index_name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_partition_index.html.markdown
  accepts:
    pair: [[], [{index_name: day}]]
    given: {name: main, database_name: main}
    state:
      - type: aws_glue_partition_index
        values: {table_name: main, database_name: main, partition_index: [{index_name: day}]}
  refuses: {pair: [[], [{index_name: other}]]}

- id: aws/crawler-exclusions
  kind: set
  types: aws_glue_crawler
  paths:
    [s3_target.exclusions, jdbc_target.exclusions, hudi_target.exclusions, iceberg_target.exclusions,
     catalog_target.tables]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_crawler.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]

- id: aws/hybrid-access-unread
  kind: blind-spot
  types: aws_glue_resource_policy
  paths: enable_hybrid
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_resource_policy.html.markdown
  accepts: [a, b]
  refuses: {at: name}
