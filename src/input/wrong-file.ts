import { InputError } from '../errors.ts'
import type { JsonObject } from '../values/json.ts'
import type { PlanLog } from './stack.ts'

export const MAKE_PLAN = 'Make the plan with `terraform plan -out=tfplan && terraform show -json tfplan > plan.json`.'

const SAVE_JSON =
  'The log shows that planning succeeded, so it is `show -json` that failed or did not run: its step has the error. It needs the file that `plan -out` saved, the same release of the engine, and the initialised folder.'

/** A plan's file is missing, or holds something else. */
export class NoPlanError extends InputError {
  constructor(
    readonly fault: string,
    log?: PlanLog,
  ) {
    super(`${fault}. ${log?.summaries.length ? SAVE_JSON : MAKE_PLAN}`)
  }
}

const FAULTS = {
  'cut off': 'is cut off: its JSON never ends',
  invalid: 'is not valid JSON',
  mixed: 'holds an error message or a damaged plan',
  'no object': 'is not a JSON plan',
}

const TEXT_SIGNS: [RegExp, string][] = [
  [/^\s*$/, 'is empty'],
  [/^[^{]*\{\s*"@level"/, 'is the log that `plan -json` prints, which holds no values'],
  [/^[^\0]\0[^\0]\0|^\0[^\0]\0/, 'is UTF-16 with no byte order mark'],
  [/^(?!\s*\{).*(?:the following actions|No changes\.|Changes to Outputs:)/s, 'is the text of a plan, not its JSON'],
  [/^\s*(?:terraform \{|(?:resource|module|provider|variable) ")/, 'is configuration, not a plan'],
]

const KEY_SIGNS: [key: string, cause: string][] = [
  ['lineage', 'is a state file, not a plan'],
  ['values', 'is the state, which `show -json` prints when it is given no plan file'],
  ['valid', 'is the output of `validate -json`, not a plan'],
  ['provider_schemas', 'is the output of `providers schema -json`, not a plan'],
  ['conclusion', 'is a Plan Triage report, not a plan'],
  ['format_version', 'holds no plan: `show -json` prints this when it is given no plan file'],
]

/** How much of a file is searched for signs of what it is. */
const SAMPLE_LENGTH = 1 << 20

/** Says what the file is, where that can be told, and else what is wrong with it. */
export function refuseText(text: string, fileName: string, fault: keyof typeof FAULTS): never {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const cause = TEXT_SIGNS.find(([sign]) => sign.test(sample))?.[1] ?? FAULTS[fault]
  throw new NoPlanError(`${fileName} ${cause}`)
}

export function refuseObject(data: JsonObject, fileName: string): never {
  const cause = KEY_SIGNS.find(([key]) => Object.hasOwn(data, key))?.[1] ?? 'is JSON, but not a plan'
  throw new InputError(`${fileName} ${cause}. ${MAKE_PLAN}`)
}
