- id: digitalocean/record-full-name
  kind: rewrite
  types: digitalocean_record
  paths: name
  pattern: ^([^@]*[^.@])$
  to: $1.{domain}.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [www, www.example.com.], given: {domain: example.com}}
  refuses: {pair: [www, www.example.org.]}

- id: digitalocean/record-apex-name
  kind: rewrite
  types: digitalocean_record
  paths: name
  pattern: ^@$
  to: '{domain}.'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: ['@', example.com.], given: {domain: example.com}}
  refuses: {pair: ['@', www.example.com.]}

- id: digitalocean/record-relative-target
  kind: rewrite
  types: digitalocean_record
  paths: value
  pattern: ^([\w-]+)$
  to: $1.{domain}.
  when: [{path: type, is: [CNAME, MX, NS, SRV]}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
  accepts: {pair: [web.example.com., web], given: {domain: example.com, type: CNAME}}
  refuses: {given: {domain: example.com, type: TXT}}

- id: digitalocean/custom-certificate-domains
  kind: discarded
  types: digitalocean_certificate
  paths: domains
  when: [{path: type, is: [custom]}]
  note: The names of a custom certificate are read from the certificate.
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/certificate/resource_certificate.go
  accepts: {pair: [[example.com], []], given: {type: custom}}
  refuses: {given: {type: lets_encrypt}}

- id: digitalocean/mysql-authentication
  kind: default
  types: digitalocean_database_user
  paths: mysql_auth_plugin
  value: caching_sha2_password
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_user.go
  accepts: [caching_sha2_password, '']
  refuses: [mysql_native_password, '']

- id: digitalocean/app-variable-scope
  kind: default
  types: digitalocean_app
  paths:
    [spec.env.scope, spec.service.env.scope, spec.worker.env.scope, spec.job.env.scope, spec.static_site.env.scope,
     spec.function.env.scope]
  value: RUN_AND_BUILD_TIME
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/app/app_spec.go
  accepts: [RUN_AND_BUILD_TIME, '']
  refuses: [RUN_TIME, '']

- id: digitalocean/balancer-algorithm
  kind: default
  types: digitalocean_loadbalancer
  paths: algorithm
  value: round_robin
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: [round_robin, '']
  refuses: [least_connections, '']

- id: digitalocean/balancer-not-sticky
  kind: default
  types: digitalocean_loadbalancer
  paths: sticky_sessions
  value: [{type: none}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/loadbalancer/resource_loadbalancer.go
  accepts: [[{type: none}], []]
  refuses: [[{type: cookies}], []]

- id: digitalocean/bucket-unversioned
  kind: default
  types: digitalocean_spaces_bucket
  paths: versioning
  value: [{enabled: false}]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: digitalocean/read-concern-case
  kind: spelling
  types: digitalocean_database_mongodb_config
  paths: default_read_concern
  as: case
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_mongodb_config.go
  accepts: [majority, MAJORITY]
  refuses: [majority, local]

- id: digitalocean/more-sets
  kind: set
  types:
    [digitalocean_certificate, digitalocean_project, digitalocean_project_resources, digitalocean_monitor_alert,
     digitalocean_kubernetes_node_pool, digitalocean_kubernetes_cluster, digitalocean_vpc_peering, digitalocean_app]
  paths: [domains, resources, entities, taint, node_pool.taint, vpc_ids, spec.features, spec.service.internal_ports]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/monitoring/resource_monitor_alert.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
