# Applies the stacks that matrix.yml has reviewed. Each job has the same `name` here as there, and a history of its own.
name: Apply

on:
  push:
    branches: [main]

permissions:
  actions: read # finds the history
  contents: read
  pull-requests: write

jobs:
  apply:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false # one stack's failure must not interrupt another's apply
      matrix:
        stack: [network, staging, production]
    concurrency: apply-${{ matrix.stack }} # each apply starts from the history that the last one left
    defaults:
      run:
        shell: bash # sets pipefail, so that tee does not hide a failure
        working-directory: stacks/${{ matrix.stack }}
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
          plan: stacks/${{ matrix.stack }}/plan.json
          name: ${{ matrix.stack }}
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
          plan: stacks/${{ matrix.stack }}/plan.json
          name: ${{ matrix.stack }}
          apply-log: stacks/${{ matrix.stack }}/apply.log
          replan: stacks/${{ matrix.stack }}/replan.json
      - name: Keep the history
        if: always() && steps.record.outputs.history
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.record.outputs.history-artifact }}
          path: ${{ steps.record.outputs.history }}
          overwrite: true
