import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
var e=`Tells real changes in a Terraform or OpenTofu plan from noise, spurious
replacements and ignored drift.

Usage
  plan-triage PLAN... [options]
  plan-triage record PLAN --apply-log FILE [--replan FILE] [--history FILE]
              [--source DIR] [--config FILE] [--name NAME] [--format FORMAT]
  plan-triage verify PLAN... --reviewed REPORT [--approve CODE] [options]
  plan-triage fix PLAN... [--source DIR] [--history FILE] [--write] [--config FILE]
  plan-triage observe PLAN [--source DIR] [--all] [--out FILE] [--config FILE]

  PLAN is the output of \`terraform show -json\`, a binary plan, or a JSON report.
  Give a file, a folder, a glob, or - for standard input.

Options
  --source DIR       the root module or unit (default: found from the plan)
  --log FILE         what \`terraform plan\` printed (default: NAME.log)
  --baseline FILE    the base branch's plan (default: NAME.baseline.json)
  --observed FILE    a fresh reading (default: NAME.observed.json)
  --history FILE     what record wrote (default: NAME.history.json)
  --config FILE      default: .github/plan-triage.yml or .yaml, if there is one
  --name NAME        the stack's name in the report
  --fail-on LIST     any of real, noise, spurious-replacement, ignored-drift,
                     destroy, data-loss, public-access, wider-access and
                     weaker-safeguard; or none
                     (default: spurious-replacement,data-loss)
  --format FORMAT    text (default), markdown or json
  --explain ADDRESS  each attribute of one resource, and the rule that judged it
  -h, --help
  -v, --version

record takes the plan that was applied, what apply printed, and a plan made
straight afterwards. It prints what was applied, what failed and what came
back, and keeps what came back in the history.

verify fails unless each change that needs review is in REPORT, an earlier JSON
report, with the same action and values. A failure prints a code, with which
--approve passes exactly those changes. It takes the options above, except
--fail-on, --explain and --format markdown.

fix prints a patch for the source that removes noise and spurious replacements
from the next plan. With --write, it makes the edits. Where workspaces share
the source, give the plan of each.

observe imports the objects that have a blind spot (--all: every one) in a
scratch copy, and saves what it reads as NAME.observed.json. It never opens
the real state.

Exit code
  0  passed
  1  something in --fail-on was found, a change was not reviewed, a plan failed
     or is stale, the apply failed, or observe could read no object
  2  bad input or usage

Example
  terraform plan -out=tfplan
  terraform show -json tfplan > plan.json
  plan-triage plan.json
`;export{e as a};
