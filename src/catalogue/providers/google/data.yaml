- id: google/sql-insights-off
  kind: default
  types: google_sql_database_instance
  paths: settings.insights_config
  value: &insights-off
    - query_insights_enabled: false
      query_plans_per_minute: 0
      query_string_length: 0
      record_application_tags: false
      record_client_address: false
  fixedIn: 5.41.0
  note: The API returns this block, with everything off, for an instance that has none.
  source: https://github.com/terraform-google-modules/terraform-google-sql-db/issues/623
  accepts: [*insights-off, []]
  refuses: [[{query_insights_enabled: true}], []]
