# shellcheck shell=bash
# Sourced first by each lab script. The script then runs where only loopback exists, in an empty folder, with the
# programs of the conda prefix that PLAN_TRIAGE_LAB names (packages.txt lists them).
set -euo pipefail

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

[ -x "${PLAN_TRIAGE_LAB:-}/bin/terraform" ] ||
  fail 'set PLAN_TRIAGE_LAB to a prefix made by: micromamba create -p PREFIX -c conda-forge --file scripts/lab/packages.txt'
LAB=$(realpath "$PLAN_TRIAGE_LAB")
REPOSITORY=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")

if [ -z "${PLAN_TRIAGE_ISOLATED:-}" ]; then
  # Nothing else is inherited, so no credential, proxy or TF_* setting of the caller's reaches a provider.
  again=(env -i PLAN_TRIAGE_ISOLATED=1 "PLAN_TRIAGE_LAB=$LAB" "PATH=$LAB/bin:$PATH" "TMPDIR=${TMPDIR:-/tmp}" bash "$0" "$@")
  # shellcheck disable=SC2016
  loopback=(sh -c 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"' sh)
  if unshare --net true 2>/dev/null; then
    exec unshare --net "${loopback[@]}" "${again[@]}"
  elif unshare --map-root-user --net "${loopback[@]}" true 2>/dev/null; then
    exec unshare --map-root-user --net "${loopback[@]}" "${again[@]}"
  elif sudo -n true 2>/dev/null; then
    # Ubuntu 24.04 gives a user no network namespace. Root makes it, and the script runs as the user all the same.
    exec sudo -n unshare --net "${loopback[@]}" setpriv --reuid "$(id -u)" --regid "$(id -g)" --init-groups "${again[@]}"
  fi
  fail 'the lab needs a network namespace, which takes root, user namespaces, or sudo without a password'
fi

SCRATCH=$(mktemp -d -t plan-triage-lab.XXXXXX)
started=()
finish() {
  for group in "${started[@]}"; do kill -KILL -- "-$group" 2>/dev/null || true; done
  rm -rf "$SCRATCH"
}
trap finish EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

# OpenTofu looks for the same providers under its own registry's name.
mkdir "$SCRATCH"/{home,tmp,plugins,work}
for registry in registry.terraform.io registry.opentofu.org; do
  cp -rs "$LAB/plugins/registry.terraform.io" "$SCRATCH/plugins/$registry"
done
export PLUGINS=$SCRATCH/plugins
cd "$SCRATCH/work"

export HOME=$SCRATCH/home TMPDIR=$SCRATCH/tmp LANG=C.UTF-8 NO_COLOR=1
export CHECKPOINT_DISABLE=1 TF_IN_AUTOMATION=1 TF_INPUT=0
export AWS_ENDPOINT_URL=http://127.0.0.1:5000 AWS_EC2_METADATA_DISABLED=true
export AWS_ACCESS_KEY_ID=lab-key-id AWS_SECRET_ACCESS_KEY=lab-secret-key AWS_REGION=us-east-1

step() { echo "[${SECONDS}s] $*"; }

plan-triage() { node "$REPOSITORY/dist/cli.js" "$@"; }

# quietly COMMAND...: shows what the command printed only if it fails.
quietly() {
  local printed
  printed=$("$@" 2>&1) || fail "$*"$'\n'"$printed"
}

# expect WHAT WANTED FOUND: a failure also shows what the script has put in $SCRATCH/evidence.
expect() {
  if [ "$2" != "$3" ]; then
    [ ! -f "$SCRATCH/evidence" ] || cat "$SCRATCH/evidence" >&2
    fail "$1"$'\n'"  wanted: $2"$'\n'"  found:  $3"
  fi
  step "ok: $1"
}

# serve PORT COMMAND...: starts a server, which ends with the script, and waits until it listens.
serve() {
  local port=$1 server
  shift
  setsid "$@" >"$SCRATCH/$port.log" 2>&1 &
  server=$!
  disown "$server"
  started+=("$server")
  for _ in {1..600}; do
    (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null && return
    kill -0 "$server" 2>/dev/null || break
    sleep 0.2
  done
  fail "$1 does not listen on port $port"$'\n'"$(cat "$SCRATCH/$port.log")"
}

serve_aws() { serve 5000 moto_server -H 127.0.0.1 -p 5000; }

# aws PYTHON: acts behind the engine's back.
aws() { AWS_DEFAULT_REGION=$AWS_REGION python -c "from boto3 import client; $1"; }
