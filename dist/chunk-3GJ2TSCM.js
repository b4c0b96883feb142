import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
var e=`Tells real changes in a Terraform or OpenTofu plan from noise, spurious
replacements and ignored drift.

Usage
  plan-triage PLAN... [options]
  plan-triage fix PLAN [--source DIR] [--write] [--config FILE]
  plan-triage observe PLAN [--source DIR] [--all] [--out FILE] [--config FILE]

  PLAN is the output of \`terraform show -json\`, a binary plan, or a JSON report.
  Give a file, a folder, a glob, or - for standard input.

Options
  --source DIR       the root module (default: the plan's folder)
  --log FILE         what \`terraform plan\` printed (default: NAME.log)
  --baseline FILE    the base branch's plan (default: NAME.baseline.json)
  --observed FILE    a fresh reading (default: NAME.observed.json)
  --config FILE      default: .github/plan-triage.yml, if there is one
  --name NAME        the stack's name in the report
  --fail-on LIST     any of real, noise, spurious-replacement, ignored-drift,
                     destroy and data-loss; or none
                     (default: spurious-replacement,data-loss)
  --format FORMAT    text (default), markdown or json
  --explain ADDRESS  each attribute of one resource, and the rule that judged it
  -h, --help
  -v, --version

fix prints a patch for the source that removes noise and spurious replacements
from the next plan. With --write, it makes the edits.

observe imports the objects that have a blind spot (--all: every one) in a
scratch copy, and saves what it reads as NAME.observed.json. It never opens
the real state.

Exit code
  0  passed
  1  something in --fail-on was found, or planning failed
  2  bad input or usage

Example
  terraform plan -out=tfplan
  terraform show -json tfplan > plan.json
  plan-triage plan.json
`;export{e as a};
