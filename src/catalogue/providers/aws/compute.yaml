- id: aws/instance-groups-by-id
  kind: alias
  types: [aws_instance, aws_spot_instance_request]
  paths: security_groups
  storedAs: vpc_security_group_ids
  pattern: ^sg-
  note: Group ids written in `security_groups` are read back into `vpc_security_group_ids`.
  advice: Write them as `vpc_security_group_ids`, which also changes in place.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9295
  accepts: {pair: [[], [sg-01]], given: {vpc_security_group_ids: [sg-01]}}
  refuses: {pair: [[], [sg-01, sg-02]]}

- id: aws/t3-credits
  kind: default
  types: aws_instance
  paths: credit_specification
  value: [{cpu_credits: unlimited}]
  when: [{path: instance_type, matches: ^t(3|3a|4g)\.}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: {pair: [[{cpu_credits: unlimited}], []], given: {instance_type: t3.micro}}
  refuses: {given: {instance_type: t2.micro}}

- id: aws/t2-credits
  kind: default
  types: aws_instance
  paths: credit_specification
  value: [{cpu_credits: standard}]
  when: [{path: instance_type, matches: ^t2\.}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: {pair: [[{cpu_credits: standard}], []], given: {instance_type: t2.micro}}
  refuses: {given: {instance_type: t3.micro}}

- id: aws/instance-flags-off
  kind: default
  types: aws_instance
  paths:
    [hibernation, monitoring, disable_api_termination, disable_api_stop, get_password_data,
     user_data_replace_on_change]
  value: false
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/instance.html.markdown
  accepts: [false, null]
  refuses: [true, null]

- id: aws/volume-without-iops
  kind: discarded
  types: aws_instance
  paths: [root_block_device.iops, ebs_block_device.iops]
  when: [{path: ./volume_type, is: [gp2, standard, st1, sc1]}, {path: ./iops, side: after, is: [0, null]}]
  note: EC2 derives the IOPS of this type of volume.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: {pair: [100, 0], given: {root_block_device: [{volume_type: gp2}]}}
  refuses: {given: {root_block_device: [{volume_type: io2}]}}

- id: aws/volume-without-throughput
  kind: discarded
  types: aws_instance
  paths: [root_block_device.throughput, ebs_block_device.throughput]
  when: [{path: ./volume_type, is: [gp2, standard, st1, sc1, io1, io2]}, {path: ./throughput, side: after, is: [0, null]}]
  note: Only a `gp3` volume has a throughput setting.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: {pair: [125, 0], given: {root_block_device: [{volume_type: gp2}]}}
  refuses: {given: {root_block_device: [{volume_type: gp3}]}}

- id: aws/instance-devices
  kind: set
  types: [aws_instance, aws_launch_configuration]
  paths: [ebs_block_device, ephemeral_block_device]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: [[{device_name: /dev/sdf}, {device_name: /dev/sdg}], [{device_name: /dev/sdg}, {device_name: /dev/sdf}]]
  refuses: [[{device_name: /dev/sdf}, {device_name: /dev/sdg}], [{device_name: /dev/sdg}, {device_name: /dev/sdh}]]

- id: aws/device-ids
  kind: computed
  types: aws_instance
  paths: [root_block_device.volume_id, root_block_device.device_name, ebs_block_device.volume_id]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: {}
  refuses: {at: description}

- id: aws/empty-user-data
  kind: default
  types: aws_instance
  paths: user_data
  value: da39a3ee5e6b4b0d3255bfef95601890afd80709
  versions: <6.0.0
  note: That hash is the SHA-1 of no bytes at all.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: [da39a3ee5e6b4b0d3255bfef95601890afd80709, null]
  refuses: [a94a8fe5ccb19ba61c4c0873d391e987982fbbd3, null]

- id: aws/spot-price
  kind: spelling
  types: [aws_instance, aws_spot_instance_request, aws_launch_template]
  paths: [instance_market_options.spot_options.max_price, spot_price]
  as: number
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: ['0.050000', '0.05']
  refuses: ['0.050000', '0.5']

- id: aws/template-booleans
  kind: spelling
  types: aws_launch_template
  paths:
    [ebs_optimized, block_device_mappings.ebs.encrypted, block_device_mappings.ebs.delete_on_termination,
     network_interfaces.associate_public_ip_address, network_interfaces.delete_on_termination]
  as: boolean
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_launch_template.go
  accepts: ['true', '1']
  refuses: ['true', 'false']

- id: aws/key-pair-white-space
  kind: spelling
  types: [aws_key_pair, aws_transfer_ssh_key]
  paths: [public_key, body]
  as: trim
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_key_pair.go
  accepts:
    [
      'ssh-ed25519 AAAA

        ',
      ssh-ed25519 AAAA
    ]
  refuses:
    [
      'ssh-ed25519 AAAA

        ',
      ssh-ed25519 AAAB
    ]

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

- id: aws/beanstalk-settings
  kind: set
  types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
  paths: setting
  source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
  accepts: [[{name: a}, {name: b}], [{name: b}, {name: a}]]
  refuses: [[{name: a}, {name: b}], [{name: b}, {name: c}]]

- id: aws/beanstalk-lists
  kind: spelling
  types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
  paths: setting.value
  as: comma-set
  when:
    - {path: ./name, is: [Subnets, ELBSubnets, DBSubnets, SecurityGroups]}
    - {path: ./namespace, isNot: [aws:elasticbeanstalk:application:environment]}
  note: Elastic Beanstalk returns this list sorted.
  advice: Write it as `join(",", sort(LIST))`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
  accepts:
    pair: ['subnet-a,subnet-b', 'subnet-b,subnet-a']
    given: {setting: [{namespace: aws:ec2:vpc, name: Subnets}]}
  refuses:
    given: {setting: [{namespace: aws:elasticbeanstalk:application:environment, name: Subnets}]}

- id: aws/beanstalk-health-document
  kind: spelling
  types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
  paths: setting.value
  as: json
  when:
    - {path: ./name, is: [ConfigDocument]}
    - {path: ./namespace, is: [aws:elasticbeanstalk:healthreporting:system]}
  source: https://github.com/hashicorp/terraform-provider-aws/issues/150
  accepts:
    pair: ['{"Version":1}', '{ "Version": 1 }']
    given: {setting: [{namespace: aws:elasticbeanstalk:healthreporting:system, name: ConfigDocument}]}
  refuses: {pair: ['{"Version":1}', '{"Version":2}']}

- id: aws/beanstalk-all-settings
  kind: mirror
  types: aws_elastic_beanstalk_environment
  paths: all_settings
  of: setting
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/elasticbeanstalk/environment.go
  accepts: {}
  refuses: {at: description}

- id: aws/emr-log-scheme
  kind: rewrite
  types: aws_emr_cluster
  paths: log_uri
  pattern: ^s3n://
  to: s3://
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/emr/cluster.go
  accepts: [s3n://logs/, s3://logs/]
  refuses: [s3n://logs/, s3://other/]

- id: aws/emr-allocation
  kind: synonyms
  types: aws_emr_cluster
  paths:
    [core_instance_fleet.launch_specifications.spot_specification.allocation_strategy,
     core_instance_fleet.launch_specifications.on_demand_specification.allocation_strategy,
     master_instance_fleet.launch_specifications.spot_specification.allocation_strategy,
     master_instance_fleet.launch_specifications.on_demand_specification.allocation_strategy]
  groups: [[capacity-optimized, CAPACITY_OPTIMIZED], [lowest-price, LOWEST_PRICE], [price-capacity-optimized, PRICE_CAPACITY_OPTIMIZED], [diversified, DIVERSIFIED]]
  fixedIn: 5.36.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/34367
  accepts: [CAPACITY_OPTIMIZED, capacity-optimized]
  refuses: [CAPACITY_OPTIMIZED, lowest-price]

- id: aws/placement-partitions
  kind: default
  types: aws_placement_group
  paths: partition_count
  value: 2
  when: [{path: strategy, is: [partition]}]
  fixedIn: 3.64.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21610
  accepts: {pair: [2, null], given: {strategy: partition}}
  refuses: {pair: [3, null]}

- id: aws/instance-group-names
  kind: reference
  types: [aws_instance, aws_spot_instance_request]
  paths: [security_groups, vpc_security_group_ids]
  targets: aws_security_group
  names: [id, name]
  note: In a default VPC, EC2 returns a group by its name.
  source: https://github.com/hashicorp/terraform/issues/22102
  accepts:
    pair: [[web], [sg-01]]
    at: vpc_security_group_ids
    state: [{type: aws_security_group, values: {id: sg-01, name: web}}]
  refuses: {pair: [[web], [sg-02]]}
