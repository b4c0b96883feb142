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

- id: google/other-stores
  kind: holds-data
  types:
    [google_notebooks_runtime, google_workstations_workstation, google_composer_environment,
     google_vertex_ai_tensorboard, google_vertex_ai_featurestore_entitytype, google_apigee_environment_keyvaluemaps,
     google_firestore_document]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/workstations_workstation.html.markdown
  accepts: {}
  refuses: {type: google_workstations_workstation_config}

- id: google/topic-without-retention
  kind: holds-data
  types: google_pubsub_topic
  value: false
  when: [{path: message_retention_duration, side: before, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/pubsub_topic.html.markdown
  accepts: {given: {message_retention_duration: ''}}
  refuses: {given: {message_retention_duration: 86400s}}

- id: google/no-store
  kind: holds-data
  types:
    [google_alloydb_instance, google_apigee_dns_zone, google_cloudbuildv2_repository, google_container_registry,
     google_datastream_stream, google_integration_connectors_managed_zone, google_notebooks_environment,
     google_gemini_code_repository_index, google_dataproc_gdc_service_instance]
  value: false
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/alloydb_instance.html.markdown
  accepts: {}
  refuses: {type: google_alloydb_cluster}

# The provider accepts ABANDON here, and deletes the group all the same.
- id: google/abandon-unheeded
  kind: kept
  types: google_compute_instance_group_manager
  value: false
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance_group_manager.go
  accepts: {given: {deletion_policy: ABANDON}}
  refuses: {type: google_compute_region_instance_group_manager}

- id: google/abandon
  kind: kept
  types: google_*
  when: [{path: deletion_policy, side: before, is: [ABANDON]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project.html.markdown
  accepts: {type: google_project, given: {deletion_policy: ABANDON}}
  refuses: {given: {deletion_policy: DELETE}}

- id: google/kept-version
  kind: kept
  types: [google_app_engine_standard_app_version, google_app_engine_flexible_app_version]
  when: [{path: noop_on_destroy, side: before, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/app_engine_standard_app_version.html.markdown
  accepts: {given: {noop_on_destroy: true}}
  refuses: {given: {noop_on_destroy: false}}

- id: google/service-stays-enabled
  kind: kept
  types: google_project_service
  when: [{path: disable_on_destroy, side: before, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project_service.html.markdown
  accepts: {given: {disable_on_destroy: false}}
  refuses: {given: {disable_on_destroy: true}}
