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

- id: aws/cluster-addons-flag
  kind: invented
  types: aws_eks_cluster
  paths: bootstrap_self_managed_addons
  versions: '>=5.58.0 <=5.65.0'
  pattern: ^false$
  when: [{path: bootstrap_self_managed_addons, configured: false}]
  note: EKS does not return this flag, so an imported cluster holds `false` where the default is `true`.
  advice: Add `bootstrap_self_managed_addons` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/39058
  accepts: {pair: [false, true]}
  refuses: {version: 5.57.0}

- id: aws/cluster-creator-flag
  kind: invented
  types: aws_eks_cluster
  paths: access_config.bootstrap_cluster_creator_admin_permissions
  versions: '>=5.33.0 <=5.63.1'
  pattern: ^false$
  note: EKS does not return this flag, so a cluster that was made before it existed holds `false`.
  advice: 'Add that attribute to `ignore_changes`: it counts only when the cluster is created.'
  source: https://github.com/hashicorp/terraform-provider-aws/issues/38950
  accepts: {pair: [false, true]}
  refuses: {version: 5.32.0}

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

- id: aws/imported-account-role
  kind: lost
  types: aws_organizations_account
  paths: role_name
  versions: '>=2.0.0'
  note: Organizations does not return the role, so an imported account has none.
  advice: Add `role_name` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/organizations_account.html.markdown
  accepts: {pair: [null, Admin]}
  refuses: {pair: [Owner, Admin]}

- id: aws/imported-certificate-key
  kind: lost
  types: aws_iam_server_certificate
  paths: private_key
  versions: '>=3.0.0'
  note: IAM does not return the private key, so an imported certificate has none.
  advice: Add `private_key` to `ignore_changes`.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/iam/server_certificate.go
  accepts: {pair: [null, key]}
  refuses: {pair: [old, key]}

- id: aws/login-reset-done
  kind: invented
  types: aws_iam_user_login_profile
  paths: password_reset_required
  versions: <5.46.0
  fixedIn: 5.46.0
  pattern: ^false$
  note: Once the user has changed their password, this provider reads the flag as `false`.
  effect: Applying gives the user a new password.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36926
  accepts: {pair: [false, true], version: 5.45.0}
  refuses: {version: 5.46.0}

- id: aws/logging-owner-lost
  kind: lost
  types: aws_s3_bucket_logging
  paths: expected_bucket_owner
  versions: '>=4.0.0 <5.13.0'
  fixedIn: 5.13.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32989
  accepts: {pair: ['', '123456789012'], version: 5.12.0}
  refuses: {version: 5.13.0}

- id: aws/tracking-options-lost
  kind: lost
  types: aws_ses_configuration_set
  paths: tracking_options
  versions: <5.32.0
  fixedIn: 5.32.0
  source: https://github.com/hashicorp/terraform-provider-aws/issues/35056
  accepts: {pair: [[], [{custom_redirect_domain: mail.example.com}]], version: 5.31.0}
  refuses: {version: 5.32.0}

- id: aws/firehose-source-lost
  kind: lost
  types: aws_kinesis_firehose_delivery_stream
  paths: kinesis_source_configuration
  versions: <2.65.0
  fixedIn: 2.65.0
  note: This provider does not read the source when it imports a stream.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/13536
  accepts: {pair: [[], [{kinesis_stream_arn: stream}]], version: 2.64.0}
  refuses: {version: 2.65.0}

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

- id: aws/connection-provider-invented
  kind: invented
  types: [aws_dx_connection, aws_dx_lag]
  paths: provider_name
  versions: '>=3.56.0 <3.61.0'
  fixedIn: 3.61.0
  when: [{path: provider_name, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/21085
  accepts: {pair: [Carrier, null], version: 3.60.0}
  refuses: {version: 3.61.0}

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

- id: aws/agent-endpoint-invented
  kind: invented
  types: aws_datasync_agent
  paths: private_link_endpoint
  versions: <5.9.0
  fixedIn: 5.9.0
  when: [{path: private_link_endpoint, configured: false}]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/32546
  accepts: {pair: [10.0.0.5, null], version: 5.8.0}
  refuses: {version: 5.9.0}

- id: aws/job-properties-unread
  kind: blind-spot
  types: aws_batch_job_definition
  paths: container_properties
  versions: <2.48.0
  fixedIn: 2.48.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11488
  accepts: {pair: ['{"image":"a"}', '{"image":"a"}'], version: 2.47.0}
  refuses: {version: 2.48.0}

- id: aws/task-modes-unread
  kind: blind-spot
  types: aws_ecs_task_definition
  paths: [ipc_mode, pid_mode]
  versions: <2.46.0
  fixedIn: 2.46.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/11707
  accepts: {pair: [host, host], version: 2.45.0}
  refuses: {version: 2.46.0}

- id: aws/build-artifacts-unread
  kind: blind-spot
  types: aws_codebuild_project
  paths: artifacts
  versions: <2.22.0
  fixedIn: 2.22.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/9559
  accepts: {pair: [[{type: S3}], [{type: S3}]], version: 2.21.0}
  refuses: {version: 2.22.0}

- id: aws/database-comment-unread
  kind: blind-spot
  types: aws_athena_database
  paths: comment
  versions: <4.10.0
  fixedIn: 4.10.0
  note: This provider does not read it back.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/24172
  accepts: {pair: [sales, sales], version: 4.9.0}
  refuses: {version: 4.10.0}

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

- id: aws/forwarded-values-crash
  kind: crash
  types: aws_cloudfront_distribution
  versions: <3.5.0
  fixedIn: 3.5.0
  error: flattenForwardedValues
  note: This provider crashes on a cache behaviour with no forwarded values, as when a cache policy is set.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14993
  accepts:
    version: 3.4.0
    error: |-
      panic: runtime error: invalid memory address
      aws.flattenForwardedValues
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/repository-encryption-crash
  kind: crash
  types: aws_ecr_repository
  versions: '>=3.1.0 <3.2.0'
  fixedIn: 3.2.0
  error: flattenEcrRepositoryEncryptionConfiguration
  note: This provider crashes when ECR returns no encryption configuration.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14584
  accepts:
    version: 3.1.0
    error: |-
      panic: runtime error: invalid memory address
      aws.flattenEcrRepositoryEncryptionConfiguration
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/attachment-crash
  kind: crash
  types: aws_network_interface
  versions: <3.15.0
  fixedIn: 3.15.0
  error: flattenAttachment
  note: This provider crashes on an attachment with no device index or id.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/15567
  accepts:
    {
      version: 3.14.0,
      error: 'panic: runtime error: invalid memory address

        aws.flattenAttachment'
    }
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/function-variable-crash
  kind: crash
  types: aws_lambda_function
  versions: <3.25.0
  fixedIn: 3.25.0
  error: flattenLambdaEnvironment
  note: This provider crashes on an environment variable with no value.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/17056
  accepts:
    version: 3.24.0
    error: |-
      panic: runtime error: invalid memory address
      aws.flattenLambdaEnvironment
  refuses: {error: 'panic: runtime error: index out of range in elsewhere'}

- id: aws/hidden-stack-parameter
  kind: invented
  types: aws_cloudformation_stack
  paths: parameters.*
  versions: '>=4.0.0'
  pattern: ^\*{4}$
  note: CloudFormation returns `****` for a `NoEcho` parameter, so the plan cannot tell whether it changes.
  source: https://github.com/pulumi/pulumi-aws/issues/2492
  accepts: {pair: ['****', value], at: parameters.Token}
  refuses: {pair: [old, value]}
