- id: aws/route-nat-as-gateway
  kind: alias
  types: [aws_route_table, aws_default_route_table]
  paths: route.gateway_id
  storedAs: nat_gateway_id
  pattern: ^nat-
  note: EC2 accepts a NAT gateway in `gateway_id`, and returns it in `nat_gateway_id`.
  advice: Write it as `nat_gateway_id`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/19373
  accepts: [nat-01, nat-01]
  refuses: [nat-01, nat-02]

- id: aws/routes
  kind: set
  types: [aws_route_table, aws_default_route_table]
  paths: [route, propagating_vgws]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_route_table.go
  accepts: [[{cidr_block: 10.1.0.0/16}, {cidr_block: 0.0.0.0/0}], [{cidr_block: 0.0.0.0/0}, {cidr_block: 10.1.0.0/16}]]
  refuses: [[{cidr_block: 10.1.0.0/16}, {cidr_block: 0.0.0.0/0}], [{cidr_block: 0.0.0.0/0}, {cidr_block: 10.2.0.0/16}]]

- id: aws/dhcp-domain
  kind: spelling
  types: aws_vpc_dhcp_options
  paths: domain_name
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_dhcp_options.html.markdown
  accepts: [Corp.Example.com, corp.example.com]
  refuses: [corp.example.com, corp.example.org]

- id: aws/dhcp-servers
  kind: ordered
  types: aws_vpc_dhcp_options
  paths: [domain_name_servers, ntp_servers, netbios_name_servers]
  note: Instances try these servers in the order given.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpc_dhcp_options.html.markdown
  accepts: [[10.0.0.2, 10.0.0.3], [10.0.0.3, 10.0.0.2]]
  refuses: {at: tags}

- id: aws/acl-rules
  kind: set
  types: [aws_network_acl, aws_default_network_acl]
  paths: [ingress, egress]
  note: Rules are tried by `rule_no`, wherever they stand.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_network_acl.go
  accepts: [[{rule_no: 100}, {rule_no: 200}], [{rule_no: 200}, {rule_no: 100}]]
  refuses: [[{rule_no: 100}, {rule_no: 200}], [{rule_no: 200}, {rule_no: 300}]]

- id: aws/acl-action
  kind: spelling
  types: [aws_network_acl_rule, aws_network_acl, aws_default_network_acl]
  paths: [rule_action, ingress.action, egress.action]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_network_acl_rule.go
  accepts: [allow, ALLOW]
  refuses: [allow, deny]

- id: aws/route-nat-as-gateway-alone
  kind: alias
  types: aws_route
  paths: gateway_id
  storedAs: nat_gateway_id
  pattern: ^nat-
  note: EC2 accepts a NAT gateway in `gateway_id`, and returns it in `nat_gateway_id`.
  advice: Write it as `nat_gateway_id`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/route.html.markdown
  accepts: {pair: ['', nat-01], given: {nat_gateway_id: nat-01}}
  refuses: {pair: ['', nat-02]}

- id: aws/prefix-list-entries
  kind: set
  types: aws_ec2_managed_prefix_list
  paths: entry
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/vpc_managed_prefix_list.go
  accepts: [[{cidr: 10.1.0.0/16}, {cidr: 10.2.0.0/16}], [{cidr: 10.2.0.0/16}, {cidr: 10.1.0.0/16}]]
  refuses: [[{cidr: 10.1.0.0/16}, {cidr: 10.2.0.0/16}], [{cidr: 10.2.0.0/16}, {cidr: 10.3.0.0/16}]]

- id: aws/client-vpn-authentication
  kind: set
  types: aws_ec2_client_vpn_endpoint
  paths: authentication_options
  fixedIn: 4.54.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/29294
  accepts: [[{type: certificate-authentication}, {type: federated-authentication}], [{type: federated-authentication}, {type: certificate-authentication}]]
  refuses: [[{type: certificate-authentication}, {type: federated-authentication}], [{type: federated-authentication}, {type: directory-service-authentication}]]

- id: aws/tunnel-dpd-timeout-action
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_dpd_timeout_action, tunnel2_dpd_timeout_action]
  value: clear
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [clear, null]
  refuses: [other, null]

- id: aws/tunnel-phase1-lifetime-seconds
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_phase1_lifetime_seconds, tunnel2_phase1_lifetime_seconds]
  value: 28800
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [28800, null]
  refuses: [28801, null]

- id: aws/tunnel-phase2-lifetime-seconds
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_phase2_lifetime_seconds, tunnel2_phase2_lifetime_seconds]
  value: 3600
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [3600, null]
  refuses: [3601, null]

- id: aws/tunnel-rekey-fuzz-percentage
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_rekey_fuzz_percentage, tunnel2_rekey_fuzz_percentage]
  value: 100
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [100, null]
  refuses: [101, null]

- id: aws/tunnel-replay-window-size
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_replay_window_size, tunnel2_replay_window_size]
  value: 1024
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [1024, null]
  refuses: [1025, null]

- id: aws/tunnel-startup-action
  kind: default
  types: aws_vpn_connection
  paths: [tunnel1_startup_action, tunnel2_startup_action]
  value: add
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/vpn_connection.html.markdown
  accepts: [add, null]
  refuses: [other, null]

- id: aws/flow-log-options
  kind: default
  types: aws_flow_log
  paths: destination_options
  value: [{file_format: plain-text, hive_compatible_partitions: false, per_hour_partition: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/flow_log.html.markdown
  accepts: [[{file_format: plain-text, hive_compatible_partitions: false, per_hour_partition: false}], []]
  refuses: [[{file_format: parquet, hive_compatible_partitions: false, per_hour_partition: false}], []]

- id: aws/log-group-wildcard
  kind: rewrite
  types: [aws_flow_log, aws_vpclattice_access_log_subscription, aws_api_gateway_stage, aws_apigatewayv2_stage]
  paths: [log_destination, destination_arn, access_log_settings.destination_arn]
  pattern: ^(arn:[^:]+:logs:[^:]+:\d+:log-group:[^:]+):\*$
  to: $1
  note: Here the ARN names the same log group with or without `:*`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32186
  accepts: [arn:aws:logs:eu-west-1:123456789012:log-group:app:*, arn:aws:logs:eu-west-1:123456789012:log-group:app]
  refuses: [arn:aws:logs:eu-west-1:123456789012:log-group:app:*, arn:aws:logs:eu-west-1:123456789012:log-group:app2]

- id: aws/lattice-id-or-arn
  kind: rewrite
  types:
    [aws_vpclattice_service_network_vpc_association, aws_vpclattice_service_network_service_association,
     aws_vpclattice_access_log_subscription]
  paths: [service_network_identifier, service_identifier, resource_identifier]
  pattern: ^arn:[^:]+:vpc-lattice:[^:]+:\d+:service(?:network)?/([^/]+)$
  to: $1
  fixedIn: 5.10.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32658
  accepts: [sn-01, arn:aws:vpc-lattice:eu-west-1:123456789012:servicenetwork/sn-01]
  refuses: [sn-01, arn:aws:vpc-lattice:eu-west-1:123456789012:servicenetwork/sn-02]
