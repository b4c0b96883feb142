# Attributes that show what another resource manages.

- id: azurerm/group-rules
  kind: echo
  types: azurerm_network_security_group
  paths: security_rule
  child: azurerm_network_security_rule
  link: {network_security_group_name: name, resource_group_name: resource_group_name}
  member: {name: name}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_security_group.html.markdown
  accepts:
    pair: [[], [{name: https}]]
    given: &main {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_network_security_rule, values: {network_security_group_name: main, resource_group_name: shop, name: https}}]
  refuses: {pair: [[], [{name: ssh}]]}
