# Roles and policies.

- id: azurerm/role-definition-prefix
  kind: rewrite
  types: [azurerm_role_assignment, azurerm_marketplace_role_assignment, azurerm_pim_active_role_assignment, azurerm_pim_eligible_role_assignment, azurerm_role_management_policy]
  paths: role_definition_id
  pattern: ^(?:/subscriptions/[^/]+|/providers/Microsoft\.Management/managementGroups/[^/]+)?(/providers/Microsoft\.Authorization/roleDefinitions/[\da-fA-F-]{36})$
  to: $1
  note: The GUID names the role. Azure returns it under the scope of the assignment, whatever prefix was sent.
  advice: Put the assignment's own subscription before the id, or use role_definition_name.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/4847
  accepts:
    - /subscriptions/0a/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
    - /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
  refuses:
    - /subscriptions/0a/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
    - /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c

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

- id: azurerm/group-subscription-ids
  kind: rewrite
  types: azurerm_management_group
  paths: subscription_ids
  pattern: ^/subscriptions/([\da-f-]{36})$
  to: $1
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/management_group_subscription_association.html.markdown
  accepts: [[/subscriptions/f81d4fae-7dec-11d0-a765-00a0c91e6bf6], [f81d4fae-7dec-11d0-a765-00a0c91e6bf6]]
  refuses: [[/subscriptions/f81d4fae-7dec-11d0-a765-00a0c91e6bf6], [f81d4fae-7dec-11d0-a765-00a0c91e6bf7]]

- id: azurerm/policy-documents
  kind: spelling
  types: &policies [azurerm_*policy_definition, azurerm_*policy_set_definition, azurerm_*_policy_assignment, azurerm_*_policy_exemption]
  paths: [policy_rule, parameters, metadata, policy_definition_reference.parameter_values]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/policy/policy_definition_resource.go
  accepts: {type: azurerm_policy_definition, pair: ['{"if":{},"then":{"effect":"deny"}}', '{ "then": { "effect": "deny" }, "if": {} }']}
  refuses: {pair: ['{"then":{"effect":"deny"}}', '{"then":{"effect":"audit"}}']}

- id: azurerm/policy-stamps
  kind: discarded
  types: *policies
  paths: [metadata.createdBy, metadata.createdOn, metadata.updatedBy, metadata.updatedOn]
  note: Azure writes these into the metadata itself.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/policy/metadata.go
  accepts: {type: azurerm_policy_definition, pair: [a, null], given: {metadata: '{"category":"Tags"}'}}
  refuses: {at: metadata.version}

- id: azurerm/policy-reference-ids
  kind: spelling
  types: azurerm_*_policy_remediation
  paths: policy_definition_reference_id
  as: case
  fixedIn: 4.47.0
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/30736
  accepts: {type: azurerm_subscription_policy_remediation, pair: [requiretags, RequireTags]}
  refuses: {pair: [requiretag, RequireTags]}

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
