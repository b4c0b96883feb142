- id: aws/appautoscaling-policy-churn
  kind: churn
  types: aws_appautoscaling_policy
  paths: alarm_arns
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/appautoscaling/policy.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/autoscaling-group-churn
  kind: churn
  types: aws_autoscaling_group
  paths: [predicted_capacity, warm_pool_size]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/autoscaling/group.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/group-tags
  kind: set
  types: aws_autoscaling_group
  paths: [tag, enabled_metrics]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/autoscaling/group.go
  accepts: [[{key: a}, {key: b}], [{key: b}, {key: a}]]
  refuses: [[{key: a}, {key: b}], [{key: b}, {key: c}]]

- id: aws/group-orders
  kind: ordered
  types: aws_autoscaling_group
  paths: [termination_policies, mixed_instances_policy.launch_template.override]
  note: Auto Scaling goes through these in order.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_group.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: {at: tags}

- id: aws/no-maintenance-policy
  kind: default
  types: aws_autoscaling_group
  paths: instance_maintenance_policy
  value: [{min_healthy_percentage: -1, max_healthy_percentage: -1}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/autoscaling/group.go
  accepts: [[{min_healthy_percentage: -1, max_healthy_percentage: -1}], []]
  refuses: [[{min_healthy_percentage: 90, max_healthy_percentage: 120}], []]

- id: aws/termination-policy
  kind: default
  types: aws_autoscaling_group
  paths: termination_policies
  value: [Default]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[Default], []]
  refuses: [[OldestInstance], []]

- id: aws/template-default-version
  kind: default
  types: aws_autoscaling_group
  paths: [launch_template.version, mixed_instances_policy.launch_template.launch_template_specification.version]
  value: '$Default'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_group.html.markdown
  accepts: ['$Default', null]
  refuses: ['$Latest', null]

- id: aws/group-target-groups
  kind: echo
  types: aws_autoscaling_group
  paths: target_group_arns
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: lb_target_group_arn
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [group]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, lb_target_group_arn: group}}]
  refuses: {pair: [[], [other]]}

- id: aws/group-load-balancers
  kind: echo
  types: aws_autoscaling_group
  paths: load_balancers
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: elb
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [classic]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, elb: classic}}]
  refuses: {pair: [[], [other]]}

- id: aws/group-traffic-from-attachments
  kind: echo
  types: aws_autoscaling_group
  paths: traffic_source
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: {identifier: lb_target_group_arn}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [{identifier: group}]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, lb_target_group_arn: group}}]
  refuses: {pair: [[], [{identifier: other}]]}

- id: aws/group-traffic-from-classic
  kind: echo
  types: aws_autoscaling_group
  paths: traffic_source
  child: aws_autoscaling_attachment
  link: {autoscaling_group_name: name}
  member: {identifier: elb}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_attachment.html.markdown
  accepts:
    pair: [[], [{identifier: classic}]]
    given: {name: main}
    state: [{type: aws_autoscaling_attachment, values: {autoscaling_group_name: main, elb: classic}}]
  refuses: {pair: [[], [{identifier: other}]]}

- id: aws/group-traffic-sources
  kind: echo
  types: aws_autoscaling_group
  paths: traffic_source
  child: aws_autoscaling_traffic_source_attachment
  link: {autoscaling_group_name: name}
  member: {identifier: traffic_source.identifier}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_traffic_source_attachment.html.markdown
  accepts:
    pair: [[], [{identifier: group}]]
    given: {name: main}
    state:
      - type: aws_autoscaling_traffic_source_attachment
        values: {autoscaling_group_name: main, traffic_source: [{identifier: group}]}
  refuses: {pair: [[], [{identifier: other}]]}

- id: aws/group-balancers-from-sources
  kind: echo
  types: aws_autoscaling_group
  paths: [target_group_arns, load_balancers]
  child: aws_autoscaling_traffic_source_attachment
  link: {autoscaling_group_name: name}
  member: traffic_source.identifier
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_traffic_source_attachment.html.markdown
  accepts:
    pair: [[], [group]]
    given: {name: main}
    state:
      - type: aws_autoscaling_traffic_source_attachment
        values: {autoscaling_group_name: main, traffic_source: [{identifier: group}]}
  refuses: {pair: [[], [other]]}

- id: aws/group-tag
  kind: echo
  types: aws_autoscaling_group
  paths: tag
  child: aws_autoscaling_group_tag
  link: {autoscaling_group_name: name}
  member: {key: tag.key}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_group_tag.html.markdown
  accepts:
    pair: [[], [{key: team}]]
    given: {name: main}
    state: [{type: aws_autoscaling_group_tag, values: {autoscaling_group_name: main, tag: [{key: team}]}}]
  refuses: {pair: [[], [{key: other}]]}

- id: aws/appautoscaling-target-import
  kind: import-id
  types: aws_appautoscaling_target
  template: '{service_namespace}/{resource_id}/{scalable_dimension}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appautoscaling_target.html.markdown
  accepts: {given: {service_namespace: a, resource_id: b, scalable_dimension: c}}
  refuses: {type: aws_vpc}

- id: aws/appautoscaling-policy-import
  kind: import-id
  types: aws_appautoscaling_policy
  template: '{service_namespace}/{resource_id}/{scalable_dimension}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/appautoscaling_policy.html.markdown
  accepts: {given: {service_namespace: a, resource_id: b, scalable_dimension: c, name: d}}
  refuses: {type: aws_vpc}

- id: aws/autoscaling-policy-import
  kind: import-id
  types: [aws_autoscaling_policy, aws_autoscaling_lifecycle_hook]
  template: '{autoscaling_group_name}/{name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_policy.html.markdown
  accepts: {given: {autoscaling_group_name: a, name: b}}
  refuses: {type: aws_vpc}

- id: aws/autoscaling-schedule-import
  kind: import-id
  types: aws_autoscaling_schedule
  template: '{autoscaling_group_name}/{scheduled_action_name}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/autoscaling_schedule.html.markdown
  accepts: {given: {autoscaling_group_name: a, scheduled_action_name: b}}
  refuses: {type: aws_vpc}

- id: aws/autoscaling-group-client-side
  kind: client-side
  types: aws_autoscaling_group
  paths:
    [force_delete_warm_pool, ignore_failed_scaling_activities, min_elb_capacity, wait_for_capacity_timeout,
     wait_for_elb_capacity, initial_lifecycle_hook, instance_refresh]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/autoscaling/group.go
  accepts: [a, null]
  refuses: {at: tags}
