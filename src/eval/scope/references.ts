import { type Body, type Expression, partsOf, traversalOf } from '../../hcl/syntax.ts'
import { KEY, parseAddress } from '../../values/address.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'

const STEP = new RegExp(String.raw`\[(?:${KEY})\]|[^.[\]]+`, 'gs')

/** The steps of a reference as the plan writes it. Its keys are escaped as those of an address are. */
export function parseReference(text: string): Step[] {
  return (text.match(STEP) ?? []).map((step) =>
    step.startsWith('[') ? (parseAddress(`a.b${step}`)?.key ?? step) : step,
  )
}

/** The fixed steps that an expression starts with, if it is a reference. */
export function stepsOf(expression: Expression): Step[] {
  const { root, keys } = traversalOf(expression)
  const steps: Step[] = root.kind === 'variable' ? [root.name] : []
  for (const key of steps.length > 0 ? keys : []) {
    if (key.kind !== 'literal') break
    steps.push(typeof key.value === 'number' ? key.value : String(key.value))
  }
  return steps
}

export function referencesIn(expression: Expression): Step[][] {
  const { root, keys } = traversalOf(expression)
  const inner = [...keys, ...partsOf(root)].flatMap(referencesIn)
  return root.kind === 'variable' ? [stepsOf(expression), ...inner] : inner
}

export function referencesInBody({ attributes, blocks }: Body): Step[][] {
  return [...[...attributes.values()].flatMap(({ value }) => referencesIn(value)), ...blocks.flatMap(referencesInBody)]
}

/** Whether its value can differ between the instances of one block. */
export const variesByInstance = weaklyMemoised((expression: Expression) =>
  referencesIn(expression).some(([name]) => name === 'each' || name === 'count'),
)

/** The entries of `depends_on` and its like, which 0.12 still takes in quotes. */
export function listedReferences(list: Expression | undefined): { steps: Step[]; item: Expression }[] {
  return (list?.kind === 'tuple' ? list.items : []).map((item) => ({
    steps: item.kind === 'literal' ? parseReference(String(item.value)) : stepsOf(item),
    item,
  }))
}
