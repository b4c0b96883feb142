- id: aws/efs-file-system-churn
  kind: churn
  types: aws_efs_file_system
  paths: [size_in_bytes, number_of_mount_targets]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/internal/service/efs/file_system.go
  accepts: [a, b]
  refuses: {at: tags}

- id: aws/file-lifecycle
  kind: set
  types: aws_efs_file_system
  paths: lifecycle_policy
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/efs_file_system.html.markdown
  accepts: [[{transition_to_ia: AFTER_7_DAYS}, {transition_to_archive: AFTER_90_DAYS}], [{transition_to_archive: AFTER_90_DAYS}, {transition_to_ia: AFTER_7_DAYS}]]
  refuses: [[{transition_to_ia: AFTER_7_DAYS}, {transition_to_archive: AFTER_90_DAYS}], [{transition_to_archive: AFTER_90_DAYS}, {transition_to_ia: AFTER_1_DAY}]]
