import { memoised } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import type { BlockScope } from '../scope/block.ts'
import { type Instance, instancesWithin, isChanging } from '../scope/instances.ts'
import type { ModuleScope } from '../scope/module.ts'
import { listedReferences, referencesInBody } from '../scope/references.ts'
import { readsOn } from '../value/reads.ts'
import { flatten, type Value } from '../value/value.ts'

/** The changed resources that a reference names. The engine waits for a whole block, whichever instance is named. */
const changesNamed = (scope: ModuleScope): ((block: string) => Instance[]) =>
  memoised((block: string): Instance[] => {
    const module = scope.instance()
    const instances = block.startsWith('module.')
      ? [...(module?.calls.get(block.slice('module.'.length))?.values() ?? [])].flatMap(instancesWithin)
      : [...(module?.resources.get(block)?.values() ?? [])]
    return instances.filter(isChanging)
  })

type FindWaits = (scope: ModuleScope, block: BlockScope | undefined, body: Value) => Instance[]

/** A data source waits for what it refers to, and for the `depends_on` of its block and of the modules around it. */
export function createWaits(instances: () => Map<string, Instance>): FindWaits {
  const changesIn = memoised(changesNamed)
  const named = (scope: ModuleScope, references: Step[][]): Instance[] =>
    [...new Set(references.map((steps) => steps.slice(0, steps[0] === 'data' ? 3 : 2).join('.')))].flatMap(
      changesIn(scope),
    )

  function declared(scope: ModuleScope, block: BlockScope | undefined): Instance[] {
    const listed = listedReferences(block?.definition.attributes.get('depends_on')?.value).map(({ steps }) => steps)
    const { caller } = scope
    return [...named(scope, listed), ...(caller ? declared(caller.scope, caller.scope.call(caller.name)) : [])]
  }

  /** Of the blocks that it refers to, the very instances that it reads, if any of those changes. */
  function referenced(scope: ModuleScope, block: BlockScope, body: Value): Instance[] {
    const references = referencesInBody(block.definition).filter(([root]) => root !== 'module' && root !== 'data')
    const direct = named(scope, references)
    const reads = direct.length > 1 ? readsOn(flatten(body).trail) : []
    const changed = reads.flatMap(({ address }) => instances().get(address) ?? []).filter(isChanging)
    return changed.length > 0 ? changed : direct
  }

  return (scope, block, body) => [
    ...new Set([...declared(scope, block), ...(block ? referenced(scope, block, body) : [])]),
  ]
}
