# Plans every Terragrunt unit under live/, and reports on them in one comment.
# Keep Plan Triage in the job that plans: it reads each unit's source from the .terragrunt-cache there.
name: Plan

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  pull-requests: write
  statuses: write
  actions: read # tells which commit the accept label was added to

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: gruntwork-io/terragrunt-action@v3 # with no command, it installs the versions in mise.toml
      - name: Plan
        id: plan
        shell: bash # sets pipefail, so that tee does not hide a failure
        working-directory: live
        run: |
          terragrunt run --all --non-interactive \
            --out-dir "$RUNNER_TEMP/binary" --json-out-dir "$GITHUB_WORKSPACE/plans" \
            -- plan -lock-timeout=10m 2>&1 | tee "$GITHUB_WORKSPACE/terragrunt.log"
      - uses: OWNER/plan-triage@v1
        if: always()
        with:
          plan: plans/**/tfplan.json # each is named by its unit's folder, such as live/prod/app
          log: terragrunt.log # a unit that fails leaves no plan, only its lines here
          plan-result: ${{ steps.plan.outcome }}
          history-workflow: terragrunt-apply.yml # whose manual runs may write the history too
