// The words of resource types, in any provider. Each list is of whole words, or of words joined by `_`.

const alternatives = (list: string): string => list.trim().split(/\s+/).join('|')
const anyOf = (list: string): RegExp => new RegExp(`(?:^|_)(?:${alternatives(list)})(?:_|$)`)
const endsIn = (list: string): RegExp => new RegExp(`(?:^|_)(?:${alternatives(list)})$`)
const oneOf = (list: string): RegExp => new RegExp(`^(?:${alternatives(list)})$`)

/** Databases, brokers and file servers, which name a type by themselves: `aiven_mysql`. */
const ENGINES = `
  [a-z0-9]*db [a-z]*sql [a-z]*sqlserver sql_server postgres[a-z]* [a-z]*pg dbaas cloudant mongo[a-z]* redis[a-z]* valkey keyvalue dragonfly
  cassandra scylla hbase couchbase neo4j click_?house greenplum cockroach ocean_?base timescale druid doris star_?rocks
  [a-z]*kafka pulsar [a-z]*mq amqp elastic_?search open_?search solr milvus qdrant weaviate typesense meilisearch etcd nfs hdfs lustre
  event_?hub iot_?hub`

/** What a service is for, where the last word alone (`cluster`, `instance`) does not say. */
const DATA_SERVICES = `${ENGINES}
  databases? rds rdb aurora docdb[a-z]* redshift[a-z]* neptune[a-z]* spanner bigtable kusto hadoop hdinsight
  timestream[a-z]* [a-z]*warehouse dwh lake [a-z]*store storage nas [a-z]{1,3}fs [a-z]*cache memcached? search cloudsearch
  msk queue messaging servicebus streaming kinesis registry kms [a-z]*hsm secrets?_?manager vault backup logs?
  prometheus fhir dicom healthcare notebooks? workbench`

/** A last word that names a store, with the words that must, or must not, be somewhere in the type. */
export interface Noun {
  is: RegExp
  with?: RegExp
  unless?: RegExp
}

export const STORES: readonly Noun[] = [
  {
    is: endsIn(`
      [a-z]*databases? keyspace tablespace data_?set data_?store metastore feature_?store ledger lake datalake lakehouse
      (?:kv|blob|object|secret|config|vector|key_?value)store eventhouse lun registered_domain
      knowledge_base log(?:s|ging)?_?group log_?(?:set|topic) secret_scope fileset vhost log_?store log_stream user_?pool file_?system fs file_?share storage_account storage_box storage_pool volume_claim restore_point recovery_point private_cloud
      certificate_authority hardware_security_module hsm replication_slot mailbox ami [a-z]*vault secret
      [a-z]*registry kv git efs cfs nas storage_(?:block|file) (?:nas[a-z]*|storage)_partition`),
    unless: anyOf(
      'client oauth2? service_account service_principal scram webhook actions dependabot codespaces frontdoor synchronization restrictions',
    ),
  },
  { is: endsIn('storage'), unless: anyOf('app spring working infrastructure') },
  { is: endsIn('bucket'), unless: anyOf('backend export') },
  {
    is: endsIn('disk volume volume_group snapshot backup archive'),
    unless: anyOf('auto automatic default config workflow'),
  },
  { is: /(?:^|_)(?:blobstore_[a-z\d]+|repository_[a-z\d]+_hosted|sfs_turbo)$/ },
  { is: endsIn('addon'), with: anyOf('heroku scalingo clevercloud') },
  { is: endsIn('repository repo'), unless: anyOf('team installation helm') },
  { is: endsIn(ENGINES), unless: anyOf('secrets? logging monitor alert notification trigger') },
  { is: endsIn('table'), unless: anyOf('route routing router nat snat forward forwarding vpc network gateway waf') },
  { is: endsIn('queue'), unless: anyOf('job batch session convert mediaconvert connect routing call agent') },
  { is: endsIn('stream'), unless: anyOf('metric activity audit event_stream replication') },
  { is: endsIn('topic'), unless: anyOf('sns smn ons notification eventgrid gitlab repository quicksight') },
  { is: endsIn('store'), unless: anyOf('trust') },
  {
    is: endsIn('index indexes'),
    unless: anyOf(
      'table log_store partition secondary firestore datastore nosql [a-z]*sql mongo[a-z]* place resourceexplorer2',
    ),
  },
  {
    is: endsIn('(?:private)?zone'),
    unless: anyOf('availability landing security network firewall transport edge trust'),
  },
  { is: endsIn('log'), unless: anyOf('flow query access audit rules?') },
  { is: endsIn('directory'), unless: anyOf('workspaces netapp shared') },
  {
    is: endsIn('key key_version'),
    with: anyOf('[a-z]*kms kp [a-z]*crypt[a-z]* vault hsm transit keymgmt key_?manager symmetric asymmetric master'),
    unless: anyOf('customer_managed client default api access ssh public oidc generated'),
  },
  { is: endsIn('certificate'), with: anyOf('key_vault secrets_?manager') },
  {
    is: endsIn('domain dns_domain_name'),
    with: anyOf('dns [a-z]*domains [a-z]*search directory codeartifact'),
    unless: anyOf('custom peered'),
  },
  {
    is: endsIn('schema catalog'),
    with: anyOf(`${ENGINES} database snowflake databricks redshift glue biglake iceberg data_?catalog`),
    unless: anyOf('system'),
  },
  { is: endsIn('image image_version'), unless: anyOf('docker podman container software marketplace') },
  { is: endsIn('subscription'), with: anyOf('pubsub servicebus pulsar rediscloud') },
  {
    is: endsIn('share'),
    unless: anyOf('resource portfolio framework zone data databricks snowflake image snapshot backup quota'),
  },
  { is: endsIn('container'), with: anyOf('[a-z]*storage store blob cosmosdb keymanager') },
  {
    is: endsIn('collection graph'),
    with: anyOf(`${DATA_SERVICES} [a-z]*serverless vector rekognition geofence restore_point`),
    unless: anyOf('integration'),
  },
  { is: endsIn('cache replication_group broker'), with: anyOf('redis elasticache valkey [a-z]*mq') },
  { is: endsIn('kubernetes k8s kube') },
  {
    is: endsIn('cluster'),
    unless: anyOf(`
      ecs compute gpu hpc [a-z]*hpc host spark flink trino presto ksql dax connect ai inference arc attached virtual
      databricks gitlab config route53[a-z]* stream_analytics fabric workstations? management`),
  },
  {
    is: /_instance$/,
    unless: anyOf(`
      compute core ecs ec2 cvm bms vm machine container pool cluster_instance reserved read_?only replication proxy
      [a-z]*lb waf[a-z0-9]* [a-z]*ddos[a-z]* firewall gateway nat vpn cen ccn gtm router bgp verifiedaccess api apigee
      target plugin discovery stack_set policy representation management update virtual is cloud`),
  },
  { is: endsIn('organization'), unless: anyOf('for zero_trust access') },
  {
    is: endsIn('project'),
    unless: anyOf('team group shared_vpc monitored codebuild devicefarm migration mover dev_center'),
  },
  { is: endsIn('workspaces?'), unless: anyOf('api_management desktop verifier security_center') },
  { is: endsIn('folder cloud tenant realm domain'), with: anyOf('identity resource_?manager') },
  { is: endsIn('account'), with: anyOf('storage cosmosdb nats'), unless: anyOf('service_account managed job update') },
  { is: endsIn('branch'), with: anyOf(`${ENGINES} neon planetscale`) },
  { is: endsIn('model experiment'), with: anyOf('mlflow registered custom') },
  { is: endsIn('namespace'), with: anyOf('kv cr [a-z]*registry eventhub s3tables iceberg') },
]

/** A last word that names something which runs or contains: it holds data if its service or its attributes say so. */
export const HOSTS = endsIn(`
  cluster instance server system service deployment environment workspace namespace domain datacenter`)
export const DATA_SERVICE = anyOf(DATA_SERVICES)
/** A provider of one database needs no second word for it: `mongodbatlas_advanced_cluster`. */
export const DATA_PROVIDER = new RegExp(`^(?:${alternatives(ENGINES)})[a-z]*_(?:.*_)?(?:cluster|instance|service)$`)
/** What runs beside a store, and keeps nothing of it. */
export const STATELESS_HOST = anyOf(`
  connect proxy migration replication cluster_instance read_?only compute dax ksql
  management discovery representation reserved private_link edge update`)

/** The whole type after its provider, for what contains everything else: `google_project`, `kubernetes_namespace`. */
export const CONTAINERS = oneOf(`
  namespace tenant realm environment resource_group subscription domain dns`)

/** Providers whose clusters, projects and repositories are entries that point to real ones. */
export const POINTING_PROVIDER = /^(?:argocd|helm|flux)_/

/** A word before the last that makes the type a pointer to a store, or a setting of one: `…_output_table`. */
export const POINTER = anyOf(`
  linked external endpoint output input location destination target source connector connection integration sink
  policy rule assignment dataset datastore datasource attach attached detach add remove get action grant
  permissions? role user_defined configured connected`)
export const NO_POINTER = anyOf('source_repository source_manager external_key policy_store')

/** A last word that names a setting, a link or a description: the attributes are then those of something else. */
export const SETTINGS = endsIn(`
  policy policies config configuration settings? options properties rule plan schedule template profile attachment
  association assignment binding member user role job task action management operation upgrade replica replication
  endpoint connection connector group pool restore export destination infrastructure period account connect strategy`)

/** Words at the end that say which edition or copy this is, and not what. */
export const SUFFIX =
  /(?:_(?:v\d+(?:(?:alpha|beta)\d+)?|gen\d|copy|clone|import|dedicated|serverless|standard|enterprise|(?:from|with|without|on)_.*))+$/

/** Attributes that only a store has. */
export const STORE_ATTRIBUTE = oneOf(`
  (?:skip_)?final_(?:snapshot|backup)(?:_[a-z]+)? allocated_storage (?:db_instance|data)_storage(?:_size)?(?:_[a-z_]+)?
  storage_(?:size|capacity|gb|mb|quota)(?:_[a-z_]+)? capacity_gi?b disk_space backup_retention(?:_[a-z_]+)?
  (?:preferred_)?backup_(?:window|period|time|policy|schedule|enabled) point_in_time_recovery(?:_enabled)? pitr?_enabled
  snapshot_retention_limit (?:message|data)_retention(?:_[a-z_]+)? master_(?:user_?name|password) administrator_login`)

/** Attributes that load balancers and roles have too, and so count only on a cluster, a workspace or the like. */
export const HOST_ATTRIBUTE = oneOf(`
  (?:deletion|delete|termination)_protection(?:_enabled)? force_destroy retention(?:_[a-z_]+)? engine_version
  storage_account_id database_name db_name elasticsearch`)
/** A machine or a stateless service, which such a switch does not make a store. */
export const COMPUTE = anyOf('^instance compute ecs ec2 run vm virtual_machine lb slb load_?balancer')
