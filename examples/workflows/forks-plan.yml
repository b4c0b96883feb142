# The first of two workflows for pull requests from forks. It runs the fork's code, so it has no secrets and cannot
# write. forks-publish.yml posts its report.
name: Plan

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  actions: read # finds what earlier applies have taught
  contents: read

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - name: Plan
        id: plan
        shell: bash # sets pipefail, so that tee does not hide a failure
        working-directory: infra
        run: |
          terraform init -input=false 2>&1 | tee plan.log
          terraform plan -input=false -lock-timeout=10m -out=tfplan 2>&1 | tee -a plan.log
          terraform show -json tfplan > plan.json
      - uses: OWNER/plan-triage@v1
        id: triage
        if: always()
        with:
          plan: infra/plan.json
          plan-result: ${{ steps.plan.outcome }}
          publish: false
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: ${{ steps.triage.outputs.report }}
          overwrite: true
