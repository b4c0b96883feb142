- id: aws/eip-churn
  kind: churn
  types: aws_eip
  paths: [association_id, private_ip, private_dns, public_dns]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_eip.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/instance-churn
  kind: churn
  types: [aws_instance, aws_spot_instance_request]
  paths: [public_ip, public_dns, password_data, spot_bid_status, spot_request_state]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_instance.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/launch-template-churn
  kind: churn
  types: aws_launch_template
  paths: latest_version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_launch_template.go
  accepts: [a, b]
  refuses: {at: tags}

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

- id: aws/processor-features-off
  kind: default
  types: aws_instance
  paths: [cpu_options.amd_sev_snp, cpu_options.nested_virtualization]
  value: disabled
  source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceInstanceSchema.goindex
  accepts: [disabled, null]
  refuses: [enabled, null]

- id: aws/address-load-balancer
  kind: echo
  types: aws_eip
  paths: network_interface
  child: aws_lb
  link: {subnet_mapping.allocation_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/lb.html.markdown
  accepts:
    pair: ['', eni-01]
    given: {id: main}
    state: [{type: aws_lb, values: {subnet_mapping: [{allocation_id: main}]}}]
  refuses: {state: []}

- id: aws/address-association
  kind: echo
  types: aws_eip
  paths: [instance, network_interface]
  child: aws_eip_association
  link: {allocation_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/eip_association.html.markdown
  accepts:
    pair: ['', i-01]
    given: {id: main}
    state: [{type: aws_eip_association, values: {allocation_id: main}}]
  refuses: {state: []}

- id: aws/address-nat-gateway
  kind: echo
  types: aws_eip
  paths: network_interface
  child: aws_nat_gateway
  link: {allocation_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/nat_gateway.html.markdown
  accepts:
    pair: ['', eni-01]
    given: {id: main}
    state: [{type: aws_nat_gateway, values: {allocation_id: main}}]
  refuses: {state: []}

- id: aws/instance-volumes
  kind: echo
  types: aws_instance
  paths: ebs_block_device
  child: aws_volume_attachment
  link: {instance_id: id}
  member: {volume_id: volume_id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/volume_attachment.html.markdown
  accepts:
    pair: [[], [{volume_id: vol-01}]]
    given: {id: main}
    state: [{type: aws_volume_attachment, values: {instance_id: main, volume_id: vol-01}}]
  refuses: {pair: [[], [{volume_id: other}]]}

- id: aws/instance-address
  kind: echo
  types: aws_instance
  paths: associate_public_ip_address
  child: aws_eip
  link: {instance: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/eip.html.markdown
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_eip, values: {instance: main}}]
  refuses: {state: []}

- id: aws/instance-address-association
  kind: echo
  types: aws_instance
  paths: associate_public_ip_address
  child: aws_eip_association
  link: {instance_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/eip_association.html.markdown
  accepts:
    pair: [false, true]
    given: {id: main}
    state: [{type: aws_eip_association, values: {instance_id: main}}]
  refuses: {state: []}

- id: aws/instance-groups
  kind: echo
  types: aws_instance
  paths: vpc_security_group_ids
  child: aws_network_interface_sg_attachment
  link: {network_interface_id: primary_network_interface_id}
  member: security_group_id
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/network_interface_sg_attachment.html.markdown
  accepts:
    pair: [[], [sg-01]]
    given: {primary_network_interface_id: main}
    state: [{type: aws_network_interface_sg_attachment, values: {network_interface_id: main, security_group_id: sg-01}}]
  refuses: {pair: [[], [other]]}

- id: aws/instance-state
  kind: echo
  types: aws_instance
  paths: instance_state
  child: aws_ec2_instance_state
  link: {instance_id: id}
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/ec2_instance_state.html.markdown
  accepts:
    pair: [running, stopped]
    given: {id: main}
    state: [{type: aws_ec2_instance_state, values: {instance_id: main}}]
  refuses: {state: []}

- id: aws/stopped-instance-address
  kind: invented
  types: aws_instance
  paths: associate_public_ip_address
  versions: '>=2.0.0'
  pattern: ^false$
  when: [{path: instance_state, side: before, is: [stopped]}]
  note: A stopped instance has no public address, so the provider reads `false` whatever it was launched with.
  advice: Start the instance, or add `associate_public_ip_address` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33775
  accepts: {pair: [false, true], given: {instance_state: stopped}}
  refuses: {given: {instance_state: running}}

- id: aws/imported-key-pair
  kind: lost
  types: aws_key_pair
  paths: public_key
  versions: '>=2.0.0'
  note: The provider does not read the key back, so an imported key pair has none.
  advice: Add `public_key` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/key_pair.html.markdown
  accepts: {pair: [null, ssh-ed25519 AAAA]}
  refuses: {pair: [ssh-ed25519 AAAB, ssh-ed25519 AAAA]}

- id: aws/host-asset-invented
  kind: invented
  types: aws_ec2_host
  paths: asset_id
  versions: '>=5.9.0 <5.14.0'
  fixedIn: 5.14.0
  when: [{path: asset_id, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33142
  accepts: {pair: [asset-01, null], version: 5.13.0}
  refuses: {version: 5.14.0}

- id: aws/block-device-crash
  kind: crash
  types: aws_instance
  versions: <3.74.0
  fixedIn: 3.74.0
  error: readBlockDevices|is nil, not \[\]map\[string\]interface
  note: This provider crashes while it reads some instances' block devices.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22719
  accepts:
    version: 3.72.0
    error: 'panic: interface conversion: interface {} is nil, not []map[string]interface {}'
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/fleet-excess-unused
  kind: discarded
  types: aws_ec2_fleet
  paths: excess_capacity_termination_policy
  when: [{path: type, is: [instant, request]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/ec2/ec2_fleet.go
  accepts: {pair: ['', termination], given: {type: instant}}
  refuses: {given: {type: maintain}}

- id: aws/volume-attachment-import
  kind: import-id
  types: aws_volume_attachment
  template: '{device_name}:{volume_id}:{instance_id}'
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/volume_attachment.html.markdown
  accepts: {given: {device_name: a, volume_id: b, instance_id: c}}
  refuses: {type: aws_vpc}

- id: aws/ebs-volume-client-side
  kind: client-side
  types: aws_ebs_volume
  paths: final_snapshot
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ebs_volume.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/eip-client-side
  kind: client-side
  types: [aws_eip, aws_eip_association]
  paths: [address, associate_with_private_ip, allow_reassociation]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_eip.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/instance-client-side
  kind: client-side
  types: aws_instance
  paths: [user_data_replace_on_change, get_password_data]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_instance.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/key-pair-client-side
  kind: client-side
  types: aws_key_pair
  paths: [public_key, key_name_prefix]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_key_pair.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/launch-template-client-side
  kind: client-side
  types: aws_launch_template
  paths: update_default_version
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ec2_launch_template.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/volume-attachment-client-side
  kind: client-side
  types: aws_volume_attachment
  paths: [force_detach, stop_instance_before_detaching]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/ec2/ebs_volume_attachment.go
  accepts: [a, null]
  refuses: {at: tags}

- id: aws/client-vpn-authentication
  kind: set
  types: aws_ec2_client_vpn_endpoint
  paths: authentication_options
  fixedIn: 4.54.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/29294
  accepts: [[{type: certificate-authentication}, {type: federated-authentication}], [{type: federated-authentication}, {type: certificate-authentication}]]
  refuses: [[{type: certificate-authentication}, {type: federated-authentication}], [{type: federated-authentication}, {type: directory-service-authentication}]]

- id: aws/path-ends
  kind: rewrite
  types: aws_ec2_network_insights_path
  paths: [source, destination]
  pattern: '^arn:[^:]+:ec2:[^/]+/([a-z-]+-[0-9a-f]{8,17})$'
  to: '$1'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/33168
  accepts: [i-0a1b2c3d, arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d]
  refuses: [i-0a1b2c3e, arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d]

- id: aws/copied-image-networking
  kind: invented
  types: [aws_ami_copy, aws_ami_from_instance]
  paths: ena_support
  versions: '<1.31.0'
  fixedIn: '1.31.0'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/5433
  accepts: {pair: [true, null], version: '1.30.0'}
  refuses: {version: '1.31.0'}
