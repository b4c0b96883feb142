import { isScalar, type Json, own, type Scalar } from '../../values/json.ts'
import type { Plan } from '../plan.ts'
import { referencesIn, type Unit } from './unit.ts'

/** A variable that has what `mock_outputs` gives for an output. The output itself may happen to be the same. */
export interface MockedInput {
  variable: string
  dependency: string
  output: string
  /** The strings in the mock. */
  texts: string[]
}

function scalarsIn(value: Json | undefined): Scalar[] {
  if (isScalar(value)) return [value]
  return Object.values(value ?? {}).flatMap(scalarsIn)
}

/** Finds a text, but not within a longer word or number. */
export function wholeText(text: string): RegExp {
  return new RegExp(`(?<![A-Za-z0-9])${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![A-Za-z0-9])`, 'g')
}

/** Terragrunt passes inputs in the environment, so the plan can have a list or a number as its JSON text. */
function holds(given: Json | undefined, mock: Scalar[]): boolean {
  const text = scalarsIn(given).join('\n')
  return mock.length > 0 && mock.every((part) => wholeText(String(part)).test(text))
}

export function findMockedInputs({ inputs, dependencies }: Unit, { variables }: Plan): MockedInput[] {
  return [...inputs].flatMap(([variable, { value }]) =>
    referencesIn(value).flatMap(({ dependency, output: named }) =>
      Object.entries(dependencies.get(dependency)?.mocks ?? {}).flatMap(([output, mock]) => {
        const parts = scalarsIn(mock).filter((part) => part !== '')
        if ((named ?? output) !== output || !holds(own(variables, variable)?.value, parts)) return []
        return [{ variable, dependency, output, texts: parts.filter((part) => typeof part === 'string') }]
      }),
    ),
  )
}
