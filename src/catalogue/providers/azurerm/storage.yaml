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

- id: azurerm/lifecycle-rules
  kind: set
  types: azurerm_storage_management_policy
  paths: [rule, rule.filters.prefix_match, rule.filters.blob_types]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_management_policy.html.markdown
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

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

- id: azurerm/upload-threads
  kind: default
  types: azurerm_storage_blob
  paths: parallelism
  value: 8
  note: Only the provider reads this. An import leaves it unset, and the plan fills in its default.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/storage_blob.html.markdown
  accepts: [8, null]
  refuses: [1, null]

- id: azurerm/no-page-size
  kind: default
  types: azurerm_storage_blob
  paths: size
  value: 0
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/storage_blob.html.markdown
  accepts: [0, null]
  refuses: [512, null]

- id: azurerm/storage-rules
  kind: echo
  types: azurerm_storage_account
  paths: network_rules
  child: azurerm_storage_account_network_rules
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_network_rules.html.markdown
  accepts:
    pair: [[], [{default_action: Deny}]]
    given: &main {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_storage_account_network_rules, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-key
  kind: echo
  types: azurerm_storage_account
  paths: customer_managed_key
  child: azurerm_storage_account_customer_managed_key
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_customer_managed_key.html.markdown
  accepts:
    pair: [[], [{key_vault_key_id: a}]]
    given: *main
    state: [{type: azurerm_storage_account_customer_managed_key, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-website
  kind: echo
  types: azurerm_storage_account
  paths: static_website
  child: azurerm_storage_account_static_website
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_static_website.html.markdown
  accepts:
    pair: [[], [{index_document: index.html}]]
    given: *main
    state: [{type: azurerm_storage_account_static_website, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-queues
  kind: echo
  types: azurerm_storage_account
  paths: queue_properties
  child: azurerm_storage_account_queue_properties
  link: {storage_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_queue_properties.html.markdown
  accepts:
    pair: [[], [{logging: [{read: true}]}]]
    given: *main
    state: [{type: azurerm_storage_account_queue_properties, values: {storage_account_id: main}}]
  refuses: {state: []}

- id: azurerm/storage-gone-crash
  kind: crash
  types: [azurerm_storage_account_queue_properties, azurerm_storage_account_static_website]
  error: storage/storage_account_(?:queue_properties|static_website)_data_plane_resource\.go
  versions: '>=4.0.0 <4.25.0'
  fixedIn: 4.25.0
  note: This provider is known to panic when the storage account was deleted outside Terraform.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28371
  accepts: {error: storage/storage_account_queue_properties_data_plane_resource.go}
  refuses: {version: 4.25.0}

- id: azurerm/path-entries
  kind: set
  types: [azurerm_storage_data_lake_gen2_filesystem, azurerm_storage_data_lake_gen2_path]
  paths: ace
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10372
  accepts: [[{type: user}, {type: group}], [{type: group}, {type: user}]]
  refuses: [[{type: user}, {type: group}], [{type: user}]]
