- id: aws/msk-cluster-churn
  kind: churn
  types: aws_msk_cluster
  paths: [current_version, bootstrap_brokers*, zookeeper_connect_string*]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/broker-features-off
  kind: default
  types: aws_msk_cluster
  paths:
    [logging_info.broker_logs.cloudwatch_logs, logging_info.broker_logs.firehose, logging_info.broker_logs.s3,
     broker_node_group_info.storage_info.ebs_storage_info.provisioned_throughput]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/broker-no-logging
  kind: default
  types: aws_msk_cluster
  paths: logging_info
  value: [{broker_logs: [{}]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [[{broker_logs: [{}]}], []]
  refuses: [[{broker_logs: [{s3: [{enabled: true}]}]}], []]

- id: aws/broker-exporters-off
  kind: default
  types: aws_msk_cluster
  paths: [open_monitoring.prometheus.jmx_exporter, open_monitoring.prometheus.node_exporter]
  value: [{enabled_in_broker: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts: [[{enabled_in_broker: false}], []]
  refuses: [[{enabled_in_broker: true}], []]

- id: aws/broker-no-monitoring
  kind: default
  types: aws_msk_cluster
  paths: open_monitoring
  value: [{prometheus: [{jmx_exporter: [{enabled_in_broker: false}], node_exporter: [{enabled_in_broker: false}]}]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/kafka/cluster.go
  accepts:
    - [{prometheus: [{jmx_exporter: [{enabled_in_broker: false}], node_exporter: [{enabled_in_broker: false}]}]}]
    - []
  refuses:
    - [{prometheus: [{jmx_exporter: [{enabled_in_broker: true}], node_exporter: [{enabled_in_broker: false}]}]}]
    - []

- id: aws/broker-no-sasl
  kind: default
  types: aws_msk_cluster
  paths: client_authentication.sasl
  value: [{iam: false, scram: false}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kafka/func.resourceCluster.goindex
  accepts: [[{iam: false, scram: false}], []]
  refuses: [[{iam: true, scram: false}], []]

- id: aws/broker-transit-encryption
  kind: default
  types: aws_msk_cluster
  paths: encryption_info.encryption_in_transit
  value: [{client_broker: TLS, in_cluster: true}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/msk_cluster.html.markdown
  accepts: [[{client_broker: TLS, in_cluster: true}], []]
  refuses: [[{client_broker: PLAINTEXT, in_cluster: true}], []]

- id: aws/broker-subnets
  kind: set
  types: aws_msk_cluster
  paths: [broker_node_group_info.client_subnets, broker_node_group_info.security_groups]
  fixedIn: 3.60.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14627
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [b, c]]

- id: aws/broker-properties
  kind: spelling
  types: aws_msk_configuration
  paths: server_properties
  as: trim
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: ['a=1', "a=1\n"]
  refuses: ['a=1', "a=2\n"]
