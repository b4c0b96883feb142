import type { Body, Expression } from '../hcl/syntax.ts'
import { blockAddress, locationOf } from '../input/source/locate.ts'
import type { Source } from '../input/source/model.ts'
import type { Address } from '../values/address.ts'
import { type Json, own } from '../values/json.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import type { Step } from '../values/path.ts'
import { UNSEEN } from './expression/call.ts'
import { ignoredPathsOf } from './lifecycle.ts'
import type { Declaration } from './model.ts'
import { resourceArguments } from './scope/body.ts'
import type { Definition } from './scope/definitions.ts'
import type { ModuleScope } from './scope/module.ts'
import { stepsOf } from './scope/references.ts'

/** What a block says for all of its instances. Most resources of a large plan need no more than this. */
export interface Written
  extends Pick<Declaration, 'location' | 'hasSource' | 'isUnreadable' | 'ignoredPaths' | 'isWrittenAsBlock'> {
  names: string[]
  /** Without those of which the plan gives only the references. */
  visibleNames: string[]
  literals: ReadonlyMap<string, Json>
  /** Those that may hold a secret without its mark. */
  unmarkingNames: string[]
}

function isUnreadable(scope: ModuleScope | undefined): boolean {
  return !!scope && (scope.definition.source?.isIncomplete === true || isUnreadable(scope.caller?.scope))
}

const callsNonsensitive = weaklyMemoised(({ modules }: Source) =>
  [...modules.values()].some(({ files }) => files.some(({ text }) => text.includes('nonsensitive'))),
)

function mayUnmark(definition: Definition, name: string, scope: ModuleScope): boolean {
  if (definition.source) return !!scope.evalContext.source && callsNonsensitive(scope.evalContext.source)
  const expression = definition.attributes.get(name)?.value
  const isSensitive = ([root, variable]: Step[]): boolean =>
    root === 'var' && own(scope.definition.planned?.variables, String(variable))?.sensitive === true
  return expression?.kind === 'call' && expression.operands.map(stepsOf).some(isSensitive)
}

function isVisible(expression: Expression): boolean {
  return expression.kind !== 'call' || expression.name !== UNSEEN
}

function showsAny({ attributes, blocks }: Body): boolean {
  return [...attributes.values()].some(({ value }) => isVisible(value)) || blocks.some(showsAny)
}

function isBlockIn(bodies: Body[], [name = '', ...rest]: readonly string[]): boolean | undefined {
  const named = bodies
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => {
      if (block.type === 'dynamic') return block.labels[0] === name ? block.blocks : []
      return block.type === name ? [block] : []
    })
  if (named.length > 0) return rest.length === 0 || isBlockIn(named, rest)
  return bodies.some(({ attributes }) => attributes.has(name)) ? false : undefined
}

export function writtenAt(address: Address, scope: ModuleScope): Written | undefined {
  const definition = scope.definition.resource(blockAddress(address))
  if (!definition) return undefined
  const { source, attributes, blocks } = definition
  const names = resourceArguments(definition)
  const literals = new Map<string, Json>()
  const visibleNames = names.filter((name) => {
    const expression = attributes.get(name)?.value
    if (expression?.kind === 'literal' && expression.value !== null)
      literals.set(name, typeof expression.value === 'string' ? expression.value.normalize() : expression.value)
    return expression ? isVisible(expression) : !!source || blocks.some((one) => one.type === name && showsAny(one))
  })
  const isBlockAt = memoised((path: string) => isBlockIn([definition], JSON.parse(path)))
  return {
    location: source && locationOf(source),
    hasSource: !!source,
    isUnreadable: isUnreadable(scope),
    ignoredPaths: source ? ignoredPathsOf(source) : [],
    isWrittenAsBlock: (keys) => isBlockAt(JSON.stringify(keys)),
    names,
    visibleNames,
    literals,
    unmarkingNames: names.filter((name) => !literals.has(name) && mayUnmark(definition, name, scope)),
  }
}
