- id: vault/ssh-ca-key-type
  kind: default
  types: vault_ssh_secret_backend_ca
  paths: key_type
  when: [{ path: public_key, side: before, matches: '^ssh-rsa ' }]
  value: ssh-rsa
  fixedIn: 4.4.0
  source: https://github.com/hashicorp/terraform-provider-vault/issues/2281
  accepts: { pair: [null, ssh-rsa], given: { public_key: ssh-rsa AAAA } }
  refuses: { given: { public_key: ssh-ed25519 AAAA } }

- id: vault/ssh-ca-after-import
  kind: lost
  types: vault_ssh_secret_backend_ca
  paths: generate_signing_key
  when: [{ path: private_key, side: before, empty: true }]
  note: An import cannot tell that Vault generated the key.
  advice: Add `generate_signing_key` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-vault/pull/984
  accepts: [null, true]
  refuses: { given: { private_key: key } }

- id: vault/ssh-ca-role-ranges
  kind: discarded
  types: vault_ssh_secret_backend_role
  paths: cidr_list
  when: [{ path: key_type, is: [ca] }]
  note: Vault keeps `cidr_list` only for one-time passwords, so it restricts no certificate.
  source: https://github.com/hashicorp/vault/blob/03e52104752dedff8467889613dd88e5707a8276/builtin/logical/ssh/path_roles.go
  accepts: { pair: ['', 10.0.0.0/8], given: { key_type: ca } }
  refuses: { given: { key_type: otp } }
