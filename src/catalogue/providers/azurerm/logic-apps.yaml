- id: azurerm/workflow-steps
  kind: spelling
  types: [azurerm_logic_app_action_custom, azurerm_logic_app_trigger_custom, azurerm_logic_app_trigger_http_request]
  paths: [body, schema]
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/logic/logic_app_action_custom_resource.go
  accepts: ['{"a":1,"b":[1,2]}', '{ "b": [1, 2], "a": 1 }']
  refuses: ['{"a":1,"b":[1,2]}', '{"a":1,"b":[2,1]}']

- id: azurerm/integration-documents
  kind: spelling
  types: [azurerm_logic_app_integration_account_agreement, azurerm_logic_app_integration_account_session]
  paths: content
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_integration_account_agreement_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/integration-metadata
  kind: spelling
  types:
    [azurerm_logic_app_integration_account_partner, azurerm_logic_app_integration_account_schema,
     azurerm_logic_app_integration_account_certificate]
  paths: metadata
  as: json
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_integration_account_partner_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: azurerm/http-action-body
  kind: spelling
  types: azurerm_logic_app_action_http
  paths: body
  as: json
  note: A JSON body is stored as part of the workflow, not as text.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_action_http_resource.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']
