name: Plan Triage
description: Tells real changes in a Terraform or OpenTofu plan from noise, spurious replacements and ignored drift.
branding:
  icon: filter
  color: purple

inputs:
  command:
    description: "`triage` explains a plan. `verify`, before an apply, fails unless the plan was reviewed. `record`, after an apply, reports it and learns from it."
    default: triage
  plan:
    description: The plans to read, as paths or globs, one per line. A JSON report can stand in for a plan. With `artifact`, these are paths inside it, and the default is every plan in it.
  artifact:
    description: The workflow artifacts to download plans or reports from, as names or globs, one per line.
  run-id:
    description: The workflow run that holds the artifacts. The default is this run or, under `workflow_run`, the run that triggered it.
  source:
    description: The folder of the root module that was planned. The default is the plan's folder, its Terragrunt unit's source, or the one folder that matches the plan.
  log:
    description: A file with the output of `terraform plan`, used to explain a failure and to list its warnings. For the plan `NAME.json`, the default is `NAME.log`.
  baseline:
    description: A plan of the base branch, used to mark the findings that are there without this pull request. The default is `NAME.baseline.json`.
  observed:
    description: A fresh reading of the live objects, as `plan-triage observe` saves it. The default is `NAME.observed.json`.
  observe:
    description: Whether to read the live objects whose provider is known to miss drift. This needs the same credentials as `terraform plan`.
    default: "false"
  apply-log:
    description: For `record`, what `terraform apply` printed. For several stacks, give paths or globs, one per line, or the one log of `terragrunt run --all`.
  replan:
    description: For `record`, a plan made straight after the apply, from which it learns what came back. For several stacks, give paths or globs, one per line.
  history:
    description: Where the histories that `record` writes are kept, if not in artifacts. Give one stack's `.json` file, a folder, or `none` to use no history. A path in the workspace is read from the default branch.
  history-workflow:
    description: The only workflow files whose artifacts may hold a history, such as `apply.yml`. Their scheduled and manual runs on the default branch then count too. By default only pushes count, in any workflow.
  config:
    description: The config file. The default may also end in `.yaml`. It is read from the base branch, or from the default branch if there is no pull request. The pull request's own copy can only mask more values.
    default: .github/plan-triage.yml
  name:
    description: The name of this stack (one root module's plan) in the report. The default is the path of the root module or the Terragrunt unit or, for a plan that lies elsewhere, the names of the artifact and the file.
  plan-result:
    description: The `outcome` of the step that planned, or the `result` of the job. Anything but `success` fails the check, except `skipped` when no plan is expected. Under `workflow_run`, the default is the triggering run's conclusion.
  expect-plans:
    description: The stacks that must have a plan, as a number or as names (one per line, separated by commas, or a JSON list). A missing plan fails the check.
  publish:
    description: Set this to `false` to write only the report, for a later job to merge and publish. The step then passes whatever it finds.
    default: "true"
  fail-on:
    description: What fails the check. List any of `real`, `noise`, `spurious-replacement`, `ignored-drift`, `destroy`, `data-loss`, `public-access`, `wider-access` and `weaker-safeguard`, or give `none`. `real` also covers spurious replacements, invoked actions and deferred changes, and `wider-access` covers `public-access`. A failed, missing, stale or unreadable plan always fails.
    default: spurious-replacement,data-loss
  accept-label:
    description: The label that lets a pull request pass in spite of `fail-on`. It covers the findings that blocked when it was added, until the next push.
    default: plan-triage:accept
  approve:
    description: "For `verify`, the code that a failed verification printed. It passes exactly the unreviewed changes of that run, and the pull request is told who gave it."
  comment:
    description: When to comment on the pull request. One of `always`, `never` and `changes`, which creates a comment only if something needs review.
    default: always
  status:
    description: Whether to set a commit status on the head commit.
    default: "true"
  status-name:
    description: The name of the commit status.
    default: Plan Triage
  suggest:
    description: Whether to post fixes as suggested changes in a review.
    default: "false"
  labels:
    description: "Whether to label the pull request `plan-triage:destroy`, `plan-triage:real`, `plan-triage:noise-only` or `plan-triage:no-changes`. Creating a label needs `issues: write`."
    default: "false"
  issue:
    description: "Whether a run on the default branch keeps a tracking issue, which is open while something needs review. This needs `issues: write`."
    default: "false"
  id:
    description: A name that gives this step a commit status, labels and a tracking issue of its own. In a matrix, the default is the job's matrix values.
  matrix:
    description: The job's matrix, from which `id` takes its default. You do not need to set it.
    default: ${{ toJSON(matrix) }}
  pr-number:
    description: The pull request to report on. By default it is found from the event.
  token:
    description: The token for the GitHub API.
    default: ${{ github.token }}

outputs:
  conclusion:
    description: The result of the check, `pass` or `fail`.
  needs-review:
    description: "`false` if every plan is complete and is either empty or all noise. Otherwise `true`."
  real:
    description: The number of real changes.
  recurring:
    description: The number of real changes that came back after an earlier apply. `real` counts them too.
  noise:
    description: The number of changes that are noise.
  spurious-replacement:
    description: The number of spurious replacements.
  ignored-drift:
    description: The number of resources with drift that the plan leaves in place.
  public-access:
    description: The number of changes and drifts that open something to everyone.
  wider-access:
    description: The number of changes and drifts that let someone do or reach more.
  weaker-safeguard:
    description: The number of changes and drifts that take protection from an existing object.
  create:
    description: The number of resources that would be created.
  update:
    description: The number of resources that would be updated in place, noise included.
  replace:
    description: The number of resources that would be replaced.
  delete:
    description: The number of resources that would be destroyed and not replaced.
  forget:
    description: The number of resources that would be removed from the state without being destroyed.
  move:
    description: The number of resources that would change address.
  import:
    description: The number of resources that would be imported.
  report:
    description: The path of the JSON report, in which secrets are masked.
  markdown:
    description: The path of the whole report in Markdown, which is never shortened.
  comment-url:
    description: The URL of the comment, if one was written.
  issue-url:
    description: The URL of the tracking issue, if there is one.
  history:
    description: For `record`, the path of the updated histories, to upload as an artifact. It is empty if no stack was recorded.
  history-artifact:
    description: For `record`, the name to give that artifact, by which later runs find it.

runs:
  using: node24
  main: dist/index.js
