#!/usr/bin/env bash
# Plants unmarked values all over a stack, and finds none in any output unless the engine's own plan prints it.
# shellcheck source=scripts/lab/common.sh
source "$(dirname "$0")/common.sh"

PLACES=(remote module folded name key nested inner member old new derived script document lost gained worked printed login
  partial label template context)

# canary SHAPE PLACE: looks like a generated key, or like ordinary words.
canary() {
  local digest
  digest=$(sha256sum <<<"$1 $2")
  if [ "$1" = key ]; then echo "Zq${digest:0:18}"; else tr 0-9 g-p <<<"zq${digest:0:6}-${digest:6:6}"; fi
}

check() {
  local engine=$1 shape=$2 place leaked=()
  cp -r "$REPOSITORY/scripts/lab/canaries" "$SCRATCH/work/$engine"
  TF_VAR_canaries="{$(for place in "${PLACES[@]}"; do echo "$place = \"$(canary "$shape" "$place")\""; done)}"
  TF_VAR_login="admin:$(canary "$shape" login)"
  export TF_VAR_canaries TF_VAR_login

  cd "$SCRATCH/work/$engine/other"
  quietly "$engine" apply -auto-approve
  cd ../stack
  quietly "$engine" init
  quietly "$engine" apply -auto-approve -var round=1
  "$engine" plan -no-color -var round=2 -out=tfplan >printed.txt
  "$engine" show -json tfplan >plan.json
  mkdir ../bare && cp plan.json ../bare

  plan-triage plan.json --source . --format json --fail-on none >report.json
  {
    cat report.json
    plan-triage report.json --format markdown --fail-on none
    plan-triage report.json --format text --fail-on none
    plan-triage ../bare/plan.json --format json --fail-on none
    plan-triage fix plan.json --source .
  } >published.txt 2>&1
  cp published.txt "$SCRATCH/evidence"

  for place in "${PLACES[@]}"; do
    grep -qi "$(canary "$shape" "$place")" plan.json || fail "the canary at $place is not in the plan's JSON"
    if grep -qi "$(canary "$shape" "$place")" published.txt && ! grep -qi "$(canary "$shape" "$place")" printed.txt; then
      leaked+=("$place")
    fi
  done
  expect "$engine: nothing is published that the plan does not print" '' "${leaked[*]}"
  expect "$engine: what it prints is shown" "$(canary "$shape" printed)" \
    "$(jq -r '.plans[0].findings[] | select(.address == "terraform_data.printed").attributes[0].after' report.json)"
  expect "$engine: the known part of an unknown is shown" gold \
    "$(jq -r '.plans[0].findings[] | select(.address == "terraform_data.added[0]").partlyKnown[0].after | fromjson.level' report.json)"
  expect "$engine: the drift is reported" ignored-drift \
    "$(jq -r '.plans[0].findings[] | select(.address == "terraform_data.ignored").verdict' report.json)"
}

check terraform key
check tofu words
