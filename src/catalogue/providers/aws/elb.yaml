- id: aws/lb-target-group-churn
  kind: churn
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: load_balancer_arns
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/lb-successor
  kind: successor
  types: aws_lb
  of: aws_alb
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-listener-successor
  kind: successor
  types: aws_lb_listener
  of: aws_alb_listener
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-listener-rule-successor
  kind: successor
  types: aws_lb_listener_rule
  of: aws_alb_listener_rule
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener_rule.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-listener-certificate-successor
  kind: successor
  types: aws_lb_listener_certificate
  of: aws_alb_listener_certificate
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener_certificate.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-target-group-successor
  kind: successor
  types: aws_lb_target_group
  of: aws_alb_target_group
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_target_group.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/lb-target-group-attachment-successor
  kind: successor
  types: aws_lb_target_group_attachment
  of: aws_alb_target_group_attachment
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_target_group_attachment.html.markdown
  accepts: {}
  refuses: {type: aws_vpc}

- id: aws/classic-instances
  kind: echo
  types: aws_elb
  paths: instances
  child: aws_elb_attachment
  link: {elb: id}
  member: instance
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/elb_attachment.html.markdown
  accepts:
    pair: [[], [i-01]]
    given: {id: main}
    state: [{type: aws_elb_attachment, values: {elb: main, instance: i-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/classic-group-instances
  kind: echo
  types: aws_elb
  paths: instances
  child: aws_autoscaling_attachment
  link: {elb: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [i-01]]
    given: {id: main}
    state: [{type: aws_autoscaling_attachment, values: {elb: main}}]
  refuses: {state: []}

- id: aws/lb-network-only
  kind: discarded
  types: [aws_lb, aws_alb]
  paths:
    [dns_record_client_routing_policy, enforce_security_group_inbound_rules_on_private_link_traffic,
     enable_cross_zone_load_balancing]
  when: [{path: load_balancer_type, is: [application]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: {pair: [null, any_availability_zone], given: {load_balancer_type: application}}
  refuses: {given: {load_balancer_type: network}}

- id: aws/lb-keep-alive
  kind: discarded
  types: [aws_lb, aws_alb]
  paths: client_keep_alive
  when: [{path: load_balancer_type, is: [network, gateway]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceLoadBalancer.goindex
  accepts: {pair: [null, 3600], given: {load_balancer_type: network}}
  refuses: {given: {load_balancer_type: application}}

- id: aws/lb-logs-target-unused
  kind: discarded
  types: [aws_lb, aws_alb]
  paths:
    [access_logs.bucket, access_logs.prefix, connection_logs.bucket, connection_logs.prefix, health_check_logs.bucket,
     health_check_logs.prefix]
  when: [{path: ./enabled, is: [false]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: {pair: ['', logs], given: {access_logs: [{enabled: false}]}}
  refuses: {given: {access_logs: [{enabled: true}]}}

- id: aws/redirect-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.redirect, action.redirect]
  when: [{path: ./type, isNot: [redirect], empty: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: [[], [{port: '443'}]], given: {default_action: [{type: forward}]}}
  refuses: {given: {default_action: [{type: redirect}]}}

- id: aws/fixed-response-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.fixed_response, action.fixed_response]
  when: [{path: ./type, isNot: [fixed-response], empty: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: [[], [{status_code: '404'}]], given: {default_action: [{type: forward}]}}
  refuses: {given: {default_action: [{type: fixed-response}]}}

- id: aws/forward-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward, action.forward]
  when: [{path: ./type, isNot: [forward], empty: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: [[], [{target_group: [{arn: a}, {arn: b}]}]], given: {default_action: [{type: redirect}]}}
  refuses: {given: {default_action: [{type: forward}]}}

- id: aws/forward-of-lone-target
  kind: added
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward, action.forward]
  where: [{path: stickiness.enabled, isNot: [true]}, {path: target_group.weight, isNot: [0]}]
  when: [{path: ./target_group_arn, empty: false}]
  note: The service returns a single target group both as `target_group_arn` and as a `forward` block.
  source: https://github.com/crossplane-contrib/provider-upjet-aws/blob/75a4c57162d00616f8fb480f9153df5fa55b5a26/config/cluster/elbv2/config.go
  accepts:
    pair: [[{target_group: [{arn: web, weight: 1}], stickiness: [{enabled: false}]}], []]
    given: {default_action: [{type: forward, target_group_arn: web}]}
  refuses: {pair: [[{target_group: [{arn: web, weight: 1}], stickiness: [{enabled: true}]}], []]}

- id: aws/lone-target-of-forward
  kind: added
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.target_group_arn, action.target_group_arn]
  when: [{path: ./forward, empty: false}]
  note: The service returns a single target group both as `target_group_arn` and as a `forward` block.
  source: https://github.com/crossplane-contrib/provider-upjet-aws/blob/75a4c57162d00616f8fb480f9153df5fa55b5a26/config/cluster/elbv2/config.go
  accepts:
    pair: [web, null]
    given: {default_action: [{type: forward, forward: [{target_group: [{arn: web, weight: 1}], stickiness: [{enabled: false}]}]}]}
  refuses: {given: {default_action: [{type: forward, forward: []}]}}

- id: aws/tls-headers-of-other-listeners
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener]
  paths: routing_http_request_x_amzn_*
  when: [{path: protocol, is: [HTTP, TCP, TLS, UDP, TCP_UDP]}]
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceListener.goindex
  accepts: {pair: [null, X-Tls], given: {protocol: HTTP}}
  refuses: {given: {protocol: HTTPS}}

- id: aws/protocol-version-unused
  kind: discarded
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: protocol_version
  when: [{path: protocol, is: [TCP, TLS, UDP, TCP_UDP, GENEVE]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: {pair: [null, HTTP1], given: {protocol: TCP}}
  refuses: {given: {protocol: HTTP}}

- id: aws/rule-hosts
  kind: spelling
  types: [aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [condition.host_header.values, condition.http_header.http_header_name]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_listener_rule.html.markdown
  accepts: [[example.com], [Example.com]]
  refuses: {at: condition.path_pattern.values}

- id: aws/nlb-allocation-lost
  kind: lost
  types: [aws_lb, aws_alb]
  paths: subnet_mapping.allocation_id
  versions: <5.31.0
  when: [{path: ./ipv6_address, empty: false}]
  unless: {type: aws_eip, key: id, empty: association_id}
  note: This provider keeps only the last address that the API lists for a zone, so a mapping with an IPv6 address is read back without its Elastic IP.
  advice: 'Add `subnet_mapping` to `ignore_changes`. An upgrade is no cure: from 5.31.0 the provider loses `ipv6_address` instead.'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21530
  accepts:
    pair: ['', eipalloc-01]
    version: 3.61.0
    given: {subnet_mapping: [{ipv6_address: 2001:db8::10}]}
  refuses: {version: 5.31.0}

- id: aws/nlb-ipv6-lost
  kind: lost
  types: [aws_lb, aws_alb]
  paths: subnet_mapping.ipv6_address
  versions: '>=5.31.0'
  when: [{path: ./allocation_id, empty: false}]
  note: This provider reads only the first address of a zone, so a mapping with an Elastic IP is read back without its IPv6 address.
  advice: If the load balancer already has this address, add `subnet_mapping` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/49531
  accepts: {pair: ['', 2001:db8::10], given: {subnet_mapping: [{allocation_id: eipalloc-01}]}}
  refuses: {version: 5.30.0}

- id: aws/lb-ipv6-overlooked
  kind: suppressed
  types: [aws_lb, aws_alb]
  paths: subnet_mapping.ipv6_address
  versions: <5.31.0
  fixedIn: 5.31.0
  note: This provider leaves `ipv6_address` out when it compares subnet mappings, so a change to it alone plans nothing.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21530
  accepts: {pair: [2001:db8::10, 2001:db8::20], version: 3.61.0}
  refuses: {version: 5.31.0}

- id: aws/lb-mapping-address
  kind: spelling
  types: [aws_lb, aws_alb]
  paths: subnet_mapping.ipv6_address
  as: ip
  advice: 'Write the address as AWS returns it: in lower case, with its zeros compressed.'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21530
  accepts: [2001:db8::beef, 2001:DB8:0:0:0:0:0:BEEF]
  refuses: [2001:db8::1:30, 2001:db8:1::30]

- id: aws/lb-sets
  kind: set
  types: [aws_lb, aws_alb]
  paths: [subnet_mapping, subnets, security_groups]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: [[{subnet_id: a}, {subnet_id: b}], [{subnet_id: b}, {subnet_id: a}]]
  refuses: [[{subnet_id: a}, {subnet_id: b}], [{subnet_id: c}, {subnet_id: a}]]

- id: aws/lb-mapping-outpost
  kind: computed
  types: [aws_lb, aws_alb]
  paths: subnet_mapping.outpost_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: {}
  refuses: {at: subnet_mapping.allocation_id}

- id: aws/lb-logs-off
  kind: default
  types: [aws_lb, aws_alb]
  paths: [access_logs, connection_logs]
  value: [{bucket: '', enabled: false, prefix: ''}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: [[{bucket: '', enabled: false, prefix: ''}], []]
  refuses: [[{bucket: logs, enabled: true, prefix: ''}], []]

- id: aws/lb-application-only
  kind: discarded
  types: [aws_lb, aws_alb]
  paths:
    [idle_timeout, enable_http2, drop_invalid_header_fields, desync_mitigation_mode, preserve_host_header,
     enable_waf_fail_open, enable_xff_client_port, xff_header_processing_mode,
     enable_tls_version_and_cipher_suite_headers]
  when: [{path: load_balancer_type, is: [network, gateway]}]
  note: Only an application load balancer has this setting.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/load_balancer.go
  accepts: {pair: [0, 60], given: {load_balancer_type: network}}
  refuses: {given: {load_balancer_type: application}}

- id: aws/listener-action-order
  kind: computed
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.order, action.order]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/listener.go
  accepts: {}
  refuses: {at: default_action.target_group_arn}

- id: aws/listener-protocol
  kind: spelling
  types: [aws_lb_listener, aws_alb_listener, aws_elb]
  paths: [protocol, listener.lb_protocol, listener.instance_protocol]
  as: case
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/listener.go
  accepts: [HTTPS, https]
  refuses: [HTTPS, HTTP]

- id: aws/stickiness-off
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward.stickiness.duration, action.forward.stickiness.duration]
  when: [{path: ./enabled, isNot: [true]}]
  note: The duration counts only while stickiness is on.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15144
  accepts: {pair: [0, 1], given: {default_action: [{forward: [{stickiness: [{enabled: false}]}]}]}}
  refuses: {given: {default_action: [{forward: [{stickiness: [{enabled: true}]}]}]}}

- id: aws/no-stickiness
  kind: default
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward.stickiness, action.forward.stickiness]
  value: [{enabled: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/listener.go
  accepts: [[{enabled: false}], []]
  refuses: [[{enabled: true}], []]

- id: aws/forward-to-one-group
  kind: alias
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.forward, action.forward]
  storedAs: target_group_arn
  field: target_group.arn
  where: [{path: stickiness.enabled, isNot: [true]}, {path: target_group.weight, isNot: [0]}]
  note: Forwarding to one target group without stickiness is the same as naming it in `target_group_arn`.
  advice: Use `target_group_arn` for a single group.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32983
  accepts:
    - {default_action: [{type: forward, target_group_arn: web, forward: []}]}
    - {default_action: [{type: forward, target_group_arn: null, forward: [{target_group: [{arn: web, weight: 1}]}]}]}
  refuses:
    - {default_action: [{type: forward, target_group_arn: web, forward: []}]}
    - {default_action: [{type: forward, target_group_arn: null, forward: [{target_group: [{arn: web, weight: 0}]}]}]}

- id: aws/empty-condition
  kind: inert
  types: [aws_lb_listener_rule, aws_alb_listener_rule]
  paths: condition
  where:
    - {path: host_header, empty: true}
    - {path: http_header, empty: true}
    - {path: http_request_method, empty: true}
    - {path: path_pattern, empty: true}
    - {path: query_string, empty: true}
    - {path: source_ip, empty: true}
  versions: '>=3.0.0'
  advice: Leave the empty block out.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/38354
  accepts: [[], [{host_header: [], path_pattern: []}]]
  refuses: [[], [{host_header: [], path_pattern: [{values: [/old]}]}]]

- id: aws/listener-sets
  kind: set
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths:
    [default_action.forward.target_group, action.forward.target_group, condition, condition.host_header.values,
     condition.path_pattern.values, condition.source_ip.values, condition.http_request_method.values,
     condition.http_header.values]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/listener_rule.go
  accepts: [[{arn: a}, {arn: b}], [{arn: b}, {arn: a}]]
  refuses: [[{arn: a}, {arn: b}], [{arn: b}, {arn: c}]]

- id: aws/target-of-other-actions
  kind: discarded
  types: [aws_lb_listener, aws_alb_listener, aws_lb_listener_rule, aws_alb_listener_rule]
  paths: [default_action.target_group_arn, action.target_group_arn]
  when: [{path: ./type, isNot: [forward]}]
  fixedIn: 5.36.0
  note: Only a `forward` action has a target group.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35678
  accepts: {pair: ['', group], given: {default_action: [{type: redirect}]}}
  refuses: {given: {default_action: [{type: forward}]}}

- id: aws/lambda-target-network
  kind: discarded
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: [port, protocol, vpc_id, health_check.port, health_check.protocol]
  when: [{path: target_type, is: [lambda]}]
  note: A group of Lambda targets has no port, protocol or VPC.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: {pair: [0, 443], given: {target_type: lambda}}
  refuses: {given: {target_type: ip}}

- id: aws/balancer-cookie-name
  kind: discarded
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: stickiness.cookie_name
  when: [{path: ./type, is: [lb_cookie]}]
  fixedIn: 5.32.0
  note: Only `app_cookie` stickiness has a cookie name.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/31436
  accepts: {pair: ['', session], given: {stickiness: [{type: lb_cookie}]}}
  refuses: {given: {stickiness: [{type: app_cookie}]}}

- id: aws/network-cookie-duration
  kind: discarded
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: stickiness.cookie_duration
  when: [{path: protocol, is: [TCP, UDP, TCP_UDP, TLS, GENEVE]}]
  note: Only HTTP and HTTPS groups use cookies.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/target_group.go
  accepts: {pair: [0, 86400], given: {protocol: TCP}}
  refuses: {given: {protocol: HTTP}}

- id: aws/slow-start-off
  kind: default
  types: [aws_lb_target_group, aws_alb_target_group]
  paths: slow_start
  value: 0
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb_target_group.html.markdown
  accepts: [0, null]
  refuses: [1, null]

- id: aws/classic-listeners
  kind: set
  types: aws_elb
  paths: listener
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elb/load_balancer.go
  accepts: [[{lb_port: 80}, {lb_port: 443}], [{lb_port: 443}, {lb_port: 80}]]
  refuses: [[{lb_port: 80}, {lb_port: 443}], [{lb_port: 443}, {lb_port: 22}]]

- id: aws/lookup-elb-service-account
  kind: lookup
  types: [aws_elb_service_account, aws_elb_hosted_zone_id, aws_lb_hosted_zone_id]
  by: [region]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/d/elb_service_account.html.markdown
  accepts: {configured: [region]}
  refuses: {type: aws_ami}

- id: aws/trust-bundle-unread
  kind: blind-spot
  types: aws_lb_trust_store
  paths: ca_certificates_bundle_s3_key
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elbv2/trust_store.go
  accepts: [a, b]
  refuses: {at: name}
