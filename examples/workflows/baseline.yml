# Also plans the base branch, so that the report can say which changes this pull request did not cause.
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
          fetch-depth: 2 # lets annotations find their lines in the head commit
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.base_ref }}
          path: .base
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - name: Plan the base branch
        continue-on-error: true # a pull request may be the cure for a base that does not plan
        shell: bash
        working-directory: .base/infra
        run: |
          terraform init -input=false
          terraform plan -input=false -lock-timeout=10m -out=tfplan
          terraform show -json tfplan > plan.json
          mv plan.json "$GITHUB_WORKSPACE/infra/plan.baseline.json"
      - name: Plan
        id: plan
        shell: bash # sets pipefail, so that tee does not hide a failure
        working-directory: infra
        run: |
          terraform init -input=false 2>&1 | tee plan.log
          terraform plan -input=false -lock-timeout=10m -out=tfplan 2>&1 | tee -a plan.log
          terraform show -json tfplan > plan.json
      - uses: OWNER/plan-triage@v1
        if: always()
        with:
          plan: infra/plan.json # plan.baseline.json is found beside it
          plan-result: ${{ steps.plan.outcome }}
