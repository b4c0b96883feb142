- id: aws/queue-broker-logs-off
  kind: default
  types: aws_mq_broker
  paths: logs
  value: [{general: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/mq/broker.go
  accepts: [[{general: false}], []]
  refuses: [[{general: true}], []]

- id: aws/queue-broker-audit-off
  kind: default
  types: aws_mq_broker
  paths: logs.audit
  value: 'false'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/mq/broker.go
  accepts: ['false', null]
  refuses: ['true', null]

- id: aws/queue-broker-key
  kind: default
  types: aws_mq_broker
  paths: encryption_options
  value: [{use_aws_owned_key: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/mq_broker.html.markdown
  accepts: [[{use_aws_owned_key: true}], []]
  refuses: [[{use_aws_owned_key: false}], []]

- id: aws/broker-configuration
  kind: spelling
  types: aws_mq_configuration
  paths: data
  as: xml
  advice: If the provider is older than 4.50.0, upgrade it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/28837
  accepts: [<broker a="1" b="2"/>, <broker b="2" a="1"></broker>]
  refuses: [<broker a="1" b="2"/>, <broker a="1" b="3"/>]

- id: aws/mq-broker-client-side
  kind: client-side
  types: aws_mq_broker
  paths: user.password
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/mq/broker.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/rabbitmq-users-unread
  kind: blind-spot
  types: aws_mq_broker
  paths: user
  versions: '>=3.32.0'
  when: [{path: engine_type, matches: '^[Rr][Aa][Bb]{2}'}]
  note: Amazon MQ does not return the users of a RabbitMQ broker.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/mq_broker.html.markdown
  accepts: {pair: [[{username: app}], [{username: app}]], given: {engine_type: RabbitMQ}}
  refuses: {at: tags}
