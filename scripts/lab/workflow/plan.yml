name: Plan
on: pull_request

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Plan
        id: plan
        shell: bash
        working-directory: infra
        run: |
          terraform init -input=false -plugin-dir "$PLUGINS" 2>&1 | tee plan.log
          terraform plan -input=false -out=tfplan 2>&1 | tee -a plan.log
          terraform show -json tfplan > plan.json
      - uses: ./plan-triage
        if: always()
        with:
          plan: infra/plan.json
          plan-result: ${{ steps.plan.outcome }}
          observe: true
