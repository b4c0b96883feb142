- id: aws/endpoint-private-dns
  kind: echo
  types: aws_vpc_endpoint
  paths: private_dns_enabled
  child: aws_vpc_endpoint_private_dns
  link: {vpc_endpoint_id: id}
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.vpcEndpointPrivateDNSResource.Schema.goindex
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_vpc_endpoint_private_dns, values: {vpc_endpoint_id: main}}]
  refuses: {state: []}

- id: aws/nat-addresses
  kind: echo
  types: aws_nat_gateway
  paths: secondary_allocation_ids
  child: aws_nat_gateway_eip_association
  link: {nat_gateway_id: id}
  member: allocation_id
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.natGatewayEIPAssociationResource.Schema.goindex
  accepts:
    pair: [[], [eipalloc-01]]
    given: {id: main}
    state: [{type: aws_nat_gateway_eip_association, values: {nat_gateway_id: main, allocation_id: eipalloc-01}}]
  refuses: {pair: [[], [eipalloc-02]]}

- id: aws/table-partition-indexes
  kind: echo
  types: aws_glue_catalog_table
  paths: partition_index
  child: aws_glue_partition_index
  link: {table_name: name, database_name: database_name}
  member: {index_name: partition_index.index_name}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/glue_partition_index.html.markdown
  accepts:
    pair: [[], [{index_name: day}]]
    given: {name: main, database_name: main}
    state:
      - type: aws_glue_partition_index
        values: {table_name: main, database_name: main, partition_index: [{index_name: day}]}
  refuses: {pair: [[], [{index_name: other}]]}

- id: aws/gateway-default-association
  kind: echo
  types: aws_ec2_transit_gateway
  paths: association_default_route_table_id
  child: aws_ec2_transit_gateway_default_route_table_association
  link: {transit_gateway_id: id}
  member: transit_gateway_route_table_id
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.transitGatewayDefaultRouteTableAssociationResource.Schema.goindex
  accepts:
    pair: [tgw-rtb-01, tgw-rtb-02]
    given: {id: main}
    state: [{type: aws_ec2_transit_gateway_default_route_table_association, values: {transit_gateway_id: main, transit_gateway_route_table_id: tgw-rtb-02}}]
  refuses: {pair: [tgw-rtb-01, tgw-rtb-03]}

- id: aws/gateway-default-propagation
  kind: echo
  types: aws_ec2_transit_gateway
  paths: propagation_default_route_table_id
  child: aws_ec2_transit_gateway_default_route_table_propagation
  link: {transit_gateway_id: id}
  member: transit_gateway_route_table_id
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/method.transitGatewayDefaultRouteTablePropagationResource.Schema.goindex
  accepts:
    pair: [tgw-rtb-01, tgw-rtb-02]
    given: {id: main}
    state: [{type: aws_ec2_transit_gateway_default_route_table_propagation, values: {transit_gateway_id: main, transit_gateway_route_table_id: tgw-rtb-02}}]
  refuses: {pair: [tgw-rtb-01, tgw-rtb-03]}

- id: aws/stage-auto-deployment
  kind: churn
  types: aws_apigatewayv2_stage
  paths: deployment_id
  when: [{path: auto_deploy, is: [true]}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/13633
  accepts: {pair: [a1, b2], given: {auto_deploy: true}}
  refuses: {given: {auto_deploy: false}}
