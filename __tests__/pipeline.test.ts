import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { classify } from '../src/classify/index.ts'
import { overviewOf } from '../src/classify/overview.ts'
import { contextOf } from '../src/classify/plan-context.ts'
import { diffPlan } from '../src/classify/resource-diff.ts'
import { DEFAULT_CONFIG } from '../src/config/model.ts'
import { readStack } from '../src/input/inputs.ts'
import { triageStack } from '../src/pipeline.ts'
import { buildPlanReport } from '../src/report/build.ts'
import { createMasker } from '../src/secrets/masker.ts'
import { redact } from '../src/secrets/redact.ts'

const CASES = '__tests__/fixtures/cases'

/** Records and lists only: an instance of a class, such as an index, may fill its caches. */
function frozen(value) {
  const isPlain = Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype)
  if (isPlain && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

const names = readdirSync(CASES).filter((name) => existsSync(`${CASES}/${name}/plan.json`))

test.each(names)('no stage changes what it is given: %s', async (name) => {
  const { stack } = await readStack({ plans: [`${CASES}/${name}/plan.json`], source: false })
  const expected = triageStack(structuredClone(stack), DEFAULT_CONFIG).report

  const context = contextOf(frozen(stack), DEFAULT_CONFIG)
  const classified = frozen(classify(stack, context, frozen(diffPlan(context))))
  const masker = createMasker(stack, context, classified.results, DEFAULT_CONFIG)
  const masked = frozen(redact({ ...classified, overview: frozen(overviewOf(stack, [], classified.results)) }, masker))
  // A write to a frozen record throws, which a guard would turn into a warning.
  expect(buildPlanReport(masked)).toEqual(expected)
})
