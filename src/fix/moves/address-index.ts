import { isGoing, type ResourceChange } from '../../input/plan.ts'
import { modulePath } from '../../input/source/locate.ts'
import type { SourceModule } from '../../input/source/model.ts'
import { groupBy } from '../../values/collections.ts'
import type { FixContext } from '../model.ts'
import { type AddressStep, addressStepsOf, modulesOf, withLastKey, writeSteps } from './statement.ts'

/** A managed object that is in the state, in the configuration, or in both. */
export interface IndexedObject {
  stops: AddressStep[]
  resource: ResourceChange
  exists: boolean
  isDeclared: boolean
}

/** What the plan holds under each address. */
export interface AddressIndex {
  under(stops: AddressStep[], anyKey: boolean): IndexedObject[]
  /** The module instances that hold anything. */
  instancesOf(module: SourceModule): AddressStep[][]
  moduleAt(stops: AddressStep[]): SourceModule | undefined
}

function residentOf(resource: ResourceChange): IndexedObject {
  const exists = resource.change.actions.join() !== 'create'
  return { stops: addressStepsOf(resource.address), resource, exists, isDeclared: !isGoing(resource) }
}

export function indexAddresses({ plan, source }: FixContext): AddressIndex {
  const residents = plan.changes.filter(({ mode, deposed }) => mode === 'managed' && !deposed).map(residentOf)
  const places = residents.flatMap((resident) =>
    resident.stops.map((_, at) => ({ resident, prefix: resident.stops.slice(0, at + 1) })),
  )
  const blockOf = (stops: AddressStep[]): string => writeSteps(withLastKey(stops, undefined))
  const byInstance = groupBy(places, ({ prefix }) => writeSteps(prefix))
  const byBlock = groupBy(places, ({ prefix }) => blockOf(prefix))
  const moduleAt: AddressIndex['moduleAt'] = (stops) => source.modules.get(modulePath(modulesOf(stops)))
  const instances = [...byInstance.values()].flatMap(([first]) =>
    first && first.prefix.length < first.resident.stops.length ? [first.prefix] : [],
  )
  const byModule = groupBy([[], ...instances], moduleAt)
  return {
    under: (stops, anyKey) =>
      (anyKey ? byBlock.get(blockOf(stops)) : byInstance.get(writeSteps(stops)))?.map(({ resident }) => resident) ?? [],
    instancesOf: (module) => byModule.get(module) ?? [],
    moduleAt,
  }
}
