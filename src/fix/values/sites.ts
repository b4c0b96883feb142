import { evaluate } from '../../eval/expression/evaluate.ts'
import { indexInto } from '../../eval/expression/operators.ts'
import { argumentNames, bodyValue } from '../../eval/scope/body.ts'
import type { Instance } from '../../eval/scope/instances.ts'
import type { ModuleScope } from '../../eval/scope/module.ts'
import { callKeys } from '../../eval/scope/names.ts'
import { isMap, listOf, scalar, type Value } from '../../eval/value/value.ts'
import type { SourceBlock, SourceModule } from '../../input/source/model.ts'
import type { ModuleStep } from '../../values/address.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { hidesReferences } from '../syntax.ts'

/** A place where values leave the source: for a provider, a condition, an instance's key, or the world outside. */
export interface Site {
  /** As a sentence names it. */
  name: string
  modules: ModuleStep[]
  block?: SourceBlock
  instance?: Instance
  value(scope: ModuleScope): Value
}

type LocalSite = Omit<Site, 'modules'>

/** These name objects, or are judged apart. */
const NOT_VALUES = new Set(['count', 'for_each', 'depends_on', 'provider', 'providers'])
const isHiding = weaklyMemoised(hidesReferences)

function namesIn(block: SourceBlock): string[] {
  return argumentNames(block).filter((name) => !NOT_VALUES.has(name))
}

/** The values of a map are read, if at all, by the block's own attributes. */
function keysSite(name: string, repetition: (scope: ModuleScope) => Value | undefined): LocalSite {
  const value = (scope: ModuleScope): Value => {
    const all = repetition(scope) ?? scalar(null)
    if (!isMap(all)) return all
    const keys = all.members.keys().map((key) => scalar(key))
    return { ...all, ...listOf(keys, all.provenance), members: { ...listOf(keys).members, extent: all.members.extent } }
  }
  return { name: `the keys of \`${name}\``, value }
}

function resourceSites(scope: ModuleScope, address: string, block: SourceBlock): LocalSite[] {
  const planned = [...(scope.instance()?.resources.get(address) ?? [])]
  const names = namesIn(block)
  // A block with no instance today may have one tomorrow.
  const instances = (planned.length > 0 ? planned : [[undefined, undefined] as const]).map(([key, instance]) => ({
    name: `\`${address}\``,
    block,
    instance,
    value: (own: ModuleScope) => bodyValue(block, own.resource(address)?.environment(key) ?? own.environment, names),
  }))
  return [...instances, { ...keysSite(address, (own) => own.resource(address)?.repetition()?.value()), block }]
}

function conditionSites({ type, labels, blocks }: SourceBlock): LocalSite[] {
  return blocks.flatMap(({ attributes }) => {
    const condition = attributes.get('condition')?.value
    const name = `a condition of \`${type} "${labels[0]}"\``
    return condition ? [{ name, value: ({ environment }) => evaluate(condition, environment) }] : []
  })
}

/** What cannot be followed may read anything in its module. */
function hiddenSites({ locals, variables, calls }: SourceModule): LocalSite[] {
  return Object.entries({ local: locals, var: variables, module: calls }).flatMap(([root, declared]) =>
    [...declared.keys()].map((name) => ({
      name: 'source that cannot be read',
      value: ({ environment }) => indexInto(environment.resolve(root), scalar(name)),
    })),
  )
}

function ownSites(scope: ModuleScope, module: SourceModule): LocalSite[] {
  const whole = (block: SourceBlock): LocalSite => ({
    name: `\`${[block.type, ...block.labels.map((label) => `"${label}"`)].join(' ')}\``,
    value: ({ environment }) => bodyValue(block, environment),
  })
  return [
    ...[...module.resources].flatMap(([address, block]) => resourceSites(scope, address, block)),
    ...[...module.calls.keys()].map((name) =>
      keysSite(`module.${name}`, (own) => own.call(name)?.repetition()?.value()),
    ),
    ...[...module.variables.values(), ...module.outputs.values()].flatMap(conditionSites),
    ...[...module.others, ...(scope.caller ? [] : module.outputs.values())].map(whole),
    ...(isHiding(module) ? hiddenSites(module) : []),
  ]
}

export function sitesWithin(scope: ModuleScope, modules: ModuleStep[] = []): Site[] {
  const { source } = scope.definition
  if (!source) return []
  const below = [...source.calls.keys()].flatMap((name) => {
    const keys = callKeys(scope, name)
    return (keys?.length ? keys : [undefined]).flatMap((key): Site[] => {
      const child = scope.child(name, key)
      const within = sitesWithin(child, [...modules, { name, key }])
      if (child.definition.source?.isIncomplete === false) return within
      const value = (own: ModuleScope): Value => own.call(name)?.body(key) ?? scalar(null)
      return [...within, { name: `\`module.${name}\`, whose source cannot be read`, modules, value }]
    })
  })
  return [...ownSites(scope, source).map((site) => ({ ...site, modules })), ...below]
}
