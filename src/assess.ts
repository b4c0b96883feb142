import { createGuard } from './classify/guard.ts'
import { classify } from './classify/index.ts'
import type { Classification } from './classify/model.ts'
import type { Config } from './config/model.ts'
import type { Stack } from './evidence/stack.ts'
import { knowledgeOf } from './knowledge.ts'
import { findRepairs } from './remedy/index.ts'
import { buildPlanReport } from './report/build.ts'
import type { PlanReport } from './report/schema.ts'

export function judge(stack: Stack, config: Config): Classification {
  const { catalogue, configuration } = knowledgeOf(stack, config)
  return classify(stack, configuration, catalogue, config.alwaysReal)
}

export function reportOn(stack: Stack, classification: Classification, config: Config): PlanReport {
  const { judgements, problems } = classification
  return buildPlanReport(stack, classification, config, (isSecret) =>
    createGuard(problems)('the search for edits', () => findRepairs(stack, judgements, isSecret)),
  )
}

/** From one stack's evidence to its redacted report, with no I/O. */
export function assess(stack: Stack, config: Config): PlanReport {
  return reportOn(stack, judge(stack, config), config)
}
