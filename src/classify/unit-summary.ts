import type { Location } from '../input/source/model.ts'
import type { Stack } from '../input/stack.ts'
import { findMockedInputs, type MockedInput, wholeText } from '../input/terragrunt/mocks.ts'
import type { Dependency, OutputReference } from '../input/terragrunt/unit.ts'
import { literalTexts } from '../secrets/literals.ts'
import { once } from '../values/memoised.ts'

/** What is kept of a Terragrunt unit once its plan is let go. */
export interface UnitSummary {
  folder: string
  location?: Location
  dependencies: ReadonlyMap<string, Dependency>
  references: OutputReference[]
  mocked: MockedInput[]
  /** The outputs that its state has already. Undefined without a whole plan. */
  outputs?: string[]
}

export function summariseUnit(stack: Stack): UnitSummary | undefined {
  const { unit, plan } = stack
  if (!unit) return undefined
  const all = plan ? findMockedInputs(unit, plan) : []
  // A text that has any other origin may be a real value, and must stay in sight.
  const elsewhere = once(() => {
    const others = Object.entries(plan?.variables ?? {}).filter(([name]) => !all.some((one) => one.variable === name))
    return JSON.stringify([
      others,
      [...literalTexts(stack)],
      plan?.state,
      plan?.drift,
      [...(stack.source?.namedFiles.values() ?? [])],
    ])
  })
  const isOnlyMocked = (text: string): boolean => !wholeText(JSON.stringify(text).slice(1, -1)).test(elsewhere())
  const { folder, location, dependencies, references } = unit
  const mocked = all.map((input) => ({ ...input, texts: input.texts.filter(isOnlyMocked) }))
  const existing = Object.entries(plan?.outputs ?? {}).filter(([, { actions }]) => !actions.includes('create'))
  const outputs = plan && !plan.errored ? existing.map(([name]) => name) : undefined
  return { folder, location, dependencies, references, mocked, outputs }
}
