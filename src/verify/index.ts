import { loadConfig } from '../config/load.ts'
import { InputError } from '../errors.ts'
import { type Options, triagePlans } from '../triage.ts'
import { compareWithReviews, type Verification } from './compare.ts'
import { toReviewedStack } from './review.ts'

export interface VerifyOptions extends Omit<Options, 'failOn'> {
  /** The JSON reports that were reviewed: files, folders or globs. */
  reviewed: string[]
  /** The `approvalCode` of an earlier call, which passes exactly the unreviewed changes of that call. */
  approve?: string
}

/** Passes if each change in the plans that needs review is in a reviewed report. Throws an `InputError` for bad input. */
export async function verify({ reviewed, approve, config, ...input }: VerifyOptions): Promise<Verification> {
  if (!Array.isArray(reviewed) || reviewed.length === 0) throw new InputError('Give the reviewed report.')
  const onStack = (): never => {
    throw new InputError(`${reviewed.join(', ')} is not a report. Write one with plan-triage PLAN --format json.`)
  }
  const read = (await triagePlans({ plans: reviewed, cwd: input.cwd, allowBinary: false, onStack })).map((plan) =>
    toReviewedStack(plan),
  )
  const plans = await triagePlans({ ...input, config: await loadConfig(config, input.cwd) })
  // A stack's default name may come from its file's, and one plan given with a report on one stack is a pair.
  const only = !input.name && plans.length === 1 && read.length === 1 ? plans[0] : undefined
  const stacks = read.map((stack) => ({ ...stack, name: only?.name ?? stack.name }))
  return compareWithReviews(plans, { reviews: [{ title: 'the reviewed report', stacks, problems: [] }], approve })
}
