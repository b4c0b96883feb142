import { isGoing, type ResourceChange } from '../../evidence/plan.ts'
import { modulePath } from '../../evidence/source/locate.ts'
import type { SourceModule } from '../../evidence/source/model.ts'
import { groupBy } from '../../values/group.ts'
import type { Subject } from '../model.ts'
import { modulesOf, type Stop, stopsOf, withLastKey, writeStops } from './route.ts'

/** A managed object that is in the state, in the configuration, or in both. */
export interface Resident {
  stops: Stop[]
  resource: ResourceChange
  exists: boolean
  isDeclared: boolean
}

/** What the plan holds under each address. */
export interface Census {
  under(stops: Stop[], anyKey: boolean): Resident[]
  /** The module instances that hold anything. */
  instancesOf(module: SourceModule): Stop[][]
  moduleAt(stops: Stop[]): SourceModule | undefined
}

function residentOf(resource: ResourceChange): Resident {
  const exists = resource.change.actions.join() !== 'create'
  return { stops: stopsOf(resource.address), resource, exists, isDeclared: !isGoing(resource) }
}

export function takeCensus({ plan, source }: Subject): Census {
  const residents = plan.changes.filter(({ mode, deposed }) => mode === 'managed' && !deposed).map(residentOf)
  const places = residents.flatMap((resident) =>
    resident.stops.map((_, at) => ({ resident, prefix: resident.stops.slice(0, at + 1) })),
  )
  const blockOf = (stops: Stop[]): string => writeStops(withLastKey(stops, undefined))
  const byInstance = groupBy(places, ({ prefix }) => writeStops(prefix))
  const byBlock = groupBy(places, ({ prefix }) => blockOf(prefix))
  const moduleAt: Census['moduleAt'] = (stops) => source.modules.get(modulePath(modulesOf(stops)))
  const instances = [...byInstance.values()].flatMap(([first]) =>
    first && first.prefix.length < first.resident.stops.length ? [first.prefix] : [],
  )
  const byModule = groupBy([[], ...instances], moduleAt)
  return {
    under: (stops, anyKey) =>
      (anyKey ? byBlock.get(blockOf(stops)) : byInstance.get(writeStops(stops)))?.map(({ resident }) => resident) ?? [],
    instancesOf: (module) => byModule.get(module) ?? [],
    moduleAt,
  }
}
