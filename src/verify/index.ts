import { resolve } from 'node:path'
import { loadConfig } from '../config/load.ts'
import { InputError } from '../errors.ts'
import { locate } from '../input/files.ts'
import { NoPlanError } from '../input/wrong-file.ts'
import type { PlanReport } from '../report/schema.ts'
import { type Options, triagePlans } from '../triage.ts'
import { compareWithReviews, type Verification } from './compare.ts'
import { toReviewedStack } from './review.ts'

export interface VerifyOptions extends Omit<Options, 'failOn'> {
  /** The JSON reports that were reviewed: files, folders or globs. */
  reviewed: string[]
  /** The `approvalCode` of an earlier call, which passes exactly the unreviewed changes of that call. */
  approve?: string
}

async function readReviewed(
  reviewed: string[],
  { plans = [], cwd }: Pick<Options, 'plans' | 'cwd'>,
): Promise<PlanReport[]> {
  const refuse = (fault = `${reviewed.join(', ')} is not a report`): never => {
    throw new InputError(`${fault}. The reviewed report is what \`plan-triage PLAN --format json\` prints.`)
  }
  const read = await triagePlans({ plans: reviewed, cwd, allowBinary: false, onStack: () => refuse() }).catch(
    (error) => {
      if (error instanceof NoPlanError) refuse(error.fault)
      throw error
    },
  )
  const pathOf = (typed: string): string => locate(typed, resolve(cwd ?? '')).path
  const twice = reviewed.find((one) => plans.map(pathOf).includes(pathOf(one)))
  if (twice) throw new InputError(`${twice} is given as both the plan and the reviewed report. Give the new plan.`)
  return read
}

/** Passes if each change in the plans that needs review is in a reviewed report. Throws an `InputError` for bad input. */
export async function verify({ reviewed, approve, config, ...input }: VerifyOptions): Promise<Verification> {
  if (!Array.isArray(reviewed) || reviewed.length === 0) throw new InputError('Give the reviewed report.')
  const read = (await readReviewed(reviewed, input)).map((plan) => toReviewedStack(plan))
  const plans = await triagePlans({ ...input, config: await loadConfig(config, input.cwd) })
  // A stack's default name may come from its file's, and one plan given with a report on one stack is a pair.
  const only = !input.name && plans.length === 1 && read.length === 1 ? plans[0] : undefined
  const stacks = read.map((stack) => ({ ...stack, name: only?.name ?? stack.name }))
  return compareWithReviews(plans, { reviews: [{ title: 'the reviewed report', stacks, problems: [] }], approve })
}
