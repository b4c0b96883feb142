- id: azurerm/chosen-zone
  kind: added
  types: azurerm_postgresql_flexible_server
  paths: [zone, high_availability.standby_availability_zone]
  pattern: ^[1-3]$
  note: Azure picks a zone when none is set, and unsetting it moves nothing.
  effect: The provider is reported to refuse this update.
  advice: Set the zone that Azure chose, or add it to ignore_changes.
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
  accepts: ['1', null]
  refuses: ['2', '1']

- id: azurerm/postgres-extensions
  kind: spelling
  types: azurerm_postgresql_flexible_server_configuration
  paths: value
  as: comma-set
  when: [{path: name, is: [azure.extensions]}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server_configuration.html.markdown
  accepts: {pair: ['CUBE,CITEXT', 'CITEXT,CUBE'], given: {name: azure.extensions}}
  refuses: {given: {name: search_path}}
