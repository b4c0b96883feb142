- id: azurerm/role-names
  kind: spelling
  types: [azurerm_role_assignment, azurerm_role_definition]
  paths: [role_definition_name, permissions.*actions]
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/authorization/role_assignment_resource.go
  accepts: [AcrPull, acrpull]
  refuses: [AcrPull, AcrPush]

- id: azurerm/assignment-name
  kind: spelling
  types: azurerm_role_assignment
  paths: name
  as: guid
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/role_assignment.html.markdown
  accepts: [f81d4fae-7dec-11d0-a765-00a0c91e6bf6, F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6]
  refuses: [f81d4fae-7dec-11d0-a765-00a0c91e6bf6, F81D4FAE-7DEC-11D0-A765-00A0C91E6BF7]

- id: azurerm/assignment-condition
  kind: spelling
  types: azurerm_role_assignment
  paths: condition
  as: trim
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/role_assignment.html.markdown
  accepts: ["(!(ActionMatches{'a'}))", "(!(ActionMatches{'a'}))\n"]
  refuses: ["(!(ActionMatches{'a'}))", "((ActionMatches{'a'}))\n"]

- id: azurerm/assignment-check
  kind: discarded
  types: azurerm_role_assignment
  paths: skip_service_principal_aad_check
  note: This only steers how the assignment is created.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/role_assignment.html.markdown
  accepts: [null, true]
  refuses: {at: principal_type, pair: [User, Group]}

- id: azurerm/role-actions
  kind: set
  types: azurerm_role_definition
  paths: [permissions, permissions.*actions]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/role_definition.html.markdown
  accepts: {at: permissions.actions, pair: [[a/read, b/read], [b/read, a/read]]}
  refuses: {pair: [[a/read, b/read], [b/read, a/write]]}

- id: azurerm/scope-slashes
  kind: rewrite
  types: azurerm_role_assignment
  paths: scope
  pattern: ^/?(subscriptions/.+?)/?$
  to: /$1
  advice: Write the scope with a slash at its start and none at its end.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/23593
  accepts: [/subscriptions/0a/resourceGroups/shop, /subscriptions/0a/resourceGroups/shop/]
  refuses: [/subscriptions/0a/resourceGroups/shop, /subscriptions/0a/]

- id: azurerm/no-ticket
  kind: default
  types: [azurerm_pim_active_role_assignment, azurerm_pim_eligible_role_assignment]
  paths: ticket
  value: [{}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/26059
  accepts: [[{}], []]
  refuses: [[{number: '42'}], []]

- id: azurerm/role-policy-crash
  kind: crash
  types: azurerm_role_management_policy
  error: authorization/role_management_policy(?:_resource)?\.go
  versions: '>=4.0.0 <4.8.0'
  fixedIn: 4.8.0
  note: This provider is known to panic when it reads the rules of some policies.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/27731
  accepts: {error: authorization/role_management_policy_resource.go}
  refuses: {version: 4.8.0}

- id: azurerm/role-scope-cut
  kind: invented
  types: azurerm_role_definition
  paths: scope
  cuts: /resource[Gg]roups/.*
  versions: '>=2.16.0 <2.27.0'
  fixedIn: 2.27.0
  note: The provider takes the scope from the role's id, which names only the subscription.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/7549
  accepts: [/subscriptions/0a, /subscriptions/0a/resourceGroups/dns]
  refuses: [/subscriptions/0a, /subscriptions/0b/resourceGroups/dns]

- id: azurerm/role-scope-lost
  kind: lost
  types: azurerm_role_definition
  paths: scope
  versions: <2.27.0
  fixedIn: 2.27.0
  note: The provider cannot read back a management group as the scope, nor before 2.16.0 any scope on import.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8343
  accepts: ['', /providers/Microsoft.Management/managementGroups/a]
  refuses: {version: 2.27.0}

- id: azurerm/lookup-role
  kind: lookup
  types: azurerm_role_definition
  by: [name, role_definition_id]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/d/role_definition.html.markdown
  accepts: {configured: [name]}
  refuses: {type: azurerm_platform_image}
