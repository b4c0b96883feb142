- id: github/protection-repository
  kind: reference
  types: github_branch_protection
  paths: repository_id
  targets: github_repository
  names: [node_id, name]
  advice: Write the repository's `node_id`, which is what an import stores.
  source: https://github.com/integrations/terraform-provider-github/issues/1934
  accepts:
    pair: [R_kgDOAAAAAQ, app]
    state: [{type: github_repository, values: {node_id: R_kgDOAAAAAQ, name: app}}]
  refuses: {pair: [R_kgDOAAAAAQ, api]}

- id: github/team-members-case
  kind: spelling
  types: github_team_members
  paths: members.username
  as: case
  source: https://github.com/integrations/terraform-provider-github/issues/3533
  accepts: [octo-cat, Octo-Cat]
  refuses: [octo-cat, OctoCat]

- id: github/team-members-order
  kind: set
  types: github_team_members
  paths: members
  source: https://github.com/integrations/terraform-provider-github/issues/3533
  accepts: [[{username: a}, {username: b}], [{username: b}, {username: a}]]
  refuses: [[{username: a}, {username: b}], [{username: b}, {username: c}]]
