- id: digitalocean/slug-case
  kind: spelling
  types: digitalocean_*
  paths: [region, size]
  as: case
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go
  accepts: {type: digitalocean_droplet, pair: [nyc3, NYC3]}
  refuses: {pair: [nyc3, NYC1]}

- id: digitalocean/tags-order
  kind: set
  types:
    - digitalocean_droplet
    - digitalocean_volume
    - digitalocean_firewall
    - digitalocean_database_cluster
    - digitalocean_database_replica
    - digitalocean_kubernetes_cluster
    - digitalocean_kubernetes_node_pool
  paths: tags
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/tag/tags.go
  accepts: {type: digitalocean_droplet, pair: [[a, b], [b, a]]}
  refuses: {pair: [[a, b], [b, c]]}

- id: digitalocean/firewall-guard
  kind: guard
  types:
    - digitalocean_firewall
    - digitalocean_database_firewall
    - digitalocean_loadbalancer
    - digitalocean_kubernetes_cluster
    - digitalocean_spaces_bucket
  paths: [inbound_rule, outbound_rule, rule, firewall, control_plane_firewall, acl]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/firewall.md
  accepts: [[{port_range: '443'}], [{port_range: '22'}]]
  refuses: {at: name, pair: [a, b]}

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

- id: digitalocean/more-sets
  kind: set
  types:
    [digitalocean_certificate, digitalocean_project, digitalocean_project_resources, digitalocean_monitor_alert,
     digitalocean_kubernetes_node_pool, digitalocean_kubernetes_cluster, digitalocean_vpc_peering, digitalocean_app]
  paths: [domains, resources, entities, taint, node_pool.taint, vpc_ids, spec.features, spec.service.internal_ports]
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/monitoring/resource_monitor_alert.go
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]
