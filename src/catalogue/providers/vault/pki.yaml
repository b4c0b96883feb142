- id: vault/pki-keystore-defaults
  kind: discarded
  types:
    - vault_pki_secret_backend_root_cert
    - vault_pki_secret_backend_cert
    - vault_pki_secret_backend_root_sign_intermediate
    - vault_pki_secret_backend_sign
  paths: [pkcs12_encoder, pkcs12_password, jks_password, jks_private_key_alias]
  versions: 5.10.0
  fixedIn: 5.10.1
  when: [{ path: format, is: [pem, der, pem_bundle] }]
  note: Version 5.10.0 gives defaults to settings that only a keystore format uses.
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2941
  accepts: { pair: [null, modern2026], given: { format: pem } }
  refuses: { given: { format: pkcs12_bundle } }

- id: vault/pki-role-lists
  kind: set
  types: vault_pki_secret_backend_role
  paths: [allowed_domains, allowed_*_sans, allowed_serial_numbers, key_usage, ext_key_usage, cn_validations]
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_pki_secret_backend_role.go
  accepts: [[a.example, b.example], [b.example, a.example]]
  refuses: { at: ou }

- id: vault/pki-role-keywords
  kind: spelling
  types: vault_pki_secret_backend_role
  paths: [cn_validations, key_usage, ext_key_usage]
  as: case
  source: https://github.com/hashicorp/vault/blob/main/builtin/logical/pki/path_roles.go
  accepts: [[hostname], [Hostname]]
  refuses: [[hostname], [Disabled]]

- id: vault/pki-role-curve
  kind: synonyms
  types: vault_pki_secret_backend_role
  paths: key_bits
  when: [{ path: key_type, is: [ec] }]
  groups: [[256, 0]]
  source: https://github.com/hashicorp/vault/blob/main/builtin/logical/pki/path_roles.go
  accepts: { pair: [256, 0], given: { key_type: ec } }
  refuses: [384, 0]

- id: vault/pki-role-modulus
  kind: synonyms
  types: vault_pki_secret_backend_role
  paths: key_bits
  when: [{ path: key_type, is: [rsa] }]
  groups: [[2048, 0]]
  source: https://github.com/hashicorp/vault/blob/main/builtin/logical/pki/path_roles.go
  accepts: { pair: [2048, 0], given: { key_type: rsa } }
  refuses: [4096, 0]
