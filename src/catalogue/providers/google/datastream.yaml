- id: google/stream-freshness
  kind: default
  types: google_datastream_stream
  paths: destination_config.bigquery_destination_config.data_freshness
  value: 900s
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/datastream/resource_datastream_stream.go
  accepts: [900s, '']
  refuses: [60s, '']

- id: google/stream-dataset
  kind: rewrite
  types: google_datastream_stream
  paths: destination_config.bigquery_destination_config.single_target_dataset.dataset_id
  pattern: ^projects/([^/]+)/datasets/([^/]+)$
  to: $1:$2
  source: https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/datastream/resource_datastream_stream.go
  accepts: ['shop:raw', projects/shop/datasets/raw]
  refuses: ['media:raw', projects/shop/datasets/raw]
