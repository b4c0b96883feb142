- id: digitalocean/project-resources
  kind: echo
  types: digitalocean_project
  paths: resources
  child: digitalocean_project_resources
  link: {project: id}
  member: resources
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/project_resources.md
  accepts:
    pair: [[], [do:droplet:1]]
    given: {id: p}
    state:
      - {type: digitalocean_project_resources, values: {project: p, resources: [do:droplet:1]}}
  refuses: {pair: [[], [do:droplet:2]]}

- id: digitalocean/project-environment
  kind: spelling
  types: digitalocean_project
  paths: environment
  as: case
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/project/resource_project.go
  accepts: [Production, production]
  refuses: [Production, staging]

- id: digitalocean/tag-counts
  kind: churn
  types: digitalocean_tag
  paths: '*_count'
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/tag/resource_tag.go
  accepts: {at: droplets_count, pair: [1, 2]}
  refuses: {at: name, pair: [a, b]}

# Its resources move to the default project.
- id: digitalocean/no-store
  kind: holds-data
  types: digitalocean_project
  value: false
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/project.md
  accepts: {}
  refuses: {type: digitalocean_domain}
