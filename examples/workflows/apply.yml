# Follows one root module from review to apply. A pull request gets its plan explained. After the merge, the new plan is
# applied only if it was reviewed; the pull request is told how that went; and later plans learn from what came back.
name: Infrastructure

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      approve:
        description: To apply changes that were not reviewed, the code that verify printed

permissions:
  actions: read # finds the history
  contents: read
  pull-requests: write
  statuses: write

defaults:
  run:
    shell: bash # sets pipefail, so that tee does not hide a failure
    working-directory: infra

env:
  HISTORY_WORKFLOW: apply.yml # the name of this file, so that its manual runs may write the history too

jobs:
  plan:
    if: github.event_name == 'pull_request'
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
        run: |
          terraform init -input=false 2>&1 | tee plan.log
          terraform plan -input=false -lock-timeout=10m -out=tfplan 2>&1 | tee -a plan.log
          terraform show -json tfplan > plan.json
      - uses: OWNER/plan-triage@v1
        if: always()
        with:
          plan: infra/plan.json
          plan-result: ${{ steps.plan.outcome }}
          history-workflow: ${{ env.HISTORY_WORKFLOW }}

  apply:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: apply # each apply starts from the history that the last one left
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - name: Plan
        run: |
          terraform init -input=false 2>&1 | tee plan.log
          terraform plan -input=false -lock-timeout=10m -out=tfplan 2>&1 | tee -a plan.log
          terraform show -json tfplan > plan.json
      - name: Verify that it was reviewed
        uses: OWNER/plan-triage@v1
        with:
          command: verify
          plan: infra/plan.json
          approve: ${{ inputs.approve }}
          history-workflow: ${{ env.HISTORY_WORKFLOW }}
      - name: Apply
        id: apply
        run: terraform apply -input=false -lock-timeout=10m tfplan 2>&1 | tee apply.log
      - name: Plan again
        if: ${{ !cancelled() && steps.apply.outcome != 'skipped' }}
        run: |
          terraform plan -input=false -lock-timeout=10m -out=tfplan
          terraform show -json tfplan > replan.json
      - name: Record the apply
        id: record
        if: always() && steps.apply.outcome != 'skipped'
        uses: OWNER/plan-triage@v1
        with:
          command: record
          plan: infra/plan.json
          apply-log: infra/apply.log
          replan: infra/replan.json
          history-workflow: ${{ env.HISTORY_WORKFLOW }}
      - name: Keep the history
        if: always() && steps.record.outputs.history
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.record.outputs.history-artifact }}
          path: ${{ steps.record.outputs.history }}
          overwrite: true
