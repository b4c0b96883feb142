#!/usr/bin/env bash
# The built Action in a workflow that `act` runs, on a real plan, against the stand-in for GitHub.
source "$(dirname "$0")/common.sh"

GITHUB=http://127.0.0.1:8123
serve_aws
serve 8123 "$REPOSITORY/node_modules/.bin/tsx" "$REPOSITORY/__tests__/support/github/serve.ts" --port 8123

# github FILTER: asks the stand-in what it holds.
github() { node -e "fetch('$GITHUB/_state').then((reply) => reply.text()).then(console.log)" | jq -rc "$1"; }

# under HEADING: the resources in one section of the comment.
under() {
  github '.comments[-1].body' | awk -v heading="$1" '/^#+ / { inside = /^### / && index($0, heading) } inside' |
    { grep -oE '^(- )?\*\*`aws_[a-z_.]+' || true; } | sed 's/.*`//' | sort | paste -sd ' '
}

# push: commits, makes that the pull request's head, and runs the workflow. Sets `head` and `outcome`.
push() {
  git add .
  git -c user.name=lab -c user.email=lab@example.test commit -qm Change
  head=$(git rev-parse HEAD)
  local pull
  pull=$(github ".pulls[0] | .head.sha = \"$head\"")
  node -e "fetch('$GITHUB/_state', { method: 'PATCH', body: process.argv[1] })" "{\"pulls\": [$pull]}"
  jq '{action: "synchronize", number, pull_request: ., repository: .base.repo}' <<<"$pull" >"$SCRATCH/event.json"
  act pull_request -P ubuntu-latest=-self-hosted --no-cache-server --action-offline-mode \
    --eventpath "$SCRATCH/event.json" -s GITHUB_TOKEN=lab-token \
    --env "GITHUB_API_URL=$GITHUB" --env GITHUB_REPOSITORY=acme/infra >"$SCRATCH/act.log" 2>&1 &&
    outcome=success || outcome=failure
  github '.comments[-1].body' | cat "$SCRATCH/act.log" - >"$SCRATCH/evidence"
  expect 'the head commit has a status' "$head" "$(github '.statuses[-1].sha')"
}

mkdir -p infra plan-triage .github/workflows
cp "$REPOSITORY/scripts/lab/workflow/main.tf" infra
cp "$REPOSITORY/scripts/lab/workflow/plan.yml" .github/workflows
cp -r "$REPOSITORY/action.yml" "$REPOSITORY/dist" plan-triage
echo .terraform/ >.gitignore
git init -q -b feature

step 'Apply, and then change three objects by hand'
quietly terraform -chdir=infra init -plugin-dir "$PLUGINS"
quietly terraform -chdir=infra apply -auto-approve
aws "client('logs').put_retention_policy(logGroupName='app', retentionInDays=1)
client('events').disable_rule(Name='hourly')
client('events').put_targets(Rule='hourly', Targets=[{'Id': 'relay', 'Arn': 'arn:aws:sns:us-east-1:123456789012:relay'}])"

step 'A pull request renames a resource and changes a secret'
sed -i 's/"aws_sns_topic" "alerts"/"aws_sns_topic" "pages"/; s/lab-secret-value/lab-secret-other/' infra/main.tf
push
expect 'the job and the status fail' 'failure failure Plan Triage' "$outcome $(github '.statuses[-1] | "\(.state) \(.context)"')"
expect 'the rename is a spurious replacement' aws_sns_topic.alerts "$(under 'Spurious replacement')"
expect 'its fix names the new address' 1 "$(github '.comments[-1].body' | grep -c '^  to   = aws_sns_topic.pages$')"
expect 'two changes are real' 'aws_cloudwatch_log_group.app aws_ssm_parameter.password' "$(under Real)"
expect 'two drifts are left in place, one of which only a fresh reading shows' \
  'aws_cloudwatch_event_rule.hourly aws_cloudwatch_event_target.relay' "$(under 'Ignored drift')"
expect 'no secret reaches GitHub or the log' 0 "$({ github . && cat "$SCRATCH/act.log"; } | grep -c lab-secret || true)"

step 'The next commit adds a moved block'
printf '\nmoved {\n  from = aws_sns_topic.alerts\n  to   = aws_sns_topic.pages\n}\n' >>infra/main.tf
push
expect 'the job and the status pass' 'success success' "$outcome $(github '.statuses[-1].state')"
expect 'the one comment is edited in place' "1 true" "$(github ".comments | \"\(length) \(.[0].body | contains(\"${head:0:7}\"))\"")"
expect 'it has no spurious replacement now' '' "$(under 'Spurious replacement')"
expect 'it still has the real changes' 'aws_cloudwatch_log_group.app aws_ssm_parameter.password' "$(under Real)"
expect "every request fits GitHub's description of its API" '[]' "$(github .violations)"
