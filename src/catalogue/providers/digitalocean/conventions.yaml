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
