import { readsOn } from '../../configuration/value/reads.ts'
import { entriesOf, flatten, isMap, type Value } from '../../configuration/value/value.ts'
import { groupBy } from '../../values/group.ts'
import { childOf, isEqual, stableText } from '../../values/json.ts'
import { hasMark, maskAt } from '../../values/mask.ts'
import { overlaps } from '../../values/path.ts'
import type { Trial } from './readers.ts'
import type { Site } from './sites.ts'

/** Finds the trials whose attribute a value reads, from the resource that has it. */
export type Upstream = (value: Value) => Trial[]

export function indexUpstream(trials: Trial[]): Upstream {
  const asked = trials.flatMap((trial) => [...trial.askers].map(([address, paths]) => ({ trial, address, paths })))
  const byAddress = groupBy(asked, ({ address }) => address)
  return (value) =>
    readsOn(flatten(value).trail).flatMap(({ address, path }) =>
      (byAddress.get(address) ?? []).flatMap(({ trial, paths }) =>
        paths.some((one) => overlaps(one, path)) ? [trial] : [],
      ),
    )
}

/** The trials that would unsettle an object: it was made from an attribute's present spelling, and the plan leaves it so. */
export function unsettledBy({ instance }: Site, body: Value, upstream: Upstream): Trial[] {
  if (instance?.mode !== 'managed' || !instance.before || !isMap(body)) return []
  return entriesOf(body).flatMap(([name, value]) => {
    const [before, after] = [childOf(instance.before, name), childOf(instance.after, name)]
    if (before === undefined || !isEqual(before, after) || hasMark(maskAt(instance.unknown, name))) return []
    return upstream(value).filter(
      ({ revision: { wanted } }) => wanted === undefined || !stableText(before).includes(stableText(wanted)),
    )
  })
}
