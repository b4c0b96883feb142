- id: azurerm/hdinsight-build
  kind: resolved
  types:
    [azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_spark_cluster, azurerm_hdinsight_kafka_cluster,
     azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster]
  paths: cluster_version
  actual: cluster_version
  partial: '^\d+\.\d+$'
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/hdinsight/schema.go
  accepts: ['5.1.3000.0', '5.1']
  refuses: ['5.1.3000.0', '5.0']
