import { type Expression, traversalOf } from '../hcl/syntax.ts'
import { locationOf } from '../input/source/locate.ts'
import type { SourceAttribute, SourceBlock } from '../input/source/model.ts'
import type { Step } from '../values/path.ts'
import type { Environment } from './expression/environment.ts'
import { evaluate } from './expression/evaluate.ts'
import type { IgnoredPath, Read } from './model.ts'
import type { ModuleInstance } from './scope/instances.ts'
import { listedReferences, stepsOf } from './scope/references.ts'
import { scalarIn } from './value/convert.ts'

function lifecycleSetting(block: SourceBlock, name: string): SourceAttribute | undefined {
  return block.blocks.find(({ type }) => type === 'lifecycle')?.attributes.get(name)
}

export function ignoredPathsOf(block: SourceBlock): IgnoredPath[] {
  const setting = lifecycleSetting(block, 'ignore_changes')
  if (!setting) return []
  const { file, value } = setting
  if (stepsOf(value).join() === 'all') return [{ path: [], location: locationOf(setting) }]
  return listedReferences(value)
    .filter(({ steps }) => steps.length > 0)
    .map(({ steps, item }) => ({
      // The quoted form writes an index after a dot, and `all` as a star.
      path: steps.flatMap((step) => {
        if (item.kind !== 'literal') return [step]
        return step === '*' ? [] : [/^\d+$/.test(String(step)) ? Number(step) : step]
      }),
      location: locationOf({ file, line: item.line }),
    }))
}

function resolveTrigger(
  trigger: Expression,
  module: ModuleInstance | undefined,
  environment: Environment,
): Read[] | undefined {
  const { root, keys } = traversalOf(trigger)
  const steps = keys.map((key) => scalarIn(evaluate(key, environment)))
  if (
    root.kind !== 'variable' ||
    !steps.every((step): step is Step => typeof step === 'string' || typeof step === 'number')
  )
    return undefined
  const [name, key, ...rest] = steps
  const instances = module?.resources.get(`${root.name}.${name}`)
  if (!instances) return undefined
  if (key === undefined) return [...instances.values()].map(({ address }) => ({ address, path: [] }))
  const only = instances.get(undefined)
  const instance = only ?? instances.get(key)
  return instance && [{ address: instance.address, path: only ? [key, ...rest] : rest }]
}

export function triggersOf(
  block: SourceBlock,
  module: ModuleInstance | undefined,
  environment: Environment,
): Read[] | undefined {
  const list = lifecycleSetting(block, 'replace_triggered_by')?.value
  if (list?.kind !== 'tuple') return list ? undefined : []
  const reads = list.items.map((trigger) => resolveTrigger(trigger, module, environment))
  return reads.every((each) => each !== undefined) ? reads.flat() : undefined
}
