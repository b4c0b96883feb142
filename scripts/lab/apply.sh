#!/usr/bin/env bash
# The example workflows for applying and for drift, run by `act` with a real engine, against the stand-in for GitHub.
source "$(dirname "$0")/common.sh"

GITHUB=http://127.0.0.1:8123
serve_aws
serve 8123 "$REPOSITORY/node_modules/.bin/tsx" "$REPOSITORY/__tests__/support/github/serve.ts" --port 8123
export TF_CLI_ARGS_init="-plugin-dir=$PLUGINS -backend-config=path=$SCRATCH/terraform.tfstate"
export GIT_{AUTHOR,COMMITTER}_NAME=lab GIT_{AUTHOR,COMMITTER}_EMAIL=lab@example.test

# github FILTER: asks the stand-in what it holds.
github() { node -e "fetch('$GITHUB/_state').then((reply) => reply.text()).then(console.log)" | jq -rc "$1"; }

# change FILTER: replaces the parts of its state that the filter gives.
change() { node -e "fetch('$GITHUB/_state', { method: 'PATCH', body: process.argv[1] })" "$(github "$1")"; }

# comments: those on the latest pull request.
comments() { github ".comments[] | select(.issue == $number) | .body"; }

# under HEADING: the resources in one section of the apply's report.
under() {
  comments | awk -v heading="$1" '/^#+ |^<details>/ { inside = $0 ~ "^(#### |<details><summary>)" heading } inside' |
    { grep -oE '^- `aws_[a-z_.]+' || true; } | sed 's/.*`//' | sort | paste -sd ' '
}

retention() { aws "print(client('logs').describe_log_groups(logGroupNamePrefix='app')['logGroups'][0]['retentionInDays'])"; }

# run WORKFLOW EVENT PAYLOAD: the payload is a filter on the latest pull request. Sets `outcome`.
runs=0
run() {
  github ".pulls[-1] | {repository: .base.repo} + $3" >"$SCRATCH/event.json"
  act "$2" -W ".github/workflows/$1" -P ubuntu-latest=-self-hosted --no-cache-server --action-offline-mode \
    --eventpath "$SCRATCH/event.json" -s GITHUB_TOKEN=lab-token --env "GITHUB_RUN_ID=$((++runs))" \
    --env "GITHUB_WORKFLOW_REF=acme/infra/.github/workflows/$1@refs/heads/main" \
    --env "GITHUB_API_URL=$GITHUB" --env GITHUB_REPOSITORY=acme/infra >"$SCRATCH/act.log" 2>&1 &&
    outcome=success || outcome=failure
  github '.comments[].body, .issues[].body' | cat "$SCRATCH/act.log" - >"$SCRATCH/evidence"
}

# propose: opens a pull request with what has been edited, and runs the workflow on it.
number=7
propose() {
  git checkout -qb "change-$((++number))"
  git commit -qam Change
  change "{pulls: (.pulls + [.pulls[0] | .number = $number | .head.sha = \"$(git rev-parse HEAD)\"])}"
  run apply.yml pull_request '{action: "opened", number, pull_request: .}'
  expect 'the review passes' success "$outcome"
  review=$(comments)
}

# merge: squashes it into main, and runs the workflow on the push.
merge() {
  git checkout -q main
  quietly git merge --squash "change-$number"
  git commit -qm "Change $number"
  local tip
  tip=$(git rev-parse HEAD)
  change ".pulls[-1] += {state: \"closed\", merged_at: (now | todate), commits: [\"$tip\"]} | .mainCommits += [\"$tip\"] | {pulls, mainCommits}"
  run apply.yml push "{ref: \"refs/heads/main\", after: \"$tip\", commits: [{id: \"$tip\"}]}"
}

# applies: how many the newest history holds.
applies() {
  github '.artifacts[-1].base64' | base64 -d >"$SCRATCH/history.zip"
  python -c "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(z.read(z.namelist()[0]).decode())" "$SCRATCH/history.zip" |
    jq '.applies | length'
}

mkdir -p infra plan-triage .github/workflows
cp "$REPOSITORY/scripts/lab/apply/main.tf" infra
cp -r "$REPOSITORY"/scripts/lab/apply/{setup-terraform,upload-artifact} .
cp -r "$REPOSITORY/action.yml" "$REPOSITORY/dist" plan-triage
# The examples are run as they are, but for where their actions come from.
for workflow in apply.yml drift-watch.yml; do
  sed -E 's#uses: \w+/(plan-triage|setup-terraform|upload-artifact)@.*#uses: ./\1#' \
    "$REPOSITORY/examples/workflows/$workflow" >".github/workflows/$workflow"
done
echo .terraform/ >.gitignore
quietly terraform -chdir=infra init
quietly terraform -chdir=infra apply -auto-approve
git init -q -b main
git add .
git commit -qm Start

step 'A change is reviewed, merged and applied'
sed -i 's/retention_in_days = 7/retention_in_days = 14/' infra/main.tf
propose
merge
expect 'the job passes, and the change is live' 'success 14' "$outcome $(retention)"
expect 'the one comment still starts with the review' "1 $review" "$(github '.comments | length') $(comments | head -n "$(wc -l <<<"$review")")"
expect 'it goes on to say what was applied' aws_cloudwatch_log_group.app "$(under Applied)"
expect 'the history holds the apply' 1 "$(applies)"

step 'Someone changes a resource by hand between review and merge'
sed -i 's/retention_in_days = 14/retention_in_days = 30/' infra/main.tf
propose
expect 'the review reads the history' 1 "$(comments | grep -c '^<sub>.*Based on: [a-z, ]*history')"
aws "client('logs').put_retention_policy(logGroupName='app', retentionInDays=365)"
merge
expect 'the job fails, and nothing is applied or recorded' 'failure 365 1' "$outcome $(retention) $(github '.artifacts | length')"
expect 'the pull request is told of the new value' true "$(github ".comments[-1] | .issue == $number and (.body | test(\"plan-triage-verify.*365\"; \"m\"))")"

step 'The nightly run tracks it until a manual run approves the apply'
# shellcheck disable=SC2016
code=$(comments | grep -oP 'input set to `\K\w{16}')
run drift-watch.yml schedule '{}'
expect 'an issue is open' 'success open true' "$outcome $(github '.issues[] | "\(.state) \(.body | contains("aws_cloudwatch_log_group.app"))"')"
run apply.yml workflow_dispatch "{ref: \"refs/heads/main\", inputs: {approve: \"$code\"}}"
expect 'the change is live, and the history is carried forward' 'success 30 2' "$outcome $(retention) $(applies)"
run drift-watch.yml schedule '{}'
expect 'the one issue is closed' closed "$(github '.issues[].state')"

step 'An apply fails half way, since two names are taken'
aws "client('ssm').put_parameter(Name='/app/taken', Type='String', Value='x')
client('logs').create_log_group(logGroupName='taken')"
sed -i 's#/app/password#/app/taken#; s/retention_in_days = 30/retention_in_days = 60/' infra/main.tf
printf '\nresource "aws_cloudwatch_log_group" "audit" {\n  name = "taken"\n}\n' >>infra/main.tf
printf 'accept:\n  - address: aws_ssm_parameter.password\n    destroy: true\n    reason: It moves.\n' >"$SCRATCH/config.yml"
change "{contents: {main: {\".github/plan-triage.yml\": $(jq -Rs . "$SCRATCH/config.yml")}}}"
propose
merge
expect 'the job fails, with one comment' 'failure 1' "$outcome $(github "[.comments[] | select(.issue == $number)] | length")"
expect 'one change was applied' 'aws_cloudwatch_log_group.app 60' "$(under Applied) $(retention)"
expect 'one failed' aws_cloudwatch_log_group.audit "$(under Failed)"
expect 'one object was destroyed and not made again' aws_ssm_parameter.password "$(under Destroyed)"
expect 'what depends on it never started' aws_sns_topic.alerts "$(under 'Never started')"
expect 'what did complete is recorded' 3 "$(applies)"
expect "the log has the service's errors" true "$(grep -q AlreadyExists "$SCRATCH/act.log" && echo true)"
expect 'neither they nor a secret reach GitHub' 0 "$(github . | grep -cE 'AlreadyExists|lab-secret' || true)"
expect "every request fits GitHub's description of its API" '[]' "$(github .violations)"
