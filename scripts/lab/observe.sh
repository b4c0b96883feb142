#!/usr/bin/env bash
# `plan-triage observe` against the real engines and the real AWS provider, on moto.
source "$(dirname "$0")/common.sh"

cp -r "$REPOSITORY/scripts/lab/observe/." .
serve_aws

# plan ENGINE ARGUMENT...: saves plan.json, and fails unless the plan says "No changes".
plan() {
  quietly "$1" plan -detailed-exitcode -out=tfplan "${@:2}"
  "$1" show -json tfplan >plan.json
}

# reported FILTER: a sorted list from the report on plan.json.
reported() { plan-triage plan.json --format json | jq -c "[.plans[0] | $1] | sort"; }
warned() { reported ".warnings[] | select(.code == \"$1\") | .address"; }

# Every file here but the reading, and all that is in the temporary folder.
files() {
  find "$SCRATCH/work" -type f ! -name '*.observed.json' -exec sha256sum {} + | sort
  ls -A "$TMPDIR"
}

# The bucket keeps versions, so this also shows a lock that has come and gone.
remote_state() {
  aws "print(sorted((v['Key'], v['VersionId']) for v in client('s3').list_object_versions(Bucket='state')['Versions']))"
}

step 'The story: a retry policy is removed by hand'
cd story/stack
aws "s3 = client('s3'); s3.create_bucket(Bucket='state')
s3.put_bucket_versioning(Bucket='state', VersioningConfiguration={'Status': 'Enabled'})"
regions=(-var 'regions={staging="us-west-2"}')
quietly terraform init -plugin-dir "$PLUGINS"
quietly terraform workspace new staging
quietly terraform apply -auto-approve "${regions[@]}"
aws "target = {'Id': 'relay', 'Arn': 'arn:aws:sns:us-east-1:123456789012:relay'}
client('events').put_targets(Rule='changed', Targets=[target])
client('events', region_name='eu-west-1').put_targets(Rule='kept', Targets=[target])"
plan terraform "${regions[@]}"
expect 'the plan alone shows no drift' '[]' "$(reported '.findings[]')"
expect 'it warns of each blind spot' 6 "$(warned blind-spot | jq length)"

aws "client('events').remove_targets(Rule='deleted', Ids=['relay'])"
before=$(files && remote_state)
TF_CLI_ARGS_plan=-destroy quietly plan-triage observe plan.json
expect 'observe turns the two changes into ignored drift' \
  '["ignored-drift module.legacy.module.relay.aws_cloudwatch_event_target.this retry_policy","ignored-drift module.plain[\"changed\"].aws_cloudwatch_event_target.this retry_policy"]' \
  "$(reported '.findings[] | "\(.verdict) \(.address) \(.attributes[0].path | sub("\\[.*"; ""))"')"
deleted='["module.plain[\"deleted\"].aws_cloudwatch_event_target.this"]'
expect 'an object that has gone is not observed' "$deleted" "$(warned not-observed)"
expect 'only that one keeps its blind spot' "$deleted" "$(warned blind-spot)"
expect 'the remote state was neither locked nor written, and no file changed' "$before" "$(files && remote_state)"

step 'An interrupted reading'
rm plan.observed.json
node "$REPOSITORY/dist/cli.js" observe plan.json 2>/dev/null &
observer=$!
until [ -n "$(find "$TMPDIR" -name terraform.tfstate -type f 2>/dev/null)" ] && engine=$(pgrep -P "$observer") &&
  pgrep -g "$engine" -f terraform-provider-aws >/dev/null; do
  kill -0 "$observer" 2>/dev/null || fail 'observe ended before it could be interrupted'
  sleep 0.2
done
kill -TERM "$observer"
wait "$observer" && status=0 || status=$?
expect 'it ends by the signal' 143 "$status"
sleep 2
expect 'the engine and its providers have stopped' '' "$(pgrep -g "$engine" -r R,S,D || true)"
expect 'it leaves nothing' "$before" "$(files && remote_state && find . -name '*.observed.json*')"

step 'Untouched resources of many types'
cd ../../untouched
quietly terraform init -plugin-dir "$PLUGINS"
quietly terraform apply -auto-approve -parallelism=30
for engine in terraform tofu; do
  [ "$engine" = terraform ] || quietly tofu init -plugin-dir "$PLUGINS"
  plan "$engine"
  before=$(files)
  quietly plan-triage observe plan.json --all
  expect "$engine reads at least 50 types" true "$(jq '[.resource_changes[].type] | unique | length >= 50' plan.observed.json)"
  expect 'none has drifted' '[]' "$(reported '.findings[]')"
  expect 'only what cannot be imported is not observed' '["aws_iam_group_membership.readers"]' "$(warned not-observed)"
  expect 'the state, and every other file, is byte for byte the same' "$before" "$(files)"
  rm plan.observed.json
done
