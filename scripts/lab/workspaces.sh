#!/usr/bin/env bash
# `count` becomes `for_each` in a root module with two workspaces. `fix` must never make a move that harms the other one.
# shellcheck source=scripts/lab/common.sh
source "$(dirname "$0")/common.sh"

# configure REPETITION ITEM
configure() {
  cat >main.tf <<HCL
variable "services" { type = list(string) }

resource "local_file" "service" {
  $1
  filename = "out/\${terraform.workspace}/\${$2}"
  content  = "on"
}
HCL
}

in_each() {
  for workspace in staging prod; do
    quietly terraform workspace select -or-create "$workspace"
    quietly terraform "$@" -var-file "envs/$workspace.tfvars"
    [ "$1" != plan ] || terraform show -json tfplan >"$workspace.json"
  done
}

moved_blocks() { grep -c '^moved {' main.tf || true; }
changes() { jq -s '[.[].resource_changes[] | select(.change.actions != ["no-op"])] | length' staging.json prod.json; }

# start NAME PROD_SERVICES: applies both workspaces, and plans the change in each.
start() {
  mkdir -p "$SCRATCH/work/$1/envs"
  cd "$SCRATCH/work/$1"
  echo 'services = ["web", "api"]' >envs/staging.tfvars
  echo "services = $2" >envs/prod.tfvars
  configure 'count = length(var.services)' 'var.services[count.index]'
  quietly terraform init -plugin-dir "$PLUGINS"
  in_each apply -auto-approve
  configure 'for_each = toset(var.services)' each.key
  in_each plan -out=tfplan
  quietly plan-triage fix staging.json --write
  expect "$1: one plan is not enough" 0 "$(moved_blocks)"
  quietly plan-triage fix staging.json prod.json --write
}

start other-order '["api", "web"]'
expect 'plans that disagree get no block' 0 "$(moved_blocks)"

start one-more '["web", "api", "db"]'
expect 'plans that agree get a block for each object' 3 "$(moved_blocks)"
in_each plan -out=tfplan
expect 'neither workspace then changes' 0 "$(changes)"
