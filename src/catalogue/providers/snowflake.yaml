- id: snowflake/warehouse-size
  kind: synonyms
  types: snowflake_warehouse
  paths: warehouse_size
  groups:
    - [XSMALL, X-SMALL, X-Small, xsmall]
    - [SMALL, Small, small]
    - [MEDIUM, Medium, medium]
    - [LARGE, Large, large]
    - [XLARGE, X-LARGE, X-Large, xlarge]
    - [XXLARGE, X2LARGE, 2XLARGE, 2X-LARGE, 2X-Large, xxlarge]
    - [XXXLARGE, X3LARGE, 3XLARGE, 3X-LARGE, 3X-Large, xxxlarge]
    - [X4LARGE, 4XLARGE, 4X-LARGE, 4X-Large, x4large]
    - [X5LARGE, 5XLARGE, 5X-LARGE, 5X-Large, x5large]
    - [X6LARGE, 6XLARGE, 6X-LARGE, 6X-Large, x6large]
  source: https://github.com/snowflakedb/terraform-provider-snowflake/issues/1856
  accepts: [2XLARGE, XXLARGE]
  refuses: [2XLARGE, XXXLARGE]

- id: snowflake/number-type
  kind: synonyms
  types: snowflake_table
  paths: column.type
  groups:
    - - NUMBER(38,0)
      - NUMBER(38, 0)
      - NUMBER
      - DECIMAL
      - NUMERIC
      - INT
      - INTEGER
      - BIGINT
      - SMALLINT
  source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/pkg/sdk/datatypes/number.go
  accepts: ['NUMBER(38,0)', INTEGER]
  refuses: ['NUMBER(38,2)', INTEGER]

- id: snowflake/text-type
  kind: synonyms
  types: snowflake_table
  paths: column.type
  groups: [[VARCHAR(16777216), VARCHAR, STRING, TEXT]]
  source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/pkg/sdk/datatypes/text.go
  accepts: [VARCHAR(16777216), STRING]
  refuses: [VARCHAR(255), STRING]

- id: snowflake/warehouse-activity
  kind: churn
  types: snowflake_warehouse
  paths:
    - show_output.state
    - show_output.started_clusters
    - show_output.running
    - show_output.queued
    - show_output.available
    - show_output.provisioning
    - show_output.quiescing
    - show_output.other
    - show_output.resumed_on
    - show_output.updated_on
    - show_output.is_current
    - show_output.is_default
  source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/docs/resources/warehouse.md
  accepts: [STARTED, SUSPENDED]
  refuses: {at: comment}

- id: snowflake/holds-data
  kind: holds-data
  types: [snowflake_database, snowflake_schema, snowflake_table, snowflake_stage]
  source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/docs/resources/table.md
  accepts: {}
  refuses: {type: snowflake_warehouse}

- id: snowflake/no-store
  kind: holds-data
  types: [snowflake_external_table, snowflake_external_volume, snowflake_git_repository]
  value: false
  source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/docs/resources/external_table.md
  accepts: {}
  refuses: {type: snowflake_table}
