name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      checks: ${{ steps.list.outputs.checks }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: list
        shell: bash
        run: |
          checks=$(.ci/run --list | jq --raw-input . | jq --slurp --compact-output .)
          echo "checks=$checks" >> "$GITHUB_OUTPUT"

  check:
    name: ${{ matrix.check }}
    needs: list
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        check: ${{ fromJSON(needs.list.outputs.checks) }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run "$CHECK"
        env:
          CHECK: ${{ matrix.check }}

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        id: triage
        with:
          plan: examples/shop/plan.json
          fail-on: none
          comment: never
          status: false
      - name: It gave each verdict
        env:
          COUNTS: ${{ steps.triage.outputs.real }} ${{ steps.triage.outputs.noise }} ${{ steps.triage.outputs.spurious-replacement }} ${{ steps.triage.outputs.ignored-drift }}
        run: test "$COUNTS" = '2 2 1 1'
