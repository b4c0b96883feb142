# After a merge, applies every Terragrunt unit under live/ if its changes were reviewed with terragrunt.yml.
name: Apply

on:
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

defaults:
  run:
    shell: bash # sets pipefail, so that tee does not hide a failure
    working-directory: live

jobs:
  apply:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: apply # each apply starts from the history that the last one left
    env:
      TG_NON_INTERACTIVE: "true"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: gruntwork-io/terragrunt-action@v3 # with no command, it installs the versions in mise.toml
      - name: Plan
        run: |
          terragrunt run --all --out-dir "$RUNNER_TEMP/binary" --json-out-dir "$GITHUB_WORKSPACE/plans" \
            -- plan -lock-timeout=10m
      - name: Verify that it was reviewed
        uses: OWNER/plan-triage@v1
        with:
          command: verify
          plan: plans/**/tfplan.json
          approve: ${{ inputs.approve }}
          history-workflow: terragrunt-apply.yml
      - name: Apply
        id: apply
        run: |
          terragrunt run --all --out-dir "$RUNNER_TEMP/binary" \
            -- apply -lock-timeout=10m 2>&1 | tee "$GITHUB_WORKSPACE/apply.log"
      - name: Plan again
        if: ${{ !cancelled() && steps.apply.outcome != 'skipped' }}
        run: |
          terragrunt run --all --out-dir "$RUNNER_TEMP/binary" --json-out-dir "$GITHUB_WORKSPACE/replans" \
            -- plan -lock-timeout=10m
      - name: Record the apply
        id: record
        if: always() && steps.apply.outcome != 'skipped'
        uses: OWNER/plan-triage@v1
        with:
          command: record
          plan: plans/**/tfplan.json
          apply-log: apply.log
          replan: replans/**/tfplan.json
          history-workflow: terragrunt-apply.yml
      - name: Keep the history
        if: always() && steps.record.outputs.history
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.record.outputs.history-artifact }}
          path: ${{ steps.record.outputs.history }}
          overwrite: true
