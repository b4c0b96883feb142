#!/usr/bin/env bash
# Plan, `fix --write`, plan again, on both engines. fix/applied is the configuration that is applied, and fix/proposed
# is laid over it, as a pull request that changes nothing real.
# shellcheck source=scripts/lab/common.sh
source "$(dirname "$0")/common.sh"

FIXTURE=$REPOSITORY/scripts/lab/fix
export VAULT_ADDR=http://127.0.0.1:8200 VAULT_TOKEN=lab-token
serve 8200 vault server -dev -dev-no-store-token -dev-root-token-id "$VAULT_TOKEN" -dev-listen-address 127.0.0.1:8200

# What each kind of finding must be called before it is fixed.
FINDINGS='local_file.mode spurious-replacement
local_file.zone[1] spurious-replacement
local_file.zone[2] spurious-replacement
module.home.terraform_data.this spurious-replacement
module.inner.terraform_data.after spurious-replacement
module.inner.terraform_data.before spurious-replacement
module.new.terraform_data.this spurious-replacement
module.old.terraform_data.this spurious-replacement
module.role.vault_pki_secret_backend_role.this noise
random_string.default spurious-replacement
terraform_data.new spurious-replacement
terraform_data.old spurious-replacement
terraform_data.outside spurious-replacement
terraform_data.team["billing"] spurious-replacement
terraform_data.team["search"] spurious-replacement
terraform_data.team[0] spurious-replacement
terraform_data.team[1] spurious-replacement
time_sleep.json noise
tls_self_signed_cert.order spurious-replacement
vault_pki_secret_backend_role.literal noise
vault_pki_secret_backend_role.local["api"] noise
vault_pki_secret_backend_role.local["web"] noise
vault_pki_secret_backend_role.variables noise'

plan() {
  quietly "$engine" plan -out=tfplan
  "$engine" show -json tfplan >plan.json
}

verdicts() {
  plan-triage plan.json --format json --fail-on none | jq -r '.plans[0].findings[] | "\(.address) \(.verdict)"' | sort
}

# By the engine's own account, a line for each resource or output that changes, with the attributes of an update.
changes() {
  jq -r '(.resource_changes[], (.output_changes | to_entries[] | {address: .key, change: .value}))
    | .change as $c | select($c.actions != ["no-op"])
    | [.address, $c.actions[], (select($c.actions == ["update"]) | $c.after | objects | keys[] | select($c.before[.] != $c.after[.]))]
    | join(" ")' plan.json | sort
}

# mend WHAT: the patch and --write must agree, be well formatted, and leave nothing for a second run.
mend() {
  git add --all
  plan-triage fix plan.json 2>/dev/null | quietly git apply --cached
  quietly plan-triage fix plan.json --write
  expect "$engine, $1: --write does what the patch does" '' "$(git diff --stat; git ls-files --others --exclude-standard)"
  quietly plan-triage fix plan.json --write
  expect "$engine, $1: a second run changes nothing" '' "$(git diff --stat)"
  quietly "$engine" fmt -check -diff -recursive
  plan
}

# A fresh copy of the pull request. One file is saved as on Windows.
propose() {
  cp -r "$FIXTURE/applied/." "$FIXTURE/proposed/." .
  rm -f moved.tf
  sed -i 's/$/\r/' values.tf
}

for engine in terraform tofu; do
  mkdir "$SCRATCH/work/$engine"
  cd "$SCRATCH/work/$engine"
  git init --quiet
  printf '%s\n' .terraform '*.tfstate*' tfplan plan.json out >.gitignore
  cp -r "$FIXTURE/applied/." .
  quietly "$engine" init -plugin-dir "$PLUGINS"
  quietly "$engine" apply -auto-approve

  propose
  quietly "$engine" get
  plan
  expect "$engine: every kind of finding is there" "$FINDINGS" "$(verdicts)"
  mend 'noise alone'
  expect "$engine: the next plan holds only moves" '' "$(changes)"
  expect "$engine: every object is moved" 9 "$(jq '[.resource_changes[] | select(.previous_address)] | length' plan.json)"

  # One real change stands beside noise in its own resource, and the other causes an index shift.
  propose
  sed -i 's/^  max_ttl = var.given_ttl$/&\n\n  allow_subdomains = true/' kept.tf
  sed -i 's/"west", "north"/"west"/' addresses.tf
  plan
  mend 'with real changes'
  expect "$engine: the real changes alone remain" \
    $'local_file.zone[1] delete\nvault_pki_secret_backend_role.variables update allow_subdomains' "$(changes)"

  quietly vault secrets disable pki
done
