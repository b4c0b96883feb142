- id: digitalocean/cluster-status
  kind: churn
  types: [digitalocean_kubernetes_cluster, digitalocean_kubernetes_node_pool]
  paths:
    - status
    - kube_config
    - nodes
    - actual_node_count
    - node_pool.nodes
    - node_pool.actual_node_count
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/kubernetes.go
  accepts: {at: kube_config, pair: [a, b]}
  refuses: {at: version}

- id: digitalocean/pool-scaling
  kind: churn
  types: [digitalocean_kubernetes_node_pool, digitalocean_kubernetes_cluster]
  paths: [node_count, node_pool.node_count]
  when: [{path: ./auto_scale, is: [true]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/kubernetes.go
  accepts: {pair: [2, 3], given: {auto_scale: true}}
  refuses: {given: {auto_scale: false}}

- id: digitalocean/cluster-switches
  kind: client-side
  types: digitalocean_kubernetes_cluster
  paths: [registry_integration, destroy_all_associated_resources, kubeconfig_expire_seconds]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/kubernetes/resource_kubernetes_cluster.go
  accepts: [true, null]
  refuses: {at: auto_upgrade}

- id: digitalocean/cluster-firewall-crash
  kind: crash
  types: digitalocean_kubernetes_cluster
  versions: <2.48.1
  fixedIn: 2.48.1
  error: kubernetes\.flattenControlPlaneFirewallOpts\(
  note: The provider crashes on a cluster that has no control plane firewall.
  advice: Upgrade the provider to 2.48.1 or later.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/1316
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      kubernetes.flattenControlPlaneFirewallOpts(0x0)
    version: 2.48.0
  refuses: {version: 2.48.1}

- id: digitalocean/cluster-credentials-crash
  kind: crash
  types: digitalocean_kubernetes_cluster
  versions: <2.32.0
  fixedIn: 2.32.0
  error: \.flattenCredentials\(
  note: The provider crashes when it cannot fetch the cluster's credentials.
  advice: Upgrade the provider to 2.32.0 or later.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/1064
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      kubernetes.flattenCredentials(0x0)
    version: 2.31.0
  refuses: {version: 2.32.0}

- id: digitalocean/app-deployment-crash
  kind: crash
  types: digitalocean_app
  versions: <2.12.0
  fixedIn: 2.12.0
  error: \.resourceDigitalOceanAppRead\(
  note: The provider crashes on an app that has no active deployment.
  advice: Upgrade the provider to 2.12.0 or later.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/pull/678
  accepts:
    error: |-
      panic: runtime error: invalid memory address or nil pointer dereference
      digitalocean.resourceDigitalOceanAppRead(0x0)
    version: 2.11.1
  refuses: {version: 2.12.0}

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

- id: digitalocean/bucket-acl-unread
  kind: blind-spot
  types: digitalocean_spaces_bucket
  paths: [acl, cors_rule]
  versions: '>=2.0.0'
  note: The provider never reads this back, so a bucket can be opened unseen.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [private, private]
  refuses: {at: name, pair: [a, a]}

- id: digitalocean/bucket-settings
  kind: client-side
  types: digitalocean_spaces_bucket
  paths: [acl, cors_rule, force_destroy]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [private, null]
  refuses: {at: name}

- id: digitalocean/bucket-region
  kind: default
  types: digitalocean_spaces_bucket
  paths: region
  value: nyc3
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [nyc3, null]
  refuses: [ams3, null]

- id: digitalocean/certificate-status
  kind: churn
  types: digitalocean_certificate
  paths: [uuid, state, not_after, sha1_fingerprint]
  when: [{path: type, is: [lets_encrypt]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/certificate/resource_certificate.go
  accepts: {pair: [a, b], given: {type: lets_encrypt}}
  refuses: {given: {type: custom}}

- id: digitalocean/certificate-material
  kind: client-side
  types: digitalocean_certificate
  paths: [private_key, leaf_certificate, certificate_chain]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/certificate/resource_certificate.go
  accepts: [a, null]
  refuses: {at: name}

- id: digitalocean/app-deployment
  kind: churn
  types: digitalocean_app
  paths: [active_deployment_id, live_url, live_domain, default_ingress]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/app/resource_app.go
  accepts: [a, b]
  refuses: {at: project_id}

- id: digitalocean/app-variables-order
  kind: set
  types: digitalocean_app
  paths:
    - spec.env
    - spec.service.env
    - spec.worker.env
    - spec.job.env
    - spec.static_site.env
    - spec.function.env
  key: key
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/app/app_spec.go
  accepts: [[{key: a}, {key: b}], [{key: b}, {key: a}]]
  refuses: [[{key: a}, {key: b}], [{key: b}, {key: c}]]

- id: digitalocean/app-variable-type
  kind: default
  types: digitalocean_app
  paths:
    - spec.env.type
    - spec.service.env.type
    - spec.worker.env.type
    - spec.job.env.type
    - spec.static_site.env.type
    - spec.function.env.type
  value: GENERAL
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/514
  accepts: ['', GENERAL]
  refuses: ['', SECRET]

- id: digitalocean/holds-data
  kind: holds-data
  types:
    - digitalocean_kubernetes_cluster
    - digitalocean_volume
    - digitalocean_volume_snapshot
    - digitalocean_droplet_snapshot
    - digitalocean_database_cluster
    - digitalocean_database_db
    - digitalocean_database_kafka_topic
    - digitalocean_spaces_bucket
    - digitalocean_container_registry
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/volume.md
  accepts: {}
  refuses: {type: digitalocean_firewall}

- id: digitalocean/record-import
  kind: import-id
  types: digitalocean_record
  template: '{domain},{id}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/record.md
  accepts: {given: {domain: a, id: b}}
  refuses: {type: digitalocean_droplet}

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

- id: digitalocean/bucket-import
  kind: import-id
  types: digitalocean_spaces_bucket
  template: '{region},{name}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/spaces_bucket.md
  accepts: {given: {region: a, name: b}}
  refuses: {type: digitalocean_droplet}

- id: digitalocean/bucket-child-import
  kind: import-id
  types: [digitalocean_spaces_bucket_policy, digitalocean_spaces_bucket_cors_configuration]
  template: '{region},{bucket}'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/spaces_bucket_policy.md
  accepts: {given: {region: a, bucket: b}}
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
