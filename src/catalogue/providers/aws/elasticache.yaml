- id: aws/elasticache-replication-group-churn
  kind: churn
  types: [aws_elasticache_replication_group, aws_elasticache_cluster]
  paths: [engine_version_actual, cache_nodes, member_clusters]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/replication_group.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/cache-version-in-use
  kind: resolved
  types: [aws_elasticache_replication_group, aws_elasticache_cluster]
  paths: engine_version
  actual: engine_version_actual
  advice: Upgrade the provider, or keep the version as the state spells it.
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33954
  accepts: {pair: [6.x, '6.2'], given: {engine_version_actual: 6.2.6}}
  refuses: {given: {engine_version_actual: 6.0.5}}

- id: aws/cache-names
  kind: spelling
  types:
    [aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_user, aws_elasticache_user_group]
  paths:
    [cluster_id, replication_group_id, user_id, user_group_id, user_ids, user_group_ids, subnet_group_name,
     parameter_group_name]
  as: case
  note: ElastiCache stores this name in lower case.
  advice: Write it in lower case.
  advisedForm: lower-case
  source: https://github.com/boto/botocore/blob/develop/botocore/data/elasticache/2015-02-02/service-2.json
  accepts: [carts, Carts]
  refuses: [carts, quotes]

- id: aws/redis-port
  kind: default
  types: aws_elasticache_replication_group
  paths: port
  value: 6379
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/replication_group.go
  accepts: [6379, null]
  refuses: [6380, null]

- id: aws/cache-topic-removal-unread
  kind: blind-spot
  types: aws_elasticache_cluster
  paths: notification_topic_arn
  versions: '>=3.0.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/elasticache/cluster.go
  accepts: {pair: [topic, topic]}
  refuses: {at: tags}

- id: aws/redis-node-port
  kind: default
  types: aws_elasticache_cluster
  paths: port
  value: 6379
  when: [{path: engine, is: [redis]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/cluster.go
  accepts: {pair: [6379, null], given: {engine: redis}}
  refuses: {pair: [6380, null]}

- id: aws/memcached-port
  kind: default
  types: aws_elasticache_cluster
  paths: port
  value: 11211
  when: [{path: engine, is: [memcached]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticache/cluster.go
  accepts: {pair: [11211, null], given: {engine: memcached}}
  refuses: {pair: [11212, null]}

- id: aws/cache-group-users
  kind: echo
  types: aws_elasticache_user_group
  paths: user_ids
  child: aws_elasticache_user_group_association
  link: {user_group_id: user_group_id}
  member: user_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/elasticache_user_group_association.html.markdown
  accepts:
    pair: [[], [app]]
    given: {user_group_id: main}
    state: [{type: aws_elasticache_user_group_association, values: {user_group_id: main, user_id: app}}]
  refuses: {pair: [[], [other]]}

- id: aws/elasticache-replication-group-client-side
  kind: client-side
  types: [aws_elasticache_replication_group, aws_elasticache_cluster, aws_elasticache_user]
  paths:
    [auth_token, auth_token_update_strategy, preferred_cache_cluster_azs, preferred_availability_zones,
     snapshot_arns, snapshot_name, passwords, no_password_required]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/elasticache/replication_group.go
  accepts: [a, null]
  refuses: {at: tags}
