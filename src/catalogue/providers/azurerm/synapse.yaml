- id: azurerm/synapse-role-names
  kind: synonyms
  types: azurerm_synapse_role_assignment
  paths: role_name
  groups:
    [['Synapse Administrator', 'Workspace Admin'], ['Apache Spark Administrator', 'Apache Spark Admin'],
     ['Synapse SQL Administrator', 'Sql Admin']]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/synapse/synapse_role_assignment_resource.go
  accepts: ['Synapse Administrator', 'Workspace Admin']
  refuses: ['Synapse Administrator', 'Sql Admin']
