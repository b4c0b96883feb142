import { acceptancesIn, applyAcceptances } from './classify/accept.ts'
import { guarded } from './classify/guard.ts'
import { classify } from './classify/index.ts'
import { overviewOf } from './classify/overview.ts'
import { contextOf } from './classify/plan-context.ts'
import { diffPlan } from './classify/resource-diff.ts'
import type { Config } from './config/model.ts'
import { findFixes } from './fix/index.ts'
import type { Stack } from './input/stack.ts'
import { buildPlanReport } from './report/build.ts'
import type { PlanReport } from './report/schema.ts'
import { createMasker, type Masker } from './secrets/masker.ts'
import { redact } from './secrets/redact.ts'

export interface StackTriage {
  readonly report: PlanReport
  /** For `plan-triage fix`, whose patch shows lines of the source that are not in the report. */
  readonly canQuote: Masker['canQuote']
}

/**
 * Every stage from each stack's evidence to its report, with no I/O. None changes what it is given. The stacks have
 * nothing in common but their edits of the source, which must suit them all.
 */
export function triageStacks(stacks: readonly Stack[], config: Config): StackTriage[] {
  const classifiedStacks = stacks.map((stack) => {
    const context = contextOf(stack, config)
    const accept = acceptancesIn(stack.name, config.accept)
    const diff = diffPlan(context)
    const classified = applyAcceptances(classify(stack, context, diff, config.alwaysReal), accept)
    const overview = overviewOf(stack, accept, classified.results)
    return { ...classified, stack, overview, masker: createMasker(stack, context, classified.results, config) }
  })
  const { edits, problems } = guarded([], (guard) => ({ edits: guard('edits', () => findFixes(classifiedStacks)) }))

  return classifiedStacks.map(({ stack: _, masker, ...classified }) => {
    const masked = redact(
      { ...classified, edits, problems: [...classified.problems, ...masker.problems, ...problems] },
      masker,
    )
    // Nothing from here on can reach a raw value.
    return { report: buildPlanReport(masked), canQuote: masker.canQuote }
  })
}

export function triageStack(stack: Stack, config: Config): StackTriage {
  return triageStacks([stack], config)[0] as StackTriage
}
