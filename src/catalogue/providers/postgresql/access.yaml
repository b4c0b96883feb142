- id: postgresql/privileges
  kind: grant
  types: [postgresql_grant, postgresql_default_privileges]
  who: role
  roles: [privileges, with_grant_option]
  on: database+schema+object_type+objects
  highest: ALL
  source: https://registry.terraform.io/providers/cyrilgdn/postgresql/latest/docs/resources/postgresql_grant
  accepts: {at: privileges, pair: [[SELECT], [SELECT, DELETE]], given: {role: app, database: shop}}
  refuses: {pair: [[SELECT, DELETE], [SELECT]]}

- id: postgresql/role-membership
  kind: grant
  types: [postgresql_grant_role, postgresql_role]
  who: [role, name]
  groups: [grant_role, roles]
  source: https://registry.terraform.io/providers/cyrilgdn/postgresql/latest/docs/resources/postgresql_grant_role
  accepts: {at: grant_role, pair: [null, a], given: {role: app}}
  refuses: {pair: [a, null]}

- id: postgresql/role-attributes
  kind: grant
  types: postgresql_role
  who: name
  highest: superuser
  roles: [superuser, create_role, create_database, replication, bypass_row_level_security]
  source: https://registry.terraform.io/providers/cyrilgdn/postgresql/latest/docs/resources/postgresql_role
  accepts: {at: superuser, pair: [false, true], given: {name: app}}
  refuses: {pair: [true, false]}
