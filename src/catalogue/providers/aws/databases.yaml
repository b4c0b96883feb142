- id: aws/cluster-zones-added
  kind: added
  types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
  paths: availability_zones
  upTo: 3
  note: RDS adds zones until the cluster has three.
  advice: List all three zones, or leave `availability_zones` out.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/29149
  accepts: [[eu-west-1a, eu-west-1b, eu-west-1c], [eu-west-1a, eu-west-1b]]
  refuses: [[eu-west-1a, eu-west-1b, eu-west-1c], [eu-west-1a, eu-west-1d]]

- id: aws/cluster-zone-order
  kind: set
  types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
  paths: availability_zones
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/cluster.go
  accepts: [[eu-west-1a, eu-west-1b], [eu-west-1b, eu-west-1a]]
  refuses: [[eu-west-1a, eu-west-1b], [eu-west-1b, eu-west-1c]]

- id: aws/cache-version-in-use
  kind: resolved
  types: [aws_elasticache_replication_group, aws_elasticache_cluster]
  paths: engine_version
  actual: engine_version_actual
  advice: Upgrade the provider, or keep the version as the state spells it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33954
  accepts: {pair: [6.x, '6.2'], given: {engine_version_actual: 6.2.6}}
  refuses: {given: {engine_version_actual: 6.0.5}}
