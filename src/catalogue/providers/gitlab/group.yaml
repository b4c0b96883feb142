- id: gitlab/group-ranges-order
  kind: set
  types: gitlab_group
  paths: ip_restriction_ranges
  fixedIn: 18.8.0
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/v19.1.0/CHANGELOG.md
  accepts: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 192.0.2.0/24]]
  refuses: [[192.0.2.0/24, 198.51.100.0/24], [198.51.100.0/24, 203.0.113.0/24]]
