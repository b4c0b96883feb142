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

- id: azurerm/cosmos-upgrade-crash
  kind: crash
  types: azurerm_cosmosdb_account
  error: migration/cosmosdb_account\.go
  versions: '>=4.0.0 <4.2.0'
  fixedIn: 4.2.0
  note: This provider is known to panic when it upgrades the state of an account that has no ip_range_filter.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27302
  accepts: {error: migration/cosmosdb_account.go}
  refuses: {version: 4.2.0}
