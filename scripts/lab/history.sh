#!/usr/bin/env bash
# Apply, record, apply, record, and the next plan's comment calls what came back noise. On both engines, against Vault,
# with the catalogue's entries for these differences turned off.
# shellcheck source=scripts/lab/common.sh
source "$(dirname "$0")/common.sh"

export VAULT_ADDR=http://127.0.0.1:8200 VAULT_TOKEN=lab-token
serve 8200 vault server -dev -dev-no-store-token -dev-root-token-id "$VAULT_TOKEN" -dev-listen-address 127.0.0.1:8200

ROLE=vault_pki_secret_backend_role.web
MEMBER=vault_ldap_auth_backend_user.alice
URLS=vault_pki_secret_backend_config_urls.pki
CLIENTS=vault_identity_oidc_provider.staff

# plan FILE
plan() {
  quietly "$engine" plan -out=tfplan
  "$engine" show -json tfplan >"$1"
}

# Applies the last plan, and records it. The second plan is then the last plan.
apply_and_record() {
  "$engine" apply "${log_format[@]}" tfplan >apply.txt 2>&1 || fail "$(cat apply.txt)"
  plan replan.json
  plan-triage record plan.json --apply-log apply.txt --replan replan.json | tee -a printed.txt >"$SCRATCH/evidence"
  mv replan.json plan.json
}

# report FILTER
report() { plan-triage plan.json --format json --fail-on none | jq -r ".plans[0] | $1" | sort | paste -sd ' '; }

# under HEADING: the resources in one section of the comment.
under() {
  plan-triage plan.json --format markdown --fail-on none | tee -a printed.txt "$SCRATCH/evidence" |
    awk -v heading="$1" '/^### |^<details><summary>.* \([0-9]+\)</ { inside = index($0, heading) } inside' |
    { grep -oE '^\*\*`vault_[a-z_.]+' || true; } | sed 's/.*`//' | sort | paste -sd ' '
}

# A broad entry can take the place of one that is turned off, so this goes on until none excuses anything.
disable_entries() {
  local entries
  mkdir .github
  while entries=$(report '.findings[].attributes[] | select(.verdict == "noise") | .entry // empty'); [ -n "$entries" ]; do
    [ -f .github/plan-triage.yml ] || echo 'disable:' >.github/plan-triage.yml
    tr ' ' '\n' <<<"$entries" | sort -u | sed 's/^/  - /' >>.github/plan-triage.yml
  done
}

for engine in terraform tofu; do
  log_format=(-no-color)
  [ "$engine" = terraform ] || log_format=(-json)
  mkdir "$SCRATCH/work/$engine"
  cd "$SCRATCH/work/$engine"
  cp "$REPOSITORY/scripts/lab/history/main.tf" .
  quietly "$engine" init -plugin-dir "$PLUGINS"

  plan plan.json
  apply_and_record
  disable_entries
  expect "$engine: after one apply, all that came back is real" "$MEMBER $URLS $ROLE" "$(under 'Real (')"

  sed -i '/allowed_client_ids/d' main.tf
  plan plan.json
  apply_and_record
  plan plan.json
  expect "$engine: after two, the comment calls the respellings noise" "$MEMBER $ROLE" "$(under Noise)"
  expect "$engine: it gives the evidence" 2 "$(grep -c 'came back after the last 2 applies' "$SCRATCH/evidence")"
  expect "$engine: the removal that does not take is recurring" "$CLIENTS" "$(under Recurring)"
  expect "$engine: and is warned of" "$CLIENTS" "$(report '.warnings[] | select(.code == "never-applies") | .address')"
  expect "$engine: nothing is learnt of a secret" "$URLS" "$(under 'Real (')"
  expect "$engine: nor is it stored or printed" 0 "$(cat plan.history.json printed.txt | grep -c lab-secret || true)"

  sed -i 's/"Admins"/"Auditors"/' main.tf
  plan plan.json
  expect "$engine: an edit of a noisy value is real" "$MEMBER $URLS" "$(under 'Real (')"

  sed -i 's/"Auditors"/"Admins"/' main.tf
  plan plan.json
  quietly plan-triage fix plan.json --write
  plan plan.json
  expect "$engine: fix mends what the history proves" "$CLIENTS $URLS" \
    "$(jq -r '.resource_changes[] | select(.change.actions != ["no-op"]) | .address' plan.json | sort | paste -sd ' ')"

  quietly "$engine" destroy -auto-approve
done
