- id: google/sql-churn
  kind: churn
  types: google_sql_database_instance
  paths: [settings.version, available_maintenance_versions, server_ca_cert]
  source: https://github.com/hashicorp/terraform-provider-google/issues/17809
  accepts: [3, 4]
  refuses: {at: settings.tier}

- id: google/sql-maintained
  kind: churn
  types: google_sql_database_instance
  paths: maintenance_version
  when: [{path: maintenance_version, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {}
  refuses: {at: database_version}

- id: google/sql-disk-grown
  kind: churn
  types: google_sql_database_instance
  paths: settings.disk_size
  when: [{path: settings.disk_autoresize, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {pair: [10, 15], given: {settings: [{disk_autoresize: true}]}}
  refuses: {given: {settings: [{disk_autoresize: false}]}}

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

- id: google/sql-data-cache-off
  kind: default
  types: google_sql_database_instance
  paths: settings.data_cache_config
  value: [{data_cache_enabled: false}]
  when: [{path: settings.edition, isNot: [ENTERPRISE_PLUS]}]
  fixedIn: 6.14.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/20656
  accepts: [[], [{data_cache_enabled: false}]]
  refuses: [[], [{data_cache_enabled: true}]]

- id: google/sql-edition
  kind: default
  types: google_sql_database_instance
  paths: settings.edition
  value: ENTERPRISE
  when: [{path: settings.tier, matches: ^db-(custom|f1|g1|n1)-}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts: {pair: ['', ENTERPRISE], given: {settings: [{tier: db-f1-micro}]}}
  refuses: {pair: ['', ENTERPRISE_PLUS]}

- id: google/sql-disk-type
  kind: synonyms
  types: google_sql_database_instance
  paths: settings.disk_type
  groups: [[PD_SSD, pd-ssd, pd_ssd], [PD_HDD, pd-hdd, pd_hdd]]
  fixedIn: 4.38.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/12567
  accepts: [PD_SSD, pd-ssd]
  refuses: [PD_SSD, pd-hdd]

- id: google/sql-sets
  kind: set
  types: google_sql_database_instance
  paths: [settings.database_flags, settings.ip_configuration.authorized_networks, replica_names]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/sql/resource_sql_database_instance.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}]]

- id: google/sql-replicas
  kind: echo
  types: google_sql_database_instance
  paths: replica_names
  child: google_sql_database_instance
  link: {master_instance_name: name}
  member: name
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown
  accepts:
    pair: [[], [reader]]
    given: {name: main}
    state: [{type: google_sql_database_instance, values: {master_instance_name: main, name: reader}}]
  refuses: {pair: [[], [by-hand]]}

- id: google/sql-user-type
  kind: default
  types: google_sql_user
  paths: type
  value: BUILT_IN
  fixedIn: 3.82.0
  source: https://github.com/hashicorp/terraform-provider-google/pull/9864
  accepts: ['', BUILT_IN]
  refuses: ['', CLOUD_IAM_USER]

- id: google/sql-user-import-id
  kind: import-id
  types: google_sql_user
  template: '{project}/{instance}/{name}'
  when: [{path: host, empty: true}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_user.html.markdown
  accepts: {given: {project: shop, instance: main, name: app, host: ''}}
  refuses: {type: google_sql_database}

- id: google/mysql-user-import-id
  kind: import-id
  types: google_sql_user
  template: '{project}/{instance}/{host}/{name}'
  when: [{path: host, empty: false}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_user.html.markdown
  accepts: {given: {project: shop, instance: main, name: app, host: '%'}}
  refuses: {type: google_sql_database}

- id: google/sql-standby-zone
  kind: added
  types: google_sql_database_instance
  paths: settings.location_preference.secondary_zone
  when: [{path: settings.availability_type, is: [REGIONAL]}]
  note: Cloud SQL picks a zone for the standby of a regional instance.
  advice: Set `secondary_zone` to the zone in use.
  source: https://github.com/hashicorp/terraform-provider-google/issues/12099
  accepts: {given: {settings: [{availability_type: REGIONAL}]}, pair: [europe-west1-c, null]}
  refuses: {pair: [europe-west1-c, europe-west1-d]}

- id: google/sql-pooling-off
  kind: default
  types: google_sql_database_instance
  paths: settings.connection_pool_config
  value: [{connection_pooling_enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-google/issues/27133
  accepts: [[], [{connection_pooling_enabled: false}]]
  refuses: [[], [{connection_pooling_enabled: true}]]

- id: google/sql-query-length
  kind: synonyms
  types: google_sql_database_instance
  paths: settings.insights_config.query_string_length
  groups: [[1024, 0, null]]
  when: [{path: settings.edition, isNot: [ENTERPRISE_PLUS]}]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: [1024, 0]
  refuses: [1025, 0]

- id: google/sql-roles-unread
  kind: blind-spot
  types: google_sql_user
  paths: database_roles
  versions: '>=7.18.0'
  note: Roles granted or revoked outside Terraform are not read back.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/sql/resource_sql_user.go
  accepts: [[reader], []]
  refuses: {at: type}

- id: google/more-sql-sets
  kind: set
  types: google_sql_database_instance
  paths:
    [settings.ip_configuration.psc_config.allowed_consumer_projects,
     settings.ip_configuration.custom_subject_alternative_names, settings.connection_pool_config.flags]
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: google/failover-replica
  kind: rewrite
  types: google_sql_database_instance
  paths: [replication_cluster.failover_dr_replica_name, master_instance_name]
  pattern: ^([^:]+)$
  to: '{project}:$1'
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: {pair: ['shop:dr', dr], given: {project: shop}}
  refuses: {pair: ['media:dr', dr]}

- id: google/mysql-minor-upgrade
  kind: rewrite
  types: google_sql_database_instance
  paths: database_version
  pattern: ^MYSQL_8_0_(?:3[5-9]|[4-9]\d)$
  to: MYSQL_8_0
  versions: '>=6.31.0'
  when: [{path: database_version, side: after, is: [MYSQL_8_0]}]
  note: Cloud SQL upgrades the minor version by itself, and the provider leaves it so.
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go
  accepts: [MYSQL_8_0_37, MYSQL_8_0]
  refuses: [MYSQL_8_0_37, MYSQL_8_0_40]
