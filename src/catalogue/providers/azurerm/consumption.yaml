- id: azurerm/budget-lists
  kind: set
  types: azurerm_consumption_budget_*
  paths: [notification, notification.contact_*, filter.*.values]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/consumption_budget_subscription.html.markdown
  accepts: {type: azurerm_consumption_budget_subscription, at: notification.contact_roles, pair: [[Owner, Reader], [Reader, Owner]]}
  refuses: {pair: [[Owner, Reader], [Reader]]}
