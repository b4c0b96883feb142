- id: digitalocean/database-minor-version
  kind: rewrite
  types: digitalocean_database_cluster
  paths: version
  when: [{path: engine, is: [pg]}, {path: version, side: after, matches: '^\d+$'}]
  pattern: ^(\d\d)\.\d+$
  to: $1
  note: Only the major version of PostgreSQL can be chosen.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/948
  accepts: {pair: ['14.5', '14'], given: {engine: pg}}
  refuses: ['14', '14.5']

- id: digitalocean/database-cache-version-hidden
  kind: suppressed
  types: digitalocean_database_cluster
  paths: [version, engine]
  versions: '>=2.22.2'
  when: [{path: engine, is: [redis, valkey]}]
  note: DigitalOcean upgrades caches itself, and the provider plans no way back.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/873
  accepts: {pair: ['6', '7'], given: {engine: redis}}
  refuses: {given: {engine: pg}}

- id: digitalocean/database-maintenance-hour
  kind: rewrite
  types: digitalocean_database_cluster
  paths: maintenance_window.hour
  pattern: ^(\d\d:\d\d):00$
  to: $1
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_cluster.go
  accepts: [02:00:00, 02:00]
  refuses: [02:00:00, 02:30]

- id: digitalocean/database-restore
  kind: client-side
  types: digitalocean_database_cluster
  paths: backup_restore
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_cluster.go
  accepts: [[{database_name: a}], []]
  refuses: {at: name, pair: [a, null]}

- id: digitalocean/database-rules-order
  kind: set
  types: digitalocean_database_firewall
  paths: rule
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_firewall.go
  accepts: [[{value: a}, {value: b}], [{value: b}, {value: a}]]
  refuses: [[{value: a}, {value: b}], [{value: b}, {value: c}]]

- id: digitalocean/database-rule-ids
  kind: computed
  types: digitalocean_database_firewall
  paths: [rule.uuid, rule.created_at]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_firewall.go
  accepts: [a, b]
  refuses: {at: rule.value}

- id: digitalocean/database-rule-status
  kind: churn
  types: digitalocean_database_firewall
  paths: [rule.uuid, rule.created_at]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_firewall.go
  accepts: [a, b]
  refuses: {at: rule.value}

- id: digitalocean/database-child-import
  kind: import-id
  types:
    - digitalocean_database_db
    - digitalocean_database_user
    - digitalocean_database_replica
    - digitalocean_database_connection_pool
  template: '{cluster_id},{name}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/database_db.md
  accepts: {given: {cluster_id: a, name: b}}
  refuses: {type: digitalocean_droplet}

- id: digitalocean/mysql-version-lost
  kind: lost
  types: digitalocean_database_cluster
  paths: version
  versions: <1.15.0
  when: [{path: engine, is: [mysql, redis]}]
  note: The API of that time returned no version for this engine.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/287
  accepts: {given: {engine: mysql}, pair: ['', '8']}
  refuses: {pair: ['5', '8']}

- id: digitalocean/mysql-authentication
  kind: default
  types: digitalocean_database_user
  paths: mysql_auth_plugin
  value: caching_sha2_password
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_user.go
  accepts: [caching_sha2_password, '']
  refuses: [mysql_native_password, '']

- id: digitalocean/read-concern-case
  kind: spelling
  types: digitalocean_database_mongodb_config
  paths: default_read_concern
  as: case
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_mongodb_config.go
  accepts: [majority, MAJORITY]
  refuses: [majority, local]
