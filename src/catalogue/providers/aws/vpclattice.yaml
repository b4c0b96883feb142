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

- id: aws/lattice-rule-parents
  kind: rewrite
  types: [aws_vpclattice_listener_rule, aws_vpclattice_listener]
  paths: [service_identifier, listener_identifier]
  pattern: '^arn:[^:]+:vpc-lattice:.*/((?:svc|listener)-[0-9a-z]{17})$'
  to: '$1'
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.resourceListenerRule.goindex
  accepts: [svc-0123456789abcdef0, arn:aws:vpc-lattice:eu-west-1:123456789012:service/svc-0123456789abcdef0]
  refuses: [svc-0123456789abcdef1, arn:aws:vpc-lattice:eu-west-1:123456789012:service/svc-0123456789abcdef0]
