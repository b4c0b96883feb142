- id: vault/connection-password
  kind: secret
  types: [vault_database_secret_backend_connection, vault_database_secrets_mount]
  paths: '*.connection_url'
  when: [{ path: ./connection_url, matches: '^(?!.*\{\{password\}\})' }]
  source: https://github.com/hashicorp/terraform-provider-vault/issues/51
  accepts: { at: mysql.connection_url, pair: ['app:a@tcp(db)/', 'app:b@tcp(db)/'] }
  refuses: ['{{username}}:{{password}}@tcp(a)/', '{{username}}:{{password}}@tcp(b)/']

- id: vault/database-statements
  kind: spelling
  types: [vault_database_secret_backend_role, vault_database_secret_backend_static_role]
  paths: '*_statements'
  as: trim
  advice: Wrap each statement in `trimspace`.
  advisedForm: trimmed
  source: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_database_secret_backend_role.go
  accepts: [[DROP ROLE a;], ["DROP ROLE a;\n"]]
  refuses: [["PASSWORD 'a b'"], ["PASSWORD 'a  b'"]]
