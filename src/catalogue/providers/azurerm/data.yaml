# Storage, databases, messaging and Key Vault.

- id: azurerm/plain-creation
  kind: default
  types:
    [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server, azurerm_mssql_database, azurerm_mongo_cluster,
     azurerm_cosmosdb_account, azurerm_postgresql_server]
  paths: create_mode
  value: Default
  note: Azure does not return how a server was created, so an import leaves this empty.
  advice: Leave create_mode out, or add it to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/15586
  accepts: [null, Default]
  refuses: [null, Replica]

- id: azurerm/chosen-zone
  kind: added
  types: azurerm_postgresql_flexible_server
  paths: [zone, high_availability.standby_availability_zone]
  pattern: ^[1-3]$
  note: Azure picks a zone when none is set, and unsetting it moves nothing.
  effect: The provider is reported to refuse this update.
  advice: Set the zone that Azure chose, or add it to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
  accepts: ['1', null]
  refuses: ['2', '1']

- id: azurerm/mysql-utf8
  kind: rewrite
  types: azurerm_mysql_flexible_database
  paths: [charset, collation]
  pattern: ^utf8mb3(?=_|$)
  to: utf8
  note: MySQL 8 reports utf8 under its other name, utf8mb3.
  advice: Write utf8mb3.
  source: https://github.com/Azure-Samples/azuresandbox/issues/662
  accepts: [utf8mb3, utf8]
  refuses: [utf8mb3, utf8mb4]

- id: azurerm/charsets
  kind: spelling
  types: [azurerm_mysql_flexible_database, azurerm_postgresql_flexible_server_database, azurerm_postgresql_database]
  paths: charset
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_database_resource.go
  accepts: [UTF8, utf8]
  refuses: [LATIN1, utf8]

- id: azurerm/collations
  kind: spelling
  types: [azurerm_mssql_database, azurerm_mssql_managed_instance, azurerm_mysql_flexible_database]
  paths: collation
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/sql/sql_database_resource.go
  accepts: [SQL_Latin1_General_CP1_CI_AS, SQL_LATIN1_GENERAL_CP1_CI_AS]
  refuses: [SQL_Latin1_General_CP1_CI_AS, SQL_Latin1_General_CP1_CS_AS]

- id: azurerm/postgres-extensions
  kind: spelling
  types: azurerm_postgresql_flexible_server_configuration
  paths: value
  as: comma-set
  when: [{path: name, is: [azure.extensions]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server_configuration.html.markdown
  accepts: {pair: ['CUBE,CITEXT', 'CITEXT,CUBE'], given: {name: azure.extensions}}
  refuses: {given: {name: search_path}}

- id: azurerm/server-switches
  kind: synonyms
  types: [azurerm_postgresql_flexible_server_configuration, azurerm_mysql_flexible_server_configuration]
  paths: value
  groups: [['on', 'ON', 'On'], ['off', 'OFF', 'Off']]
  source: https://www.postgresql.org/docs/current/config-setting.html
  accepts: ['OFF', 'off']
  refuses: ['ON', 'off']

- id: azurerm/cosmos-first-party
  kind: default
  types: azurerm_cosmosdb_account
  paths: default_identity_type
  value: FirstPartyIdentity
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/26525
  accepts: ['', FirstPartyIdentity]
  refuses: ['', SystemAssignedIdentity]

- id: azurerm/cosmos-words
  kind: spelling
  types: [azurerm_cosmosdb_account, azurerm_cosmosdb_sql_container, azurerm_cosmosdb_gremlin_graph]
  paths:
    [kind, offer_type, capabilities.name, consistency_policy.consistency_level, index*_policy.indexing_mode,
     index*_policy.composite_index.index.order]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/cosmos/common/schema.go
  accepts: {type: azurerm_cosmosdb_sql_container, at: indexing_policy.indexing_mode, pair: [Consistent, consistent]}
  refuses: {at: indexing_policy.included_path.path, pair: [/Name/?, /name/?]}

- id: azurerm/cosmos-staleness
  kind: discarded
  types: azurerm_cosmosdb_account
  paths: [consistency_policy.max_interval_in_seconds, consistency_policy.max_staleness_prefix]
  when: [{path: ./consistency_level, is: [Session, Eventual, Strong, ConsistentPrefix]}]
  note: These limits count only at the level BoundedStaleness.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cosmos/cosmosdb_account_resource.go
  accepts: {pair: [5, 300], given: {consistency_policy: [{consistency_level: Session}]}}
  refuses: {given: {consistency_policy: [{consistency_level: BoundedStaleness}]}}

- id: azurerm/cosmos-key-version
  kind: synonyms
  types: azurerm_cosmosdb_sql_container
  paths: partition_key_version
  groups: [[1, 0, null]]
  fixedIn: 4.7.0
  note: A container made without a version uses version 1.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27692
  accepts: [0, 1]
  refuses: [0, 2]

- id: azurerm/cosmos-lists
  kind: set
  types: [azurerm_cosmosdb_account, azurerm_cosmosdb_sql_container]
  paths:
    [geo_location, capabilities, indexing_policy.included_path, indexing_policy.excluded_path,
     indexing_policy.composite_index, indexing_policy.spatial_index]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cosmosdb_sql_container.html.markdown
  accepts: {at: indexing_policy.included_path, pair: [[{path: /a/?}, {path: /b/?}], [{path: /b/?}, {path: /a/?}]]}
  refuses: {at: indexing_policy.composite_index.index}

- id: azurerm/cosmos-etag-path
  kind: inert
  types: azurerm_cosmosdb_sql_container
  paths: indexing_policy.excluded_path
  where: [{path: path, is: ['/"_etag"/?']}]
  note: Cosmos DB always excludes _etag, and the provider does not read it back.
  advice: Leave this path out.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8798
  accepts: [[], [{path: '/"_etag"/?'}]]
  refuses: [[], [{path: /*}]]

- id: azurerm/kusto-tenants
  kind: set
  types: azurerm_kusto_cluster
  paths: [trusted_external_tenants, allowed_fqdns]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32793
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: azurerm/redis-words
  kind: spelling
  types: azurerm_redis_cache
  paths: family
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/redis/redis_cache_resource.go
  accepts: [C, c]
  refuses: [C, P]

- id: azurerm/redis-major-version
  kind: rewrite
  types: azurerm_redis_cache
  paths: redis_version
  pattern: ^(\d+)\.[\d.]+$
  to: $1
  note: Only the major version can be chosen.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/redis_cache.html.markdown
  accepts: [6.0.14, '6']
  refuses: [4.0.14, '6']

- id: azurerm/storage-endpoint-type
  kind: default
  types: azurerm_storage_account
  paths: dns_endpoint_type
  value: Standard
  fixedIn: 3.97.1
  note: Azure returns no endpoint type for an older account, which has the standard one.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/25367
  accepts: ['', Standard]
  refuses: ['', AzureDnsZone]

- id: azurerm/storage-open-network
  kind: default
  types: azurerm_storage_account
  paths: network_rules
  value: [{default_action: Allow, bypass: [AzureServices]}]
  note: An account without network rules allows every network, so the provider reads this block back as none.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_helpers_network.go
  accepts: [[], [{default_action: Allow, bypass: [AzureServices], ip_rules: []}]]
  refuses: [[], [{default_action: Deny, bypass: [AzureServices], ip_rules: []}]]

# The rules themselves are tried in order.
- id: azurerm/cors-lists
  kind: set
  types: [azurerm_storage_account, azurerm_storage_account_queue_properties, azurerm_cosmosdb_account]
  paths: ['**.cors_rule.allowed_*', '**.cors_rule.exposed_headers']
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown
  accepts: {at: blob_properties.cors_rule.allowed_methods, pair: [[GET, PUT], [PUT, GET]]}
  refuses: {at: blob_properties.cors_rule}

- id: azurerm/lifecycle-rules
  kind: set
  types: azurerm_storage_management_policy
  paths: [rule, rule.filters.prefix_match, rule.filters.blob_types]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_management_policy.html.markdown
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: azurerm/vault-permission-order
  kind: set
  types: [azurerm_key_vault, azurerm_key_vault_access_policy, azurerm_key_vault_key]
  paths: [access_policy, access_policy.*_permissions, '*_permissions', key_opts]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault_access_policy.html.markdown
  accepts: {type: azurerm_key_vault_access_policy, at: secret_permissions, pair: [[Get, List], [List, Get]]}
  refuses: {pair: [[Get, List], [List, Get, Set]]}

- id: azurerm/vault-permission-case
  kind: spelling
  types: [azurerm_key_vault, azurerm_key_vault_access_policy]
  paths: [access_policy.*_permissions, '*_permissions']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/keyvault/access_policy_schema.go
  accepts: {type: azurerm_key_vault_access_policy, at: secret_permissions, pair: [[get], [Get]]}
  refuses: {pair: [[get], [Set]]}

- id: azurerm/vault-open-network
  kind: default
  types: azurerm_key_vault
  paths: network_acls
  value: [{default_action: Allow, bypass: AzureServices}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2164
  accepts: [[], [{default_action: Allow, bypass: AzureServices, ip_rules: []}]]
  refuses: [[], [{default_action: Deny, bypass: AzureServices, ip_rules: []}]]

- id: azurerm/vault-retention
  kind: default
  types: azurerm_key_vault
  paths: soft_delete_retention_days
  value: 90
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown
  accepts: [null, 90]
  refuses: [null, 7]

- id: azurerm/certificate-lists
  kind: set
  types: azurerm_key_vault_certificate
  paths:
    [certificate_policy.x509_certificate_properties.key_usage,
     certificate_policy.x509_certificate_properties.extended_key_usage,
     certificate_policy.x509_certificate_properties.subject_alternative_names.*]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/11592
  accepts: [[digitalSignature, keyEncipherment], [keyEncipherment, digitalSignature]]
  refuses: [[digitalSignature, keyEncipherment], [keyCertSign, digitalSignature]]

- id: azurerm/key-curve
  kind: synonyms
  types: azurerm_key_vault_key
  paths: curve
  groups: [[P-256K, SECP256K1]]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_key_resource.go
  accepts: [SECP256K1, P-256K]
  refuses: [SECP256K1, P-256]

- id: azurerm/bus-never
  kind: default
  types: [azurerm_servicebus_topic, azurerm_servicebus_subscription]
  paths: [auto_delete_on_idle, default_message_ttl]
  value: P10675199DT2H48M5.4775807S
  note: This is how Service Bus writes "never".
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_topic_resource.go
  accepts: [P10675199DT2H48M5.4775807S, null]
  refuses: [P14D, null]

- id: azurerm/event-filters
  kind: set
  types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  paths: [included_event_types, advanced_filter.*, advanced_filter.string_*.values]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventgrid_event_subscription.html.markdown
  accepts: [[Created, Deleted], [Deleted, Created]]
  refuses: {at: advanced_filter.number_in_range.values}

- id: azurerm/no-long-term-backups
  kind: default
  types: [azurerm_mssql_database, azurerm_mssql_managed_database]
  paths: long_term_retention_policy.*_retention
  value: PT0S
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_database.html.markdown
  accepts: {at: long_term_retention_policy.yearly_retention, pair: [PT0S, null]}
  refuses: {pair: [P1Y, null]}

# The name of a storage account is unique in all of Azure.
- id: azurerm/account-by-id
  kind: alias
  types: &inAccount [azurerm_storage_container, azurerm_storage_share, azurerm_storage_queue]
  paths: storage_account_id
  storedAs: storage_account_name
  when: [{path: storage_account_name, side: before, empty: false}]
  note: The id names the same account as the name did.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_container.html.markdown
  accepts:
    pair: [null, &account /subscriptions/0a/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopfiles]
    given: {storage_account_name: shopfiles}
  refuses: {given: {storage_account_name: mediafiles}}

- id: azurerm/account-id-as-name
  kind: rewrite
  types: *inAccount
  paths: storage_account_name
  pattern: ^/subscriptions/.+/storageAccounts/([a-z\d]+)$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_container.html.markdown
  accepts: [shopfiles, *account]
  refuses: [mediafiles, *account]
