- id: confluent/registry-from-provider
  kind: inherited
  types: &registry
    [confluent_schema, confluent_schema_exporter, confluent_schema_registry_cluster_config,
     confluent_schema_registry_cluster_mode, confluent_schema_registry_dek, confluent_schema_registry_kek,
     confluent_subject_config, confluent_subject_mode]
  paths: schema_registry_cluster
  setting: schema_registry_id
  advice: &import Take the resource out of the state and import it again, or leave the cluster on the resource.
  source: &source https://github.com/confluentinc/terraform-provider-confluent/issues/939
  accepts: {pair: [[{id: lsrc-1}], []], provider: {schema_registry_id: lsrc-1}}
  refuses: {provider: {schema_registry_id: lsrc-2}}

- id: confluent/registry-endpoint-from-provider
  kind: inherited
  types: *registry
  paths: rest_endpoint
  setting: schema_registry_rest_endpoint
  advice: *import
  source: *source
  accepts: {pair: ['https://a.example', null], provider: {schema_registry_rest_endpoint: 'https://a.example'}}
  refuses: {provider: {}}

- id: confluent/cluster-from-provider
  kind: inherited
  types: &kafka [confluent_kafka_acl, confluent_kafka_cluster_config, confluent_kafka_topic]
  paths: kafka_cluster
  setting: kafka_id
  advice: *import
  source: &topic https://github.com/confluentinc/terraform-provider-confluent/blob/master/internal/provider/resource_kafka_topic.go
  accepts: {pair: [[{id: lkc-1}], []], provider: {kafka_id: lkc-1}}
  refuses: {provider: {kafka_id: lkc-2}}

- id: confluent/cluster-endpoint-from-provider
  kind: inherited
  types: *kafka
  paths: rest_endpoint
  setting: kafka_rest_endpoint
  advice: *import
  source: *topic
  accepts: {pair: ['https://a.example', null], provider: {kafka_rest_endpoint: 'https://a.example'}}
  refuses: {provider: {kafka_rest_endpoint: 'https://b.example'}}
