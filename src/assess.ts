import { createCatalogue } from './catalogue/catalogue.ts'
import { classify } from './classify/index.ts'
import type { Config } from './config/model.ts'
import { createConfiguration } from './configuration/index.ts'
import type { Stack } from './evidence/stack.ts'
import { buildPlanReport } from './report/build.ts'
import type { PlanReport } from './report/schema.ts'
import { memoised } from './values/memoised.ts'

const catalogueOf = memoised(({ catalogue, disable }: Config) => createCatalogue(catalogue, disable))

/** From one stack's evidence to its redacted report, with no I/O. */
export function assess(stack: Stack, config: Config): PlanReport {
  const catalogue = catalogueOf(config)
  const configuration = createConfiguration(stack, (type) => catalogue(type).entries('lookup')[0]?.by)
  return buildPlanReport(stack, classify(stack, configuration, catalogue, config.alwaysReal), config)
}
