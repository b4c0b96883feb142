import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{S as r}from"./chunk-XYVLNETQ.js";import{parseArgs as a}from"node:util";var i="See plan-triage --help.";function p(e){return new r(`${e}. ${i}`)}function f(e,o){try{return a({args:e,options:o,allowPositionals:!0})}catch(t){throw p(t.message.split(/\.(?:\s|$)/,1).join())}}function l(e){return e instanceof r?e.message:`An internal ${e instanceof Error?e.name:"error"} stopped the run. Please report it; PLAN_TRIAGE_DEBUG=1 shows where, and may show secrets.`}function n(e){process.env.PLAN_TRIAGE_DEBUG&&!(e instanceof r)&&console.error(e);let o=l(e).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+|(?<=##)(?=\[)/gu," ");process.stderr.write(`plan-triage: ${o}
`),process.exitCode=2}async function c(e,o){process.stdout.on("error",({code:t})=>{t!=="EPIPE"&&n(new r(`The output could not be written (${t}). Check where it is sent.`))});try{let{output:t,exitCode:s=0}=await e(o);process.exitCode=s,process.stdout.write(t===""||t.endsWith(`
`)?t:`${t}
`)}catch(t){n(t)}}var g=`Tells real changes in a Terraform or OpenTofu plan from noise, spurious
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
`;export{p as a,f as b,c,g as d};
