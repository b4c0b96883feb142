- id: aws/detector-s3-logs
  kind: echo
  types: aws_guardduty_detector
  paths: datasources.s3_logs
  child: aws_guardduty_detector_feature
  link: {detector_id: id}
  where: [{path: name, is: [S3_DATA_EVENTS]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/guardduty_detector_feature.html.markdown
  accepts:
    pair: [[{enable: true}], [{enable: false}]]
    given: {id: main}
    state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: S3_DATA_EVENTS}}]
  refuses: {state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: RUNTIME_MONITORING}}]}

- id: aws/detector-audit-logs
  kind: echo
  types: aws_guardduty_detector
  paths: datasources.kubernetes
  child: aws_guardduty_detector_feature
  link: {detector_id: id}
  where: [{path: name, is: [EKS_AUDIT_LOGS]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/guardduty_detector_feature.html.markdown
  accepts:
    pair: [[{audit_logs: [{enable: true}]}], [{audit_logs: [{enable: false}]}]]
    given: {id: main}
    state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: EKS_AUDIT_LOGS}}]
  refuses: {state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: S3_DATA_EVENTS}}]}

- id: aws/detector-malware-scans
  kind: echo
  types: aws_guardduty_detector
  paths: datasources.malware_protection
  child: aws_guardduty_detector_feature
  link: {detector_id: id}
  where: [{path: name, is: [EBS_MALWARE_PROTECTION]}]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/guardduty_detector_feature.html.markdown
  accepts:
    pair:
      [[{scan_ec2_instance_with_findings: [{ebs_volumes: [{enable: true}]}]}],
       [{scan_ec2_instance_with_findings: [{ebs_volumes: [{enable: false}]}]}]]
    given: {id: main}
    state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: EBS_MALWARE_PROTECTION}}]
  refuses: {state: [{type: aws_guardduty_detector_feature, values: {detector_id: main, name: S3_DATA_EVENTS}}]}

- id: aws/detector-features-off
  kind: added
  types: [aws_guardduty_detector_feature, aws_guardduty_member_detector_feature]
  paths: additional_configuration
  where: [{path: status, is: [DISABLED]}]
  note: GuardDuty also lists the options that are off.
  advice: Write a block for each option.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36695
  accepts: [[{name: EC2_AGENT_MANAGEMENT, status: DISABLED}], []]
  refuses: [[{name: EC2_AGENT_MANAGEMENT, status: ENABLED}], []]

- id: aws/detector-feature-order
  kind: set
  types:
    [aws_guardduty_organization_configuration_feature, aws_guardduty_detector_feature,
     aws_guardduty_member_detector_feature]
  paths: additional_configuration
  key: name
  advice: Write the blocks in the order that the plan shows as the old one.
  source: https://github.com/hashicorp/terraform-provider-aws/issues/44822
  accepts:
    - [{name: EC2_AGENT_MANAGEMENT}, {name: EKS_ADDON_MANAGEMENT}]
    - [{name: EKS_ADDON_MANAGEMENT}, {name: EC2_AGENT_MANAGEMENT}]
  refuses: [[{name: EC2_AGENT_MANAGEMENT}, {name: EKS_ADDON_MANAGEMENT}], [{name: EC2_AGENT_MANAGEMENT}]]
