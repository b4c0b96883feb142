#!/usr/bin/env bash
# Installs the package in an empty folder, from its tarball and from its git URL, and uses it as a user would.
set -euo pipefail
repository=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tarball=$scratch/$(cd "$repository" && npm pack --silent --pack-destination "$scratch")

for package in "$tarball" "git+file://$repository"; do
  cd "$(mktemp -d -p "$scratch")"
  npm init --yes >/dev/null
  npm install --silent --no-audit "$package"
  cp -r "$repository/examples/shop" .

  # A line number shows that the HCL parser came along.
  npx --no plan-triage shop/plan.json --fail-on none >report.txt
  grep -q 'shop/modules/cluster/main.tf:10' report.txt

  cat >use.mts <<'TS'
import { type Report, triage } from 'plan-triage'

const report: Report = await triage({ plans: ['shop/plan.json'] })
if (report.plans[0]?.findings[0]?.verdict !== 'spurious-replacement') throw new Error('wrong verdict')
// @ts-expect-error The types are more than `any`.
report.conclusion satisfies number
TS
  "$repository/node_modules/.bin/tsc" --strict --module nodenext --target es2022 use.mts
  node use.mjs
  echo "ok: installed from $package"
done
