import type { Body } from '../hcl/syntax.ts'
import { blockType } from '../input/source/override.ts'
import type { Step } from '../values/path.ts'
import type { ModuleDefinition } from './scope/definitions.ts'
import { referencesIn, referencesInBody } from './scope/references.ts'

/** What some expressions of one module read from outside it, going by their text alone. */
export interface ModuleInputs {
  readonly variables: readonly string[]
  readonly readsWorkspace: boolean
  readonly readsData: boolean
}

export const REPETITION = ['count', 'for_each']

/** The references in some arguments or nested blocks. `each` and `count` lead on to what repeats the block. */
export function referencesAt(body: Body | undefined, names: readonly string[]): Step[][] {
  const of = (name: string): Step[][] => {
    const attribute = body?.attributes.get(name)
    if (attribute) return referencesIn(attribute.value)
    return (body?.blocks ?? []).filter((block) => blockType(block) === name).flatMap(referencesInBody)
  }
  const references = names.flatMap(of)
  const isRepeated = references.some(([root]) => root === 'each' || root === 'count')
  return isRepeated ? [...references, ...REPETITION.flatMap(of)] : references
}

function blockAt(module: ModuleDefinition, [root, name, dataName]: Step[]): Body | undefined {
  if (root === 'module') return module.call(String(name))
  return module.resource(root === 'data' ? `data.${name}.${dataName}` : `${root}.${name}`)
}

/** Follows locals and, with `throughBlocks`, all that the resources and module calls on the way read. */
export function inputsOf(
  module: ModuleDefinition,
  references: readonly Step[][],
  { throughBlocks = false } = {},
): ModuleInputs {
  const found = new Map(references.map((steps) => [steps.join('.'), steps]))
  // The loop also visits what it adds.
  for (const steps of found.values()) {
    const local = steps[0] === 'local' ? module.source?.locals.get(String(steps[1])) : undefined
    const block = throughBlocks ? blockAt(module, steps) : undefined
    for (const next of local ? referencesIn(local.value) : block ? referencesInBody(block) : [])
      found.set(next.join('.'), next)
  }
  const all = [...found.values()]
  return {
    variables: [...new Set(all.flatMap(([root, name]) => (root === 'var' ? [String(name)] : [])))],
    readsWorkspace: all.some(([root, name]) => root === 'terraform' && name === 'workspace'),
    readsData: all.some(([root]) => root === 'data'),
  }
}
