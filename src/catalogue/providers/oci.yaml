- id: oci/security-rules-order
  kind: set
  types: oci_core_security_list
  paths: [ingress_security_rules, egress_security_rules]
  source: https://github.com/oracle/terraform-provider-oci/issues/1806
  accepts: [[{protocol: '6'}, {protocol: '17'}], [{protocol: '17'}, {protocol: '6'}]]
  refuses: [[{protocol: '6'}, {protocol: '17'}], [{protocol: '17'}, {protocol: '1'}]]

- id: oci/subnet-lists-order
  kind: set
  types: oci_core_subnet
  paths: security_list_ids
  source: https://github.com/oracle/terraform-provider-oci/issues/44
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: oci/identity-schemas-order
  kind: set
  types: oci_identity_domains_group
  paths: schemas
  source: https://github.com/oracle/terraform-provider-oci/issues/2547
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: oci/security-rules-guard
  kind: guard
  types: oci_core_security_list
  paths: [ingress_security_rules, egress_security_rules]
  source: https://github.com/oracle/terraform-provider-oci/issues/557
  accepts: [[{protocol: '6'}], [{protocol: all}]]
  refuses: {at: display_name, pair: [a, b]}

- id: oci/placement-case
  kind: spelling
  types: [oci_core_instance, oci_core_subnet, oci_core_vcn, oci_core_volume]
  paths: [availability_domain, fault_domain, dns_label, hostname_label]
  as: case
  source: https://github.com/oracle/terraform-provider-oci/blob/v7.20.0/internal/service/core/core_subnet_resource.go
  accepts: [Uocm:PHX-AD-1, uocm:phx-ad-1]
  refuses: [Uocm:PHX-AD-1, Uocm:PHX-AD-2]

- id: oci/route-rules-order
  kind: set
  types: oci_core_route_table
  paths: route_rules
  source: https://github.com/oracle/terraform-provider-oci/blob/v7.20.0/internal/service/core/core_route_table_resource.go
  accepts:
    - [{destination: 10.0.0.0/16}, {destination: 10.1.0.0/16}]
    - [{destination: 10.1.0.0/16}, {destination: 10.0.0.0/16}]
  refuses:
    - [{destination: 10.0.0.0/16}, {destination: 10.1.0.0/16}]
    - [{destination: 10.1.0.0/16}, {destination: 0.0.0.0/0}]

- id: oci/bucket-size
  kind: churn
  types: oci_objectstorage_bucket
  paths: [approximate_count, approximate_size]
  source: https://github.com/oracle/terraform-provider-oci/blob/v7.20.0/internal/service/objectstorage/objectstorage_bucket_resource.go
  accepts: ['1', '2']
  refuses: {at: versioning}

- id: oci/holds-data
  kind: holds-data
  types: [oci_core_volume, oci_objectstorage_bucket, oci_database_autonomous_database]
  source: https://github.com/oracle/terraform-provider-oci/blob/v7.20.0/internal/service/core/core_volume_resource.go
  accepts: {}
  refuses: {type: oci_core_vcn}

- id: oci/other-stores
  kind: holds-data
  types:
    [oci_streaming_stream_pool, oci_datascience_notebook_session, oci_datascience_model, oci_apm_apm_domain,
     oci_database_db_home, oci_ocvp_sddc, oci_fusion_apps_fusion_environment,
     oci_database_pluggable_databases_local_clone, oci_database_pluggable_databases_remote_clone]
  source: https://github.com/oracle/terraform-provider-oci/blob/v7.20.0/website/docs/r/streaming_stream_pool.html.markdown
  accepts: {}
  refuses: {type: oci_streaming_connect_harness}

- id: oci/no-store
  kind: holds-data
  types:
    [oci_data_safe_sql_collection, oci_database_exadata_infrastructure_compute,
     oci_database_exadata_infrastructure_storage, oci_database_key_store, oci_database_management_managed_database,
     oci_dbmulticloud_oracle_db_azure_blob_container, oci_dbmulticloud_oracle_db_azure_vault,
     oci_metering_computation_custom_table, oci_mysql_heat_wave_cluster,
     oci_redis_oci_cache_config_setlist_associated_oci_cache_cluster]
  value: false
  source: https://github.com/oracle/terraform-provider-oci/blob/v7.20.0/website/docs/r/metering_computation_custom_table.html.markdown
  accepts: {}
  refuses: {type: oci_nosql_table}

- id: oci/bastion-type-case
  kind: spelling
  types: oci_bastion_bastion
  paths: bastion_type
  as: case
  note: The service documents `standard`, and returns `STANDARD`.
  source: https://github.com/oracle/terraform-provider-oci/issues/1396
  accepts: [STANDARD, standard]
  refuses: [STANDARD, internal]
