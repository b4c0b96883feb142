name: Plan Triage
description: Tells real changes in a Terraform or OpenTofu plan from noise, spurious replacements and ignored drift.
branding:
  icon: filter
  color: purple

inputs:
  command:
    description: "`triage` explains a plan. `verify`, before an apply, fails unless the plan was reviewed."
    default: triage
  plan:
    description: Paths or globs of plans or reports, one a line. With `artifact`, paths inside it (by default, every plan in it).
  artifact:
    description: Names or globs of workflow artifacts to download, one a line.
  run-id:
    description: The run that holds the artifacts. By default this run, or the one behind a `workflow_run` event.
  source:
    description: The root module's folder. By default the plan's folder, if it holds `.tf` or `.tofu` files.
  log:
    description: What `plan` printed, to explain a failure. By default `NAME.log` beside `NAME.json`.
  baseline:
    description: The base branch's plan. By default `NAME.baseline.json`.
  observed:
    description: A fresh reading of the objects. By default `NAME.observed.json`.
  observe:
    description: Take a fresh reading of the objects that have a blind spot.
    default: "false"
  config:
    description: The config file; the default may also end in `.yaml`. It is read from the base branch, or else the default branch. The head's copy only adds masks.
    default: .github/plan-triage.yml
  name:
    description: The stack's name in the report. By default the root module's path, else the artifact's and file's names.
  plan-result:
    description: The planning step's `outcome` or job's `result`. Anything but `success` fails, save `skipped` when no plan is expected. Under `workflow_run`, by default that run's conclusion.
  expect-plans:
    description: The stacks' names (one a line, apart by commas, or a JSON list), or their number. A missing one fails.
  publish:
    description: With `false`, only write the report, for a later job to merge and to gate.
    default: "true"
  fail-on:
    description: Any of `real`, `noise`, `spurious-replacement`, `ignored-drift`, `destroy` and `data-loss`; or `none`. `real` also covers spurious replacements, actions and deferred changes. A failed, missing, stale or unreadable plan always fails.
    default: spurious-replacement,data-loss
  accept-label:
    description: The label that passes a pull request in spite of `fail-on`, until the next push.
    default: plan-triage:accept
  comment:
    description: When to comment. `always`, `changes` (create one only if something needs review) or `never`.
    default: always
  status:
    description: Set a commit status on the head commit.
    default: "true"
  status-name:
    description: The commit status's name.
    default: Plan Triage
  suggest:
    description: Post fixes as suggested changes.
    default: "false"
  labels:
    description: "Label the pull request `plan-triage:destroy`, `plan-triage:real`, `plan-triage:noise-only` or `plan-triage:no-changes`. Creating a label takes `issues: write`."
    default: "false"
  id:
    description: Gives this use a status and labels of its own. In a matrix, by default the job's values.
  matrix:
    description: The job's matrix, from which `id` takes its default. Leave it as it is.
    default: ${{ toJSON(matrix) }}
  pr-number:
    description: The pull request to report on. By default it is found from the event.
  token:
    description: The token for the GitHub API.
    default: ${{ github.token }}

outputs:
  conclusion:
    description: Either `pass` or `fail`.
  needs-review:
    description: It is `false` only when every plan is whole, and empty or all noise.
  real:
    description: The number of real changes.
  noise:
    description: The number of changes that are noise.
  spurious-replacement:
    description: The number of spurious replacements.
  ignored-drift:
    description: The number of drifts that the plan leaves in place.
  create:
    description: The number of resources that would be created.
  update:
    description: The number of resources that would be updated in place, noise included.
  replace:
    description: The number of resources that would be replaced.
  delete:
    description: The number of resources that would be destroyed and not replaced.
  forget:
    description: The number of resources that would be removed from the state and left alive.
  move:
    description: The number of resources that would change address.
  import:
    description: The number of resources that would be imported.
  report:
    description: The path of the JSON report, which is redacted.
  markdown:
    description: The path of the whole report in Markdown.
  comment-url:
    description: The comment's address, if one was written.

runs:
  using: node24
  main: dist/index.js
