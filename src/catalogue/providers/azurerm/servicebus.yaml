- id: azurerm/bus-never
  kind: default
  types: [azurerm_servicebus_topic, azurerm_servicebus_subscription]
  paths: [auto_delete_on_idle, default_message_ttl]
  value: P10675199DT2H48M5.4775807S
  note: This is how Service Bus writes "never".
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_topic_resource.go
  accepts: [P10675199DT2H48M5.4775807S, null]
  refuses: [P14D, null]

- id: azurerm/bus-key
  kind: echo
  types: azurerm_servicebus_namespace
  paths: customer_managed_key
  child: azurerm_servicebus_namespace_customer_managed_key
  link: {namespace_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_namespace.html.markdown
  accepts:
    pair: [[], [{key_vault_key_id: a}]]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_servicebus_namespace_customer_managed_key, values: {namespace_id: main}}]
  refuses: {state: []}

- id: azurerm/bus-key-crash
  kind: crash
  types: azurerm_servicebus_namespace
  error: servicebus/servicebus_namespace_resource\.go
  versions: '>=3.0.0 <3.116.0'
  fixedIn: 3.116.0
  note: This provider is known to panic on an encryption key whose id has no version.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27060
  accepts: {error: servicebus/servicebus_namespace_resource.go}
  refuses: {version: 3.116.0}
