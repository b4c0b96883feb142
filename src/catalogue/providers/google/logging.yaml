- id: google/log-indexes
  kind: set
  types:
    [google_logging_project_bucket_config, google_logging_folder_bucket_config,
     google_logging_organization_bucket_config, google_logging_billing_account_bucket_config]
  paths: index_configs
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/logging/resource_logging_bucket_config.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/log-filters
  kind: spelling
  types:
    [google_logging_project_sink, google_logging_project_exclusion, google_logging_folder_sink,
     google_logging_folder_exclusion, google_logging_organization_sink, google_logging_organization_exclusion,
     google_logging_billing_account_sink, google_logging_billing_account_exclusion, google_logging_metric]
  paths: [filter, exclusions.filter]
  as: trim
  fixedIn: 6.7.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/19744
  accepts: [severity>=ERROR, "severity>=ERROR\n"]
  refuses: [severity>=ERROR, severity>=WARNING]

- id: google/log-exclusions
  kind: set
  types:
    [google_logging_project_sink, google_logging_folder_sink, google_logging_organization_sink,
     google_logging_billing_account_sink]
  paths: exclusions
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/logging_project_sink.html.markdown
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}]]
