import { scopeAt } from '../../eval/scope/module.ts'
import { factsOf, type Provenance, provenanceOf } from '../../eval/value/provenance.ts'
import { entriesOf, flatten, isCollection, memberOf, outlineOf, type Value } from '../../eval/value/value.ts'
import { groupBy } from '../../values/collections.ts'
import { isEqual } from '../../values/json.ts'
import { once, weaklyMemoised } from '../../values/memoised.ts'
import { keysOf, type Path, startsWith, valueAt } from '../../values/path.ts'
import { indexUpstream, unsettledBy } from './onward.ts'
import type { Revision } from './revision.ts'
import type { Site } from './sites.ts'
import { originOf, type Tracer } from './tracer.ts'

/** A revision, and the attributes that ask for it. */
export interface Trial {
  revision: Revision
  /** By the address of the instance. */
  askers: Map<string, Path[]>
  /** By the block that declares the instance. */
  fields: Map<unknown, Path[]>
}

const trialsOn = weaklyMemoised((provenance: Provenance) =>
  factsOf(provenance, { throughSettled: true }).flatMap((fact) => (fact.kind === 'revised' ? [fact.by as Trial] : [])),
)

/** An object that is yet to be created reads the value as its siblings do. */
function isWanted({ revision, askers, fields }: Trial, { instance, block }: Site, path: Path, value: Value): boolean {
  const paths = instance?.actions.join() === 'create' ? fields.get(block) : askers.get(instance?.address ?? '')
  if (!paths?.some((asked) => startsWith(keysOf(path), keysOf(asked)))) return false
  return revision.wanted === undefined || (value.kind === 'scalar' && value.value === revision.wanted)
}

function isUnchanged(value: Value, old: Value | undefined, { instance }: Site, path: Path): boolean {
  if (isCollection(value)) return isCollection(old) && isEqual([...value.members.keys()], [...old.members.keys()])
  if (value.kind === 'unevaluated') return false
  const isPlanned = value.value !== null && valueAt(instance?.after, path) === value.value
  return isPlanned || (old?.kind === 'scalar' && old.value === value.value)
}

/** The trials that change this value, or a part of it, where nobody asked for that. */
function unwantedIn(site: Site, value: Value, oldValue: () => Value | undefined, path: Path): Trial[] {
  if (trialsOn(flatten(value).provenance).length === 0) return []
  const unasked = trialsOn(outlineOf(value)).filter((trial) => !isWanted(trial, site, path, value))
  const own = unasked.length > 0 && !isUnchanged(value, oldValue(), site, path) ? unasked : []
  const within = (isCollection(value) ? entriesOf(value) : []).flatMap(([key, member]) => {
    const oldMember = (): Value | undefined => {
      const old = oldValue()
      return isCollection(old) ? memberOf(old, key) : undefined
    }
    return unwantedIn(site, member, once(oldMember), [...path, key])
  })
  return [...own, ...within]
}

/** Evaluates the sites as if all the revisions were made. Gives each one that changes something else, and the first such site. */
export function findOtherReaders(trials: Trial[], sites: Site[], tracer: Tracer): Map<Trial, Site> {
  const marked = trials.map((trial) => ({ ...trial.revision, mark: provenanceOf({ kind: 'revised', by: trial }) }))
  const byOrigin = groupBy(marked, ({ origin }): unknown => origin)
  const root = tracer.revised((node, value) =>
    (byOrigin.get(originOf(node)) ?? []).reduce((revised, { revise, mark }) => revise(revised, mark), value),
  )
  const upstream = indexUpstream(trials)
  const readers = new Map<Trial, Site>()
  for (const site of sites) {
    const oldValue = once(() => site.value(scopeAt(tracer.root, site.modules)))
    const value = site.value(scopeAt(root, site.modules))
    for (const trial of [...unwantedIn(site, value, oldValue, []), ...unsettledBy(site, value, upstream)])
      if (!readers.has(trial)) readers.set(trial, site)
  }
  return readers
}
