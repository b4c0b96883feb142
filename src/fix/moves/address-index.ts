import { isGoing, type ResourceChange } from '../../input/plan.ts'
import { modulePath } from '../../input/source/locate.ts'
import type { SourceModule } from '../../input/source/model.ts'
import { groupBy } from '../../values/collections.ts'
import { type AddressStep, indexByAddress, modulesOf } from '../../values/move-statement.ts'
import type { FixContext } from '../model.ts'

/** A managed object that is in the state, in the configuration, or in both. */
export interface IndexedObject {
  steps: AddressStep[]
  resource: ResourceChange
  exists: boolean
  isDeclared: boolean
}

/** What the plan holds under each address. */
export interface AddressIndex {
  under(steps: AddressStep[], anyKey: boolean): IndexedObject[]
  /** How many instances the block at the last step has in the state. */
  keysAt(steps: AddressStep[]): number
  /** The module instances that hold anything. */
  instancesOf(module: SourceModule): AddressStep[][]
  moduleAt(steps: AddressStep[]): SourceModule | undefined
}

export function indexAddresses({ plan, source }: FixContext): AddressIndex {
  const managed = plan.changes.filter(({ mode, deposed }) => mode === 'managed' && !deposed)
  const tree = indexByAddress(managed, ({ address }) => address)
  const moduleAt: AddressIndex['moduleAt'] = (steps) => source.modules.get(modulePath(modulesOf(steps)))
  const byModule = groupBy([[], ...tree.modules()], moduleAt)
  const under: AddressIndex['under'] = (at, anyKey) =>
    tree.under(at, anyKey).map(({ steps, item: resource }) => ({
      steps,
      resource,
      exists: resource.change.actions.join() !== 'create',
      isDeclared: !isGoing(resource),
    }))
  return {
    under,
    keysAt: (at) =>
      new Set(under(at, true).flatMap(({ steps, exists }) => (exists ? [steps[at.length - 1]?.key] : []))).size,
    instancesOf: (module) => byModule.get(module) ?? [],
    moduleAt,
  }
}
