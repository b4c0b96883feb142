- id: azurerm/group-subscription-ids
  kind: rewrite
  types: azurerm_management_group
  paths: subscription_ids
  pattern: ^/subscriptions/([\da-f-]{36})$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/management_group_subscription_association.html.markdown
  accepts: [[/subscriptions/f81d4fae-7dec-11d0-a765-00a0c91e6bf6], [f81d4fae-7dec-11d0-a765-00a0c91e6bf6]]
  refuses: [[/subscriptions/f81d4fae-7dec-11d0-a765-00a0c91e6bf6], [f81d4fae-7dec-11d0-a765-00a0c91e6bf7]]

- id: azurerm/group-subscriptions
  kind: echo
  types: azurerm_management_group
  paths: subscription_ids
  child: azurerm_management_group_subscription_association
  link: {management_group_id: id}
  member: subscription_id
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/management_group.html.markdown
  accepts:
    pair: [[], [f81d4fae-7dec-11d0-a765-00a0c91e6bf6]]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_management_group_subscription_association, values: {management_group_id: main, subscription_id: /subscriptions/f81d4fae-7dec-11d0-a765-00a0c91e6bf6}}]
  refuses: {pair: [[], [other]]}
