- id: azuread/secret-name-lost
  kind: lost
  types: [azuread_application_password, azuread_service_principal_password]
  paths: display_name
  versions: '>=3.0.0'
  note: An older secret keeps its name in customKeyIdentifier, which version 3 no longer reads.
  advice: Add display_name to ignore_changes, unless you want a new secret.
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1502
  accepts: ['', pipeline]
  refuses: [reports, pipeline]
