- id: azurerm/redis-words
  kind: spelling
  types: azurerm_redis_cache
  paths: family
  as: case
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/redis/redis_cache_resource.go
  accepts: [C, c]
  refuses: [C, P]

- id: azurerm/redis-major-version
  kind: rewrite
  types: azurerm_redis_cache
  paths: redis_version
  pattern: ^(\d+)\.[\d.]+$
  to: $1
  note: Only the major version can be chosen.
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/redis_cache.html.markdown
  accepts: [6.0.14, '6']
  refuses: [4.0.14, '6']
