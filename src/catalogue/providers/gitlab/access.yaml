# Who may do what, where the names of the fields do not show it.

- id: gitlab/group-membership
  kind: grant
  types: gitlab_group_membership
  who: user_id
  roles: access_level
  on: group_id
  levels: [minimal, guest, planner, reporter, developer, maintainer, owner]
  source: https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/resources/group_membership.md
  accepts: {at: access_level, pair: [developer, owner], given: {user_id: 4, group_id: '7'}}
  refuses: {pair: [owner, developer]}
