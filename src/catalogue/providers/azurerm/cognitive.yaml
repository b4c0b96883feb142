- id: azurerm/cognitive-key
  kind: echo
  types: azurerm_cognitive_account
  paths: customer_managed_key
  child: azurerm_cognitive_account_customer_managed_key
  link: {cognitive_account_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cognitive_account_customer_managed_key.html.markdown
  accepts:
    pair: [[], [{key_vault_key_id: a}]]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_cognitive_account_customer_managed_key, values: {cognitive_account_id: main}}]
  refuses: {state: []}

- id: azurerm/foundry-vault-crash
  kind: crash
  types: azurerm_ai_foundry
  error: machinelearning/ai_foundry_resource\.go
  versions: '>=4.0.0 <4.38.0'
  fixedIn: 4.38.0
  note: This provider is known to panic on a hub that has no key vault.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/30252
  accepts: {error: machinelearning/ai_foundry_resource.go}
  refuses: {version: 4.38.0}

- id: azurerm/ai-services-successor
  kind: successor
  types: azurerm_cognitive_account
  of: azurerm_ai_services
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/ai_services.html.markdown
  accepts: {}
  refuses: {type: azurerm_subnet}
