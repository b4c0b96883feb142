- id: azurerm/vault-permission-order
  kind: set
  types: [azurerm_key_vault, azurerm_key_vault_access_policy, azurerm_key_vault_key]
  paths: [access_policy, access_policy.*_permissions, '*_permissions', key_opts]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault_access_policy.html.markdown
  accepts: {type: azurerm_key_vault_access_policy, at: secret_permissions, pair: [[Get, List], [List, Get]]}
  refuses: {pair: [[Get, List], [List, Get, Set]]}

- id: azurerm/vault-permission-case
  kind: spelling
  types: [azurerm_key_vault, azurerm_key_vault_access_policy]
  paths: [access_policy.*_permissions, '*_permissions']
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/keyvault/access_policy_schema.go
  accepts: {type: azurerm_key_vault_access_policy, at: secret_permissions, pair: [[get], [Get]]}
  refuses: {pair: [[get], [Set]]}

- id: azurerm/vault-open-network
  kind: default
  types: azurerm_key_vault
  paths: network_acls
  value: [{default_action: Allow, bypass: AzureServices}]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2164
  accepts: [[], [{default_action: Allow, bypass: AzureServices, ip_rules: []}]]
  refuses: [[], [{default_action: Deny, bypass: AzureServices, ip_rules: []}]]

- id: azurerm/vault-retention
  kind: default
  types: azurerm_key_vault
  paths: soft_delete_retention_days
  value: 90
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown
  accepts: [null, 90]
  refuses: [null, 7]

- id: azurerm/certificate-lists
  kind: set
  types: azurerm_key_vault_certificate
  paths:
    [certificate_policy.x509_certificate_properties.key_usage,
     certificate_policy.x509_certificate_properties.extended_key_usage,
     certificate_policy.x509_certificate_properties.subject_alternative_names.*]
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/11592
  accepts: [[digitalSignature, keyEncipherment], [keyEncipherment, digitalSignature]]
  refuses: [[digitalSignature, keyEncipherment], [keyCertSign, digitalSignature]]

- id: azurerm/key-curve
  kind: synonyms
  types: azurerm_key_vault_key
  paths: curve
  groups: [[P-256K, SECP256K1]]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_key_resource.go
  accepts: [SECP256K1, P-256K]
  refuses: [SECP256K1, P-256]

- id: azurerm/vault-policies
  kind: echo
  types: azurerm_key_vault
  paths: access_policy
  child: azurerm_key_vault_access_policy
  link: {key_vault_id: id}
  member: {object_id: object_id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown
  accepts:
    pair: [[], [{object_id: a}]]
    given: &main {id: main, name: main, resource_group_name: shop}
    state: [{type: azurerm_key_vault_access_policy, values: {key_vault_id: main, object_id: a}}]
  refuses: {pair: [[], [{object_id: b}]]}

- id: azurerm/vault-contacts
  kind: echo
  types: azurerm_key_vault
  paths: contact
  child: azurerm_key_vault_certificate_contacts
  link: {key_vault_id: id}
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault_certificate_contacts.html.markdown
  accepts:
    pair: [[], [{email: ops@example.com}]]
    given: *main
    state: [{type: azurerm_key_vault_certificate_contacts, values: {key_vault_id: main}}]
  refuses: {state: []}

- id: azurerm/vault-dates-unread
  kind: blind-spot
  types: [azurerm_key_vault_secret, azurerm_key_vault_key]
  paths: [expiration_date, not_before_date]
  versions: <4.55.0
  fixedIn: 4.55.0
  note: When the date is removed outside Terraform, this provider keeps the old one in the state.
  source: https://github.com/hashicorp/terraform-provider-azurerm/pull/31192
  accepts: {pair: ['2031-01-01T00:00:00Z', ''], version: 4.54.0}
  refuses: {version: 4.55.0}

- id: azurerm/module-key-curve
  kind: synonyms
  types: azurerm_key_vault_managed_hardware_security_module_key
  paths: curve
  groups: [[P-256K, SECP256K1]]
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/managedhsm/key_vault_managed_hardware_security_module_key_resource.go
  accepts: [SECP256K1, P-256K]
  refuses: [SECP256K1, P-256]

- id: azurerm/vault-policies-kept
  kind: leftover
  types: azurerm_key_vault
  paths: access_policy
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault.html.markdown
  accepts: [[], [{object_id: a, secret_permissions: [Get]}]]
  refuses: {configured: [access_policy]}
