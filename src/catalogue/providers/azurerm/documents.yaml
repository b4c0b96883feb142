# Documents that Azure parses.

- id: azurerm/api-policy
  kind: spelling
  types:
    [azurerm_api_management_policy, azurerm_api_management_api_policy, azurerm_api_management_api_operation_policy,
     azurerm_api_management_product_policy, azurerm_api_management_workspace_policy,
     azurerm_api_management_workspace_policy_fragment]
  paths: xml_content
  as: xml
  advice: API Management stores a policy with tabs, CRLF and double quotes. Write it as the portal shows it.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/23388
  accepts: &policy ["<policies>\r\n\t<inbound>\r\n\t\t<base />\r\n\t\t<cors />\r\n\t</inbound>\r\n</policies>", '<policies><inbound><base/><cors/></inbound></policies>']
  refuses: &reordered ['<policies><inbound><cors/><base/></inbound></policies>', '<policies><inbound><base/><cors/></inbound></policies>']

- id: azurerm/api-policy-fragment
  kind: spelling
  types: azurerm_api_management_policy_fragment
  paths: value
  as: xml
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_policy_fragment_resource.go
  accepts: *policy
  refuses: *reordered
