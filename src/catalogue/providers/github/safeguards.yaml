# What protects branches, deployments and secrets.

- id: github/branch-requirements
  kind: setting
  types: [github_branch_protection, github_branch_protection_v3]
  paths:
    - enforce_admins
    - require_conversation_resolution
    - required_linear_history
    - lock_branch
    - required_status_checks.strict
    - required_pull_request_reviews.dismiss_stale_reviews
    - required_pull_request_reviews.require_last_push_approval
    - required_pull_request_reviews.restrict_dismissals
  safer: enabled
  says: The branch is less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: github/branch-deletion
  kind: setting
  types: github_branch_protection
  paths: allows_deletions
  safer: disabled
  says: The branch can be deleted
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: github/branch-blocks
  kind: setting
  types:
    - github_branch_protection
    - github_branch_protection_v3
    - github_repository_ruleset
    - github_organization_ruleset
  paths:
    - required_pull_request_reviews
    - required_status_checks
    - restrictions
    - rules.pull_request
    - rules.required_status_checks
    - rules.required_deployments
    - restrict_pushes
    - rules.required_code_scanning
  safer: present
  says: The branch is less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: github/required-checks
  kind: setting
  types:
    - github_branch_protection
    - github_branch_protection_v3
    - github_repository_ruleset
    - github_organization_ruleset
  paths:
    - required_status_checks.contexts
    - required_status_checks.checks
    - rules.required_status_checks.required_check.context
    - conditions.ref_name.include
  safer: more-members
  says: The branch is less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [[a, b], [a]]
  refuses: [[a], [a, b]]

- id: github/bypassers
  kind: setting
  types:
    - github_branch_protection
    - github_branch_protection_v3
    - github_repository_ruleset
    - github_organization_ruleset
  paths:
    - force_push_bypassers
    - required_pull_request_reviews.pull_request_bypassers
    - required_pull_request_reviews.bypass_pull_request_allowances.*
    - bypass_actors
    - conditions.ref_name.exclude
  safer: fewer-members
  says: More can get past the protection
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: [[a], [a, b]]
  refuses: [[a, b], [a]]

- id: github/ruleset-enforcement
  kind: setting
  types: [github_repository_ruleset, github_organization_ruleset]
  paths: enforcement
  safer: [[disabled, evaluate], active]
  says: The rules are no longer enforced
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_ruleset.html.markdown
  accepts: [active, disabled]
  refuses: [disabled, active]

- id: github/ruleset-rules
  kind: setting
  types: [github_repository_ruleset, github_organization_ruleset]
  paths:
    - rules.creation
    - rules.update
    - rules.deletion
    - rules.non_fast_forward
    - rules.required_linear_history
    - rules.required_signatures
    - rules.pull_request.dismiss_stale_reviews_on_push
    - rules.pull_request.require_last_push_approval
    - rules.pull_request.required_review_thread_resolution
    - rules.required_status_checks.strict_required_status_checks_policy
  safer: enabled
  says: The branch is less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_ruleset.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: github/scanning
  kind: setting
  types: [github_repository, github_organization_settings]
  paths: [vulnerability_alerts, security_and_analysis.*.status, '*_enabled_for_new_repositories']
  safer: enabled
  says: Security scanning is turned off
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: github/archive
  kind: setting
  types: github_repository
  paths: archive_on_destroy
  safer: enabled
  says: Deletion protection is turned off
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: github/environment-gates
  kind: setting
  types: github_repository_environment
  paths: [reviewers, deployment_branch_policy]
  safer: present
  says: Deployments are less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_environment.html.markdown
  accepts: [a, null]
  refuses: [null, a]

- id: github/environment-bypass
  kind: setting
  types: github_repository_environment
  paths: can_admins_bypass
  safer: disabled
  says: Deployments are less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_environment.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: github/allowed-actions
  kind: setting
  types: [github_actions_repository_permissions, github_actions_organization_permissions]
  paths: allowed_actions
  safer: [all, selected, local_only]
  says: More actions are allowed to run
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/actions_repository_permissions.html.markdown
  accepts: [local_only, all]
  refuses: [all, local_only]

- id: github/secret-visibility
  kind: setting
  types:
    - github_actions_organization_secret
    - github_actions_organization_variable
    - github_dependabot_organization_secret
    - github_codespaces_organization_secret
    - github_actions_runner_group
  paths: visibility
  safer: [all, private, selected]
  risk: wider-access
  when: [{path: visibility, side: before, empty: false}]
  says: More repositories can use it
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/actions_organization_secret.html.markdown
  accepts: [selected, all]
  refuses: [all, selected]

- id: github/public-repositories
  kind: setting
  types: [github_organization_settings, github_actions_runner_group]
  paths: [members_can_create_public_repositories, members_can_fork_private_repositories, allows_public_repositories]
  safer: disabled
  risk: wider-access
  says: More is allowed than before
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/organization_settings.html.markdown
  accepts: [false, true]
  refuses: [true, false]

- id: github/environment-wait
  kind: setting
  types: github_repository_environment
  paths: wait_timer
  safer: higher
  unset: 0
  says: Deployments are less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_environment.html.markdown
  accepts: [30, 7]
  refuses: [7, 30]

- id: github/environment-branches
  kind: setting
  types: github_repository_environment
  paths: deployment_branch_policy.protected_branches
  safer: enabled
  says: Deployments are less protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_environment.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: github/workflow-token
  kind: setting
  types: [github_workflow_repository_permissions, github_actions_organization_workflow_permissions]
  paths: [default_workflow_permissions, can_approve_pull_request_reviews]
  safer: [[write, 'true'], [read, 'false']]
  risk: wider-access
  says: Workflows may do more
  source: https://docs.github.com/en/rest/actions/permissions
  accepts: [read, write]
  refuses: [write, read]

- id: github/dependabot
  kind: setting
  types: [github_repository_dependabot_security_updates, github_repository_vulnerability_alerts]
  paths: enabled
  safer: enabled
  says: Security scanning is turned off
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_dependabot_security_updates.html.markdown
  accepts: [true, false]
  refuses: [false, true]

- id: github/branch-protection-deleted
  kind: protection
  types: [github_branch_protection_v3, github_repository_tag_protection, github_branch_protection]
  of: [repository_id, repository, pattern, branch]
  says: It is no longer protected
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/branch_protection.html.markdown
  accepts: {given: {repository: a}}
  refuses: {state: [{type: github_branch_protection_v3, values: {repository: a}}]}

- id: github/ruleset-deleted
  kind: protection
  types: [github_repository_ruleset, github_organization_ruleset]
  of: [repository, name]
  when: [{path: enforcement, is: [active]}]
  says: The rules are no longer enforced
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_ruleset.html.markdown
  accepts: {given: {repository: a, enforcement: active}}
  refuses: {state: [{type: github_repository_ruleset, values: {repository: a, enforcement: active}}]}

- id: github/scanning-deleted
  kind: protection
  types: [github_repository_dependabot_security_updates, github_repository_vulnerability_alerts]
  of: repository
  when: [{path: enabled, isNot: [false]}]
  says: Security scanning is turned off
  source: https://github.com/integrations/terraform-provider-github/blob/v6.6.0/website/docs/r/repository_dependabot_security_updates.html.markdown
  accepts: {given: {repository: a}}
  refuses: {state: [{type: github_repository_dependabot_security_updates, values: {repository: a}}]}
