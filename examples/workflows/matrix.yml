# Each job triages its own plan and uploads only the redacted report. The last job merges the reports and decides.
name: Plan

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions: {}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      actions: read # finds what earlier applies have taught
      contents: read
    strategy:
      fail-fast: false
      matrix:
        stack: [network, staging, production]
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
        working-directory: stacks/${{ matrix.stack }}
        run: |
          terraform init -input=false 2>&1 | tee plan.log
          terraform plan -input=false -lock-timeout=10m -out=tfplan 2>&1 | tee -a plan.log
          terraform show -json tfplan > plan.json
      - uses: OWNER/plan-triage@v1
        id: triage
        if: always()
        with:
          plan: stacks/${{ matrix.stack }}/plan.json
          name: ${{ matrix.stack }}
          plan-result: ${{ steps.plan.outcome }}
          publish: false
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report-${{ matrix.stack }}
          path: ${{ steps.triage.outputs.report }}
          overwrite: true # a re-run replaces its old report

  triage:
    needs: plan
    if: always() # a skipped job would count as a pass
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/plan-triage@v1
        id: triage
        with:
          artifact: report-*
          expect-plans: network, staging, production
          plan-result: ${{ needs.plan.result }}
      - name: Keep the whole report
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: plan-triage
          path: ${{ steps.triage.outputs.markdown }}
          overwrite: true
