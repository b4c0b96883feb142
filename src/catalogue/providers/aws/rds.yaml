- id: aws/db-instance-churn
  kind: churn
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster_instance,
     aws_neptune_cluster_instance]
  paths:
    [latest_restorable_time, engine_version_actual, replicas, writer, ca_certificate_valid_till,
     master_user_secret.secret_status]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/instance.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/db-instance-status
  kind: churn
  types: aws_db_instance
  paths: status
  when: [{path: status, isNot: [stopped, stopping]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/instance.go
  accepts: [available, backing-up]
  refuses: [available, stopped]

- id: aws/rds-global-cluster-churn
  kind: churn
  types: aws_rds_global_cluster
  paths: [global_cluster_members, engine_version_actual]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/global_cluster.go
  accepts: [a, b]
  refuses: {at: tags}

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

- id: aws/database-version-in-use
  kind: resolved
  types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance]
  paths: engine_version
  actual: engine_version_actual
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: {pair: ['14', '14.6'], given: {engine_version_actual: '14.6'}}
  refuses: ['14.6', '14']

- id: aws/rds-names
  kind: spelling
  types:
    [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster, aws_docdb_cluster_instance,
     aws_neptune_cluster, aws_rds_global_cluster]
  paths:
    [identifier, cluster_identifier, global_cluster_identifier, db_subnet_group_name, parameter_group_name,
     db_parameter_group_name, db_cluster_parameter_group_name]
  as: case
  note: RDS stores this name in lower case.
  advice: Write it in lower case.
  advisedForm: lower-case
  source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
  accepts: [orders, Orders]
  refuses: [orders, invoices]

- id: aws/parameter-apply-method
  kind: discarded
  types:
    [aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group,
     aws_neptune_parameter_group, aws_neptune_cluster_parameter_group]
  paths: parameter.apply_method
  note: RDS uses `apply_method` only when the value changes, and ignores a change to it alone.
  advice: Write the method that RDS reports.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24737
  accepts: [pending-reboot, immediate]
  refuses: {at: parameter.value}

- id: aws/parameter-names
  kind: spelling
  types: aws_db_parameter_group
  paths: parameter.name
  as: case
  fixedIn: 3.55.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/18818
  accepts: [timezone, TimeZone]
  refuses: [timezone, datestyle]

- id: aws/log-exports
  kind: set
  types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster]
  paths: enabled_cloudwatch_logs_exports
  fixedIn: 3.9.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15404
  accepts: [[audit, error], [error, audit]]
  refuses: [[audit, error], [error, general]]

- id: aws/proxy-authentication
  kind: set
  types: aws_db_proxy
  paths: auth
  fixedIn: 5.37.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35819
  accepts: [[{secret_arn: a}, {secret_arn: b}], [{secret_arn: b}, {secret_arn: a}]]
  refuses: [[{secret_arn: a}, {secret_arn: b}], [{secret_arn: b}, {secret_arn: c}]]

- id: aws/database-options
  kind: set
  types: aws_db_option_group
  paths: [option, option.option_settings]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/rds/option_group.go
  accepts: [[{option_name: a}, {option_name: b}], [{option_name: b}, {option_name: a}]]
  refuses: [[{option_name: a}, {option_name: b}], [{option_name: b}, {option_name: c}]]

- id: aws/database-zeros
  kind: default
  types: [aws_db_instance, aws_rds_cluster]
  paths: [max_allocated_storage, backtrack_window]
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: [0, null]
  refuses: [100, null]

- id: aws/database-flags-off
  kind: default
  types: [aws_db_instance, aws_rds_cluster]
  paths: [deletion_protection, iam_database_authentication_enabled]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: [false, null]
  refuses: [true, null]

- id: aws/documentdb-storage
  kind: default
  types: aws_docdb_cluster
  paths: storage_type
  value: standard
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/docdb/cluster.go
  accepts: [standard, null]
  refuses: [iopt1, null]

- id: aws/aurora-storage
  kind: default
  types: aws_rds_cluster
  paths: storage_type
  value: aurora
  when: [{path: engine, matches: ^aurora}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_cluster.html.markdown
  accepts: {pair: [aurora, null], given: {engine: aurora-mysql}}
  refuses: {pair: [aurora-iopt1, null]}

- id: aws/graph-storage
  kind: default
  types: aws_neptune_cluster
  paths: storage_type
  value: standard
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/neptune/cluster.go
  accepts: [standard, null]
  refuses: [iopt1, null]

- id: aws/engine-mode
  kind: default
  types: aws_rds_cluster
  paths: engine_mode
  value: provisioned
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceCluster.goindex
  accepts: [provisioned, null]
  refuses: [serverless, null]

- id: aws/cluster-roles
  kind: echo
  types: aws_rds_cluster
  paths: iam_roles
  child: aws_rds_cluster_role_association
  link: {db_cluster_identifier: id}
  member: role_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_cluster_role_association.html.markdown
  accepts:
    pair: [[], [role]]
    given: {id: main}
    state: [{type: aws_rds_cluster_role_association, values: {db_cluster_identifier: main, role_arn: role}}]
  refuses: {pair: [[], [other]]}

- id: aws/cluster-instances
  kind: echo
  types: aws_rds_cluster
  paths: cluster_members
  child: aws_rds_cluster_instance
  link: {cluster_identifier: id}
  member: identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_cluster_instance.html.markdown
  accepts:
    pair: [[], [orders-1]]
    given: {id: main}
    state: [{type: aws_rds_cluster_instance, values: {cluster_identifier: main, identifier: orders-1}}]
  refuses: {pair: [[], [other]]}

- id: aws/documentdb-instances
  kind: echo
  types: aws_docdb_cluster
  paths: cluster_members
  child: aws_docdb_cluster_instance
  link: {cluster_identifier: id}
  member: identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/docdb_cluster_instance.html.markdown
  accepts:
    pair: [[], [orders-1]]
    given: {id: main}
    state: [{type: aws_docdb_cluster_instance, values: {cluster_identifier: main, identifier: orders-1}}]
  refuses: {pair: [[], [other]]}

- id: aws/neptune-instances
  kind: echo
  types: aws_neptune_cluster
  paths: cluster_members
  child: aws_neptune_cluster_instance
  link: {cluster_identifier: id}
  member: identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/neptune_cluster_instance.html.markdown
  accepts:
    pair: [[], [graph-1]]
    given: {id: main}
    state: [{type: aws_neptune_cluster_instance, values: {cluster_identifier: main, identifier: graph-1}}]
  refuses: {pair: [[], [other]]}

- id: aws/restored-cluster-encryption
  kind: invented
  types: aws_rds_cluster
  paths: storage_encrypted
  versions: <3.14.0
  fixedIn: 3.14.0
  pattern: ^true$
  when:
    - {path: snapshot_identifier, empty: false}
    - {path: kms_key_id, empty: false}
    - {path: storage_encrypted, configured: false}
  note: A cluster that is restored with a key is encrypted without being asked.
  advice: Write `storage_encrypted = true`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15915
  accepts: {pair: [true, null], version: 3.13.0, given: {snapshot_identifier: nightly, kms_key_id: key}}
  refuses: {version: 3.14.0}

- id: aws/short-engine-version-crash
  kind: crash
  types: aws_rds_cluster
  versions: <4.1.0
  fixedIn: 4.1.0
  error: rdsClusterSetResourceDataEngineVersionFromCluster
  note: This provider crashes on some pairs of configured and reported `engine_version`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/23039
  accepts:
    version: 4.0.0
    error: |-
      panic: runtime error: slice bounds out of range
      rds.rdsClusterSetResourceDataEngineVersionFromCluster
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/db-instance-import
  kind: import-id
  types: aws_db_instance
  template: '{identifier}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/db_instance.html.markdown
  accepts: {given: {identifier: a}}
  refuses: {type: aws_vpc}

- id: aws/engine-families
  kind: spelling
  types: [aws_db_parameter_group, aws_rds_cluster_parameter_group, aws_db_option_group, aws_rds_global_cluster]
  paths: [family, engine_name, engine]
  as: case
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [mysql8.0, MySQL8.0]
  refuses: [mysql8.0, MySQL8.4]

- id: aws/replica-source
  kind: rewrite
  types: aws_db_instance
  paths: replicate_source_db
  pattern: '^([a-z][a-z0-9-]*)$'
  to: 'arn:{partition}:rds:{region}:{account}:db:$1'
  note: RDS returns a source in the same region by its identifier.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.instanceReplicateSourceDBSuppressDiff.goindex
  accepts:
    pair: [main, arn:aws:rds:eu-west-1:123456789012:db:main]
    given: {arn: arn:aws:rds:eu-west-1:123456789012:db:replica}
  refuses: {pair: [main, arn:aws:rds:us-east-1:123456789012:db:main]}

- id: aws/parameter-switches
  kind: synonyms
  types: [aws_db_parameter_group, aws_rds_cluster_parameter_group]
  paths: parameter.value
  groups: [['1', 'ON', 'on', 'true'], ['0', 'OFF', 'off', 'false']]
  when:
    - {path: ./name, matches: '^(slow_query_log|general_log|require_secure_transport|performance_schema|local_infile|rds\.force_ssl)$'}
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: {pair: ['1', 'ON'], given: {parameter: [{name: slow_query_log}]}}
  refuses: {given: {parameter: [{name: gtid_mode}]}}

- id: aws/imported-global-source
  kind: lost
  types: [aws_rds_global_cluster, aws_docdb_global_cluster, aws_neptune_global_cluster]
  paths: source_db_cluster_identifier
  note: The service does not return the cluster that a global cluster was made from.
  advice: If the object was imported, add the attribute to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/rds_global_cluster.html.markdown
  accepts: [null, a]
  refuses: [b, a]

- id: aws/replica-encryption
  kind: invented
  types: aws_db_instance
  paths: storage_encrypted
  when: [{path: storage_encrypted, configured: false}, {path: replicate_source_db, empty: false}]
  note: A replica is encrypted if its source is.
  pattern: '^true$'
  advice: Set `storage_encrypted = true`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34434
  accepts: {pair: [true, null], given: {replicate_source_db: main}}
  refuses: {given: {replicate_source_db: null}}

- id: aws/global-cluster-encryption
  kind: invented
  types: aws_rds_global_cluster
  paths: storage_encrypted
  versions: '<3.13.0'
  fixedIn: '3.13.0'
  pattern: '^true$'
  when: [{path: storage_encrypted, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15916
  accepts: {pair: [true, null], version: '3.12.0'}
  refuses: {version: '3.13.0'}
