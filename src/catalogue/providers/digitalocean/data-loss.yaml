# Its resources move to the default project.
- id: digitalocean/no-store
  kind: holds-data
  types: digitalocean_project
  value: false
  source: https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/resources/project.md
  accepts: {}
  refuses: {type: digitalocean_domain}
