- id: aws/insight-filters
  kind: set
  types: aws_devopsguru_notification_channel
  paths: [filters.severities, filters.message_types]
  source: https://github.com/hashicorp/terraform-provider-aws/issues/36804
  accepts: [[HIGH, LOW], [LOW, HIGH]]
  refuses: [[HIGH, LOW], [HIGH]]
