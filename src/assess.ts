import { createGuard } from './classify/guard.ts'
import { classify } from './classify/index.ts'
import type { AttributeResult, Classification } from './classify/model.ts'
import type { Config } from './config/model.ts'
import { findFixes } from './fix/index.ts'
import type { Stack } from './input/stack.ts'
import { knowledgeOf } from './knowledge.ts'
import { buildPlanReport, createVoice } from './report/build.ts'
import type { PlanReport } from './report/schema.ts'
import type { Voice } from './report/sentence.ts'

export function judge(stack: Stack, config: Config): Classification {
  const { catalogue, configuration } = knowledgeOf(stack, config)
  return classify(stack, configuration, catalogue, config.alwaysReal)
}

export function reportOn(stack: Stack, classification: Classification, config: Config, voice: Voice): PlanReport {
  const { results, problems } = classification
  const isSecret = (attribute: AttributeResult): boolean => voice.attribute(attribute).sensitive === true
  const repairs = createGuard(problems)('the search for edits', () => findFixes(stack, results, isSecret))
  return buildPlanReport(stack, classification, config, voice, repairs)
}

/** From one stack's evidence to its redacted report, with no I/O. */
export function assess(stack: Stack, config: Config): PlanReport {
  const classification = judge(stack, config)
  return reportOn(stack, classification, config, createVoice(stack, classification, config))
}
