# Plans the default branch every night. One issue is open while anything but noise is found.
name: Drift

on:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read
  issues: write
  actions: read # finds what earlier applies have taught

concurrency: drift # two runs at once could each open an issue

jobs:
  drift:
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
        if: always()
        with:
          plan: infra/plan.json
          plan-result: ${{ steps.plan.outcome }}
          issue: true
          fail-on: none # the issue tells of drift, so only a failed plan turns the job red
