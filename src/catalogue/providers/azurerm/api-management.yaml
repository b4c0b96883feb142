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

- id: azurerm/service-policy
  kind: spelling
  types: azurerm_api_management
  paths: policy.xml_content
  as: xml
  versions: <4.0.0
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/6441
  accepts: ["<policies>\r\n\t<inbound />\r\n</policies>", <policies><inbound/></policies>]
  refuses: [<policies><outbound/></policies>, <policies><inbound/></policies>]

- id: azurerm/api-policy-fragment
  kind: spelling
  types: azurerm_api_management_policy_fragment
  paths: value
  as: xml
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_policy_fragment_resource.go
  accepts: *policy
  refuses: *reordered

- id: azurerm/api-schemas
  kind: spelling
  types: [azurerm_api_management_api_schema, azurerm_api_management_global_schema]
  paths: [components, definitions, value]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_api_schema_resource.go
  accepts: ['{"a":1,"b":[1,2]}', '{ "b": [1, 2], "a": 1 }']
  refuses: ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']

- id: azurerm/api-operation-parts
  kind: set
  types: azurerm_api_management_api_operation
  paths:
    [response.representation.example, request.representation.example, '*.representation.form_parameter.example',
     '*.header.example', request.query_parameter.example, template_parameter.example]
  key: name
  note: API Management keeps examples in a map by their names.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/31925
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: azurerm/api-domains
  kind: echo
  types: azurerm_api_management
  paths: hostname_configuration
  child: azurerm_api_management_custom_domain
  link: {api_management_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_custom_domain.html.markdown
  accepts:
    pair: [[], [{proxy: [{host_name: api.example.com}]}]]
    given: {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_api_management_custom_domain, values: {api_management_id: main}}]
  refuses: {state: []}

- id: azurerm/api-definition-unread
  kind: blind-spot
  types: azurerm_api_management_api
  paths: import
  note: The definition is sent only when this block changes, and is never compared with the API's operations.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_api_resource.go
  accepts: [[{content_format: openapi}], []]
  refuses: {at: path}

- id: azurerm/named-secret-unread
  kind: blind-spot
  types: azurerm_api_management_named_value
  paths: value
  when: [{path: secret, is: [true]}]
  note: The provider does not read back a named value that is secret.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_named_value_resource.go
  accepts: {given: {secret: true}}
  refuses: {given: {secret: false}}

- id: azurerm/gateway-host-names
  kind: spelling
  types: [azurerm_api_management, azurerm_api_management_custom_domain]
  paths: [hostname_configuration.*.host_name, '*.host_name']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/apimanagement/schema.go
  accepts: [api.example.com, API.example.com]
  refuses: [api.example.com, api.example.org]

- id: azurerm/api-regions
  kind: set
  types: azurerm_api_management
  paths: additional_location
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/api_management.html.markdown
  accepts: [[{location: westeurope}, {location: northeurope}], [{location: northeurope}, {location: westeurope}]]
  refuses: [[{location: westeurope}, {location: northeurope}], [{location: westeurope}]]

- id: azurerm/api-host-names
  kind: set
  types: azurerm_api_management_custom_domain
  paths: [gateway, developer_portal, management, portal, scm]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10636
  accepts:
    - [{host_name: a.example.com}, {host_name: b.example.com}]
    - [{host_name: b.example.com}, {host_name: a.example.com}]
  refuses: [[{host_name: a.example.com}, {host_name: b.example.com}], [{host_name: a.example.com}]]

- id: azurerm/example-values
  kind: spelling
  types: azurerm_api_management_api_operation
  paths: [response.representation.example.value, request.representation.example.value]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/apimanagement/schemaz/api_management.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/diagnostic-sampling-unread
  kind: blind-spot
  types: azurerm_api_management_diagnostic
  paths: sampling_percentage
  versions: '>=3.0.0'
  note: When Azure returns no sampling settings, the provider keeps the percentage that it last saw.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/28240
  accepts: [20, 60]
  refuses: {at: verbosity}
