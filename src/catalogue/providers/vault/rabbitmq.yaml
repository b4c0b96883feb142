- id: vault/rabbitmq-hosts
  kind: set
  types: vault_rabbitmq_secret_backend_role
  paths: [vhost, vhost_topic]
  key: host
  fixedIn: 5.9.0
  source: https://github.com/hashicorp/terraform-provider-vault/pull/2872
  accepts: [[{ host: a }, { host: b }], [{ host: b }, { host: a }]]
  refuses: [[{ host: a }, { host: b }], [{ host: b }, { host: c }]]
