import type { Step } from '../../values/path.ts'
import type { BlockScope } from '../scope/block.ts'
import { type Instance, instancesWithin, isChanging } from '../scope/instances.ts'
import type { ModuleScope } from '../scope/module.ts'
import { listedReferences, referencesInBody } from '../scope/references.ts'
import { cached } from '../value/lazy.ts'

/** The changed resources that a reference names. The engine waits for a whole block, whichever instance is named. */
const changesNamed = (scope: ModuleScope) =>
  cached((block: string): Instance[] => {
    const module = scope.instance()
    const instances = block.startsWith('module.')
      ? [...(module?.calls.get(block.slice('module.'.length))?.values() ?? [])].flatMap(instancesWithin)
      : [...(module?.resources.get(block)?.values() ?? [])]
    return instances.filter((instance) => instance.mode === 'managed' && isChanging(instance))
  })

export interface Waits {
  /** Through `depends_on`, on the block and on the calls of the modules around it. */
  declared(scope: ModuleScope, block: BlockScope | undefined): Instance[]
  /** Through a direct reference to a resource. */
  referenced(scope: ModuleScope, block: BlockScope | undefined): Instance[]
}

export function createWaits(): Waits {
  const changesIn = cached(changesNamed)
  const named = (scope: ModuleScope, references: Step[][]): Instance[] =>
    [...new Set(references.map((steps) => steps.slice(0, 2).join('.')))].flatMap(changesIn(scope))

  const declared: Waits['declared'] = (scope, block) => {
    const listed = listedReferences(block?.definition.attributes.get('depends_on')?.value).map(({ steps }) => steps)
    const { caller } = scope
    return [...named(scope, listed), ...(caller ? declared(caller.scope, caller.scope.call(caller.name)) : [])]
  }
  const referenced: Waits['referenced'] = (scope, block) =>
    named(scope, block ? referencesInBody(block.definition).filter(([root]) => root !== 'module') : [])
  return { declared, referenced }
}
