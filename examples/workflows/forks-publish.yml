# The second of two workflows for pull requests from forks. It can write, so it checks out nothing and runs nothing of
# the fork's. Require the commit status "Plan Triage": this job's own check does not reach the pull request.
name: Publish the plan

on:
  workflow_run:
    workflows: [Plan]
    types: [completed]

permissions:
  actions: read
  contents: read
  pull-requests: write
  statuses: write

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/plan-triage@v1
        with:
          artifact: report
