import { readsOn } from '../../eval/value/provenance.ts'
import { entriesOf, flatten, isMap, type Value } from '../../eval/value/value.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEqual, stableText } from '../../values/json.ts'
import { hasMark, maskAt, overlaps } from '../../values/path.ts'
import type { Trial } from './readers.ts'
import type { Site } from './sites.ts'

/** Finds the trials whose attribute a value reads, from the resource that has it. */
export type Dependencies = (value: Value) => Trial[]

export function indexUpstream(trials: Trial[]): Dependencies {
  const asked = trials.flatMap((trial) => [...trial.askers].map(([address, paths]) => ({ trial, address, paths })))
  const byAddress = groupBy(asked, ({ address }) => address)
  return (value) =>
    readsOn(flatten(value).provenance).flatMap(({ address, path }) =>
      (byAddress.get(address) ?? []).flatMap(({ trial, paths }) =>
        paths.some((one) => overlaps(one, path)) ? [trial] : [],
      ),
    )
}

/** The trials that would unsettle an object: it was made from an attribute's present spelling, and the plan leaves it so. */
export function unsettledBy({ instance }: Site, body: Value, upstream: Dependencies): Trial[] {
  if (instance?.mode !== 'managed' || !instance.before || !isMap(body)) return []
  return entriesOf(body).flatMap(([name, value]) => {
    const [before, after] = [childOf(instance.before, name), childOf(instance.after, name)]
    if (before === undefined || !isEqual(before, after) || hasMark(maskAt(instance.unknown, name))) return []
    return upstream(value).filter(
      ({ revision: { wanted } }) => wanted === undefined || !stableText(before).includes(stableText(wanted)),
    )
  })
}
