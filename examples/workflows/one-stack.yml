# Plans one root module, and explains the plan on the pull request.
name: Plan

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  pull-requests: write
  statuses: write
  actions: read # finds histories, and which commit the accept label was added to

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # lets annotations find their lines in the head commit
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
      - name: Keep the whole report
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: plan-triage
          path: ${{ steps.triage.outputs.markdown }}
          overwrite: true
