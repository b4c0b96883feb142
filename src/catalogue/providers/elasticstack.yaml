- id: elasticstack/role-id
  kind: recomputed
  types: elasticstack_elasticsearch_security_role
  paths: id
  versions: '>=0.13.0'
  fixedIn: 0.14.4
  source: https://github.com/elastic/terraform-provider-elasticstack/pull/2160
  accepts: {}
  refuses: {version: 0.14.4}
