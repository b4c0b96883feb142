- id: azurerm/event-filters
  kind: set
  types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  paths: [included_event_types, advanced_filter.*, advanced_filter.string_*.values]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventgrid_event_subscription.html.markdown
  accepts: [[Created, Deleted], [Deleted, Created]]
  refuses: {at: advanced_filter.number_in_range.values}

- id: azurerm/event-range-crash
  kind: crash
  types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  error: eventgrid/event_subscription_funcs\.go
  versions: '>=4.0.0 <4.12.0'
  fixedIn: 4.12.0
  note: This provider is known to panic when it reads an advanced_filter with a range of numbers.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/28110
  accepts: {error: eventgrid/event_subscription_funcs.go}
  refuses: {version: 4.12.0}

- id: azurerm/delivery-header-names
  kind: spelling
  types: [azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription]
  paths: delivery_property.header_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/eventgrid/event_subscription_schema.go
  accepts: [x-team, X-Team]
  refuses: [x-team, x-teams]
