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
