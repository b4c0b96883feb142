- id: aws/dynamodb-table-churn
  kind: churn
  types: aws_dynamodb_table
  paths: [warm_throughput, global_secondary_index.warm_throughput]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/dynamodb/table.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/table-indexes
  kind: set
  types: aws_dynamodb_table
  paths:
    [global_secondary_index, local_secondary_index, attribute, replica, global_secondary_index.non_key_attributes,
     local_secondary_index.non_key_attributes]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dynamodb/table.go
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/on-demand-capacity
  kind: discarded
  types: aws_dynamodb_table
  paths:
    [read_capacity, write_capacity, global_secondary_index.read_capacity, global_secondary_index.write_capacity]
  when: [{path: billing_mode, is: [PAY_PER_REQUEST]}]
  note: An on-demand table has no provisioned capacity.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/dynamodb_table.html.markdown
  accepts: {pair: [0, 5], given: {billing_mode: PAY_PER_REQUEST}}
  refuses: {given: {billing_mode: PROVISIONED}}

- id: aws/ttl-off-attribute
  kind: discarded
  types: aws_dynamodb_table
  paths: ttl.attribute_name
  when: [{path: ./enabled, isNot: [true]}, {path: ./attribute_name, side: before, empty: true}]
  note: DynamoDB keeps no attribute name while TTL is off.
  advice: Leave `attribute_name` out.
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.resourceTable.goindex
  accepts: {pair: ['', expires], given: {ttl: [{enabled: false}]}}
  refuses: {given: {ttl: [{enabled: true}]}}

- id: aws/table-features-off
  kind: default
  types: aws_dynamodb_table
  paths: [ttl, point_in_time_recovery, server_side_encryption]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/3960
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/index-warm-throughput
  kind: discarded
  types: aws_dynamodb_table
  paths: global_secondary_index.warm_throughput
  when: [{path: ./warm_throughput, side: after, empty: true}]
  note: DynamoDB reports a warm throughput for every index, and leaving it out does not lower it.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/46281
  accepts: [[{read_units_per_second: 12000}], []]
  refuses: [[{read_units_per_second: 12000}], [{read_units_per_second: 20000}]]

- id: aws/table-class
  kind: default
  types: aws_dynamodb_table
  paths: table_class
  value: STANDARD
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dynamodb/table.go
  accepts: [STANDARD, null]
  refuses: [STANDARD_INFREQUENT_ACCESS, null]

- id: aws/table-item
  kind: spelling
  types: aws_dynamodb_table_item
  paths: item
  as: json
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/dynamodb/table_item.go
  accepts: ['{"a":1,"b":2}', '{ "b": 2, "a": 1 }']
  refuses: ['{"a":1,"b":2}', '{"a":1,"b":3}']

- id: aws/table-replicas
  kind: echo
  types: aws_dynamodb_table
  paths: replica
  child: aws_dynamodb_table_replica
  link: {global_table_arn: arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/dynamodb_table_replica.html.markdown
  accepts:
    pair: [[], [{region_name: eu-west-2}]]
    given: {arn: main}
    state: [{type: aws_dynamodb_table_replica, values: {global_table_arn: main}}]
  refuses: {state: []}

- id: aws/recovery-period-unused
  kind: discarded
  types: aws_dynamodb_table
  paths: point_in_time_recovery.recovery_period_in_days
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.resourceTable.goindex
  accepts: {pair: [0, 35], given: {point_in_time_recovery: [{enabled: false}]}}
  refuses: {given: {point_in_time_recovery: [{enabled: true}]}}

- id: aws/stream-view-unused
  kind: discarded
  types: aws_dynamodb_table
  paths: stream_view_type
  when: [{path: ./stream_enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/27566
  accepts: {pair: ['', KEYS_ONLY], given: {stream_enabled: false}}
  refuses: {given: {stream_enabled: true}}

- id: aws/dynamodb-table-client-side
  kind: client-side
  types: aws_dynamodb_table
  paths:
    [restore_backup_arn, restore_date_time, restore_source_name, restore_source_table_arn, restore_to_latest_time,
     import_table]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/dynamodb/table.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/no-throughput-limit
  kind: synonyms
  types: aws_dynamodb_table
  paths:
    [on_demand_throughput.max_read_request_units, on_demand_throughput.max_write_request_units,
     global_secondary_index.on_demand_throughput.max_read_request_units,
     global_secondary_index.on_demand_throughput.max_write_request_units]
  groups: [[0, -1]]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.onDemandThroughputSchema.goindex
  accepts: [0, -1]
  refuses: [100, -1]

- id: aws/table-indexes-kept
  kind: leftover
  types: aws_dynamodb_table
  paths: global_secondary_index
  note: The provider plans nothing when the last index is taken out.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/47490
  accepts: [[], [{name: by-owner}]]
  refuses: {configured: [global_secondary_index]}

- id: aws/table-index-resources
  kind: echo
  types: aws_dynamodb_table
  paths: global_secondary_index
  child: aws_dynamodb_global_secondary_index
  link: {table_name: name}
  member: {name: index_name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/dynamodb_global_secondary_index.html.markdown
  accepts:
    pair: [[], [{name: by-owner, projection_type: ALL}]]
    given: {name: main}
    state: [{type: aws_dynamodb_global_secondary_index, values: {table_name: main, index_name: by-owner}}]
  refuses: {pair: [[], [{name: by-date, projection_type: ALL}]]}
