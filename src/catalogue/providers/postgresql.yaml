# Databases

- id: postgresql/encoding-punctuation
  kind: rewrite
  types: postgresql_database
  paths: encoding
  pattern: '[-_]'
  to: ''
  advice: Write the encoding as the server prints it, such as `UTF8`.
  source: https://github.com/postgres/postgres/blob/master/src/common/encnames.c
  accepts: [UTF8, UTF-8]
  refuses: [UTF8, SQL_ASCII]

- id: postgresql/encoding-case
  kind: spelling
  types: postgresql_database
  paths: encoding
  as: case
  advice: Write the encoding as the server prints it, such as `UTF8`.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
  accepts: [UTF8, utf8]
  refuses: [LATIN1, latin2]

- id: postgresql/encoding-aliases
  kind: synonyms
  types: postgresql_database
  paths: encoding
  groups:
    - [UTF8, UNICODE]
    - [LATIN1, ISO88591]
    - [LATIN2, ISO88592]
    - [LATIN9, ISO885915]
    - [WIN1250, WINDOWS1250]
    - [WIN1251, WINDOWS1251]
    - [WIN1252, WINDOWS1252]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
  accepts: [LATIN1, iso-8859-1]
  refuses: [LATIN1, iso-8859-15]

- id: postgresql/posix-locale
  kind: synonyms
  types: postgresql_database
  paths: [lc_collate, lc_ctype]
  groups: [[C, POSIX]]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
  accepts: [C, POSIX]
  refuses: [C, C.UTF-8]

- id: postgresql/data
  kind: holds-data
  types: [postgresql_database, postgresql_schema, postgresql_replication_slot]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
  accepts: {}
  refuses: { type: postgresql_grant }

- id: postgresql/client-side
  kind: client-side
  types:
    - postgresql_database
    - postgresql_extension
    - postgresql_function
    - postgresql_publication
    - postgresql_role
    - postgresql_schema
    - postgresql_server
    - postgresql_subscription
  paths:
    - template
    - alter_object_ownership
    - create_cascade
    - drop_cascade
    - if_not_exists
    - create_slot
    - password
    - encrypted_password
    - skip_drop_role
    - skip_reassign_owned
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
  accepts: [template0, template1]
  refuses: { at: owner }

# Roles

- id: postgresql/expiry
  kind: spelling
  types: postgresql_role
  paths: valid_until
  as: instant
  advice: Write the time as the server prints it, such as `2031-03-01 00:00:00+00`.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
  accepts: ['2031-03-01 00:00:00+00', '2031-03-01T00:00:00Z']
  refuses: ['2031-03-01 00:00:00+00', '2031-03-01T00:00:00-05:00']

# The server reads a time without a zone in the same zone in which it prints one.
- id: postgresql/expiry-local
  kind: rewrite
  types: postgresql_role
  paths: valid_until
  when: [{ path: valid_until, side: after, matches: '^[\d-]{10}( [\d:]{8})?$' }]
  pattern: '^([\d-]{10})(?: 00:00:00|( [\d:]{8}))(?:[+-]\d\d(?::\d\d)?)?$'
  to: $1$2
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
  accepts: ['2031-03-01 00:00:00+00', '2031-03-01']
  refuses: ['2031-03-01 10:00:00+00', '2031-03-01']

- id: postgresql/expiry-never
  kind: synonyms
  types: postgresql_role
  paths: valid_until
  groups: [[infinity, Infinity, INFINITY, '']]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
  accepts: [infinity, Infinity]
  refuses: [infinity, -infinity]

- id: postgresql/search-path-order
  kind: ordered
  types: postgresql_role
  paths: search_path
  note: The first schema that holds a name wins.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
  accepts: [[reports, public], [public, reports]]
  refuses: { at: roles }

- id: postgresql/memberships
  kind: echo
  types: postgresql_role
  paths: roles
  child: postgresql_grant_role
  link: { role: name }
  member: grant_role
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
  accepts:
    pair: [[], [readers]]
    given: { name: app }
    state: [{ type: postgresql_grant_role, values: { role: app, grant_role: readers } }]
  refuses: { pair: [[], [writers]] }

- id: postgresql/access
  kind: guard
  types: [postgresql_role, postgresql_database, postgresql_schema, postgresql_function]
  paths:
    - superuser
    - login
    - create_role
    - create_database
    - replication
    - bypass_row_level_security
    - inherit
    - assume_role
    - valid_until
    - owner
    - allow_connections
    - security_definer
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
  accepts: [false, true]
  refuses: { at: statement_timeout, pair: [1, 2] }

# Privileges

- id: postgresql/all-on-schema
  kind: synonyms
  types: [postgresql_grant, postgresql_default_privileges]
  paths: privileges
  when: [{ path: object_type, is: [schema] }]
  groups: [[[ALL], [CREATE, USAGE]]]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
  accepts: { pair: [[CREATE, USAGE], [ALL]], given: { object_type: schema } }
  refuses: [[USAGE], [ALL]]

- id: postgresql/all-on-database
  kind: synonyms
  types: [postgresql_grant, postgresql_default_privileges]
  paths: privileges
  when: [{ path: object_type, is: [database] }]
  groups: [[[ALL], [CONNECT, CREATE, TEMPORARY]]]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
  accepts: { pair: [[CONNECT, CREATE, TEMPORARY], [ALL]], given: { object_type: database } }
  refuses: [[CONNECT, TEMPORARY], [ALL]]

# Without MAINTAIN it is all only before PostgreSQL 17, and a plan does not show the server's version.
- id: postgresql/all-on-table
  kind: synonyms
  types: [postgresql_grant, postgresql_default_privileges]
  paths: privileges
  when: [{ path: object_type, is: [table] }]
  groups: [[[ALL], [DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE]]]
  effect: Applying grants it again, also on objects that were created since.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
  accepts: { pair: [[DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE], [ALL]], given: { object_type: table } }
  refuses: [[DELETE, INSERT, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE], [ALL]]

- id: postgresql/all-on-sequence
  kind: synonyms
  types: [postgresql_grant, postgresql_default_privileges]
  paths: privileges
  when: [{ path: object_type, is: [sequence] }]
  groups: [[[ALL], [SELECT, UPDATE, USAGE]]]
  effect: Applying grants it again, also on objects that were created since.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
  accepts: { pair: [[SELECT, UPDATE, USAGE], [ALL]], given: { object_type: sequence } }
  refuses: [[SELECT, USAGE], [ALL]]

- id: postgresql/all-on-routine
  kind: synonyms
  types: [postgresql_grant, postgresql_default_privileges]
  paths: privileges
  when: [{ path: object_type, is: [function, procedure, routine] }]
  groups: [[[ALL], [EXECUTE]]]
  effect: Applying grants it again, also on objects that were created since.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
  accepts: { pair: [[EXECUTE], [ALL]], given: { object_type: function } }
  refuses: [[], [ALL]]

- id: postgresql/all-on-usable
  kind: synonyms
  types: [postgresql_grant, postgresql_default_privileges]
  paths: privileges
  when: [{ path: object_type, is: [type, foreign_data_wrapper, foreign_server] }]
  groups: [[[ALL], [USAGE]]]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
  accepts: { pair: [[USAGE], [ALL]], given: { object_type: type } }
  refuses: { given: { object_type: schema } }

- id: postgresql/grant-option-unread
  kind: blind-spot
  types: postgresql_grant
  paths: with_grant_option
  when: [{ path: with_grant_option, is: [true] }]
  note: The provider reads the privileges back, but not the right to pass them on.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_grant.go
  accepts: [true, false]
  refuses: [false, true]

# Functions

- id: postgresql/function-types
  kind: spelling
  types: postgresql_function
  paths: [arg.type, returns]
  as: postgres-type
  advice: Write the type as the server prints it, such as `integer` or `character varying`.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_function.go
  accepts: [integer, int]
  refuses: [integer, bigint]

- id: postgresql/function-keywords
  kind: spelling
  types: postgresql_function
  paths: [language, arg.mode]
  as: case
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_function.go
  accepts: [sql, SQL]
  refuses: [sql, plpgsql]

- id: postgresql/argument-name
  kind: spelling
  types: postgresql_function
  paths: arg.name
  when: [{ path: ./name, matches: '^\w+$' }]
  as: case
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_function.go
  accepts: [userid, userId]
  refuses: ['"userid"', '"userId"']

- id: postgresql/argument-mode
  kind: default
  types: postgresql_function
  paths: arg.mode
  value: IN
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_function.go
  accepts: [IN, null]
  refuses: [OUT, null]

- id: postgresql/argument-text-default
  kind: rewrite
  types: postgresql_function
  paths: arg.default
  pattern: "^('[^']*')::text$"
  to: $1
  when: [{ path: ./type, is: [text] }]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/model_pg_function.go
  accepts: { pair: ["'a'::text", "'a'"], given: { arg: [{ type: text }] } }
  refuses: ["'a'::text", "'A'"]

- id: postgresql/function-name-quoted
  kind: rewrite
  types: postgresql_function
  paths: [name, schema]
  pattern: '^"([^"]+)"$'
  to: $1
  note: The provider reads a name back with the quotes that the server prints around it.
  when: [{path: name, side: after, matches: '^[^"]*$'}, {path: schema, side: after, matches: '^[^"]*$'}]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/model_pg_function.go
  accepts: {pair: ['"Score"', Score], given: {schema: public}}
  refuses: [Score, '"Score"']

- id: postgresql/unnamed-argument
  kind: lost
  types: postgresql_function
  paths: arg.type
  when: [{ path: ./name, empty: true }]
  note: The provider cannot read back the type of an argument that has no name.
  advice: Give the argument a name.
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/model_pg_function.go
  accepts: { pair: ['', integer], given: { arg: [{ name: '' }] } }
  refuses: [bigint, integer]

# Replication and foreign servers

- id: postgresql/publication-order
  kind: set
  types: postgresql_publication
  paths: [tables, publish_param]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/pull/219
  accepts: { at: publish_param, pair: [[insert, update], [update, insert]] }
  refuses: [[insert, update], [delete, insert]]

- id: postgresql/options
  kind: verbatim
  types: [postgresql_server, postgresql_user_mapping]
  paths: options
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_server.go
  accepts: { at: options.connect_timeout, pair: [1m, 60s] }
  refuses: { at: connect_timeout }

- id: postgresql/mapping-password
  kind: secret
  types: postgresql_user_mapping
  paths: [options.*password, options.*secret*]
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_user_mapping.go
  accepts: { at: options.password }
  refuses: { at: options.user }

- id: postgresql/no-store
  kind: holds-data
  types: postgresql_subscription
  value: false
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_subscription.go
  accepts: {}
  refuses: {type: postgresql_database}
