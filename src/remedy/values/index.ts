import type { Remedy, ValueRemedy } from '../../classify/model.ts'
import { fromChange } from '../../configuration/scope/instances.ts'
import { scopeAt } from '../../configuration/scope/module.ts'
import { select } from '../../configuration/scope/select.ts'
import { flatten, type Value } from '../../configuration/value/value.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { blockAddress, findResource } from '../../evidence/source/locate.ts'
import { parseAddress } from '../../values/address.ts'
import { groupBy } from '../../values/group.ts'
import { isScalar } from '../../values/json.ts'
import { entryOf, memoised } from '../../values/memoised.ts'
import type { Path } from '../../values/path.ts'
import { isShared, whyNotEditable } from '../editable.ts'
import { type Obstacle, type Outcome, SECRET, type Splice, type Subject } from '../model.ts'
import { writeAdditions } from './additions.ts'
import { proposeDefault } from './default.ts'
import { indexUpstream } from './onward.ts'
import { findOtherReaders, type Trial } from './readers.ts'
import { proposeOrder } from './reorder.ts'
import { proposeSpelling } from './respell.ts'
import { type Proposal, type Request, type Revision, WORKED_OUT } from './revision.ts'
import { sitesWithin } from './sites.ts'
import type { Origin, Tracer } from './world.ts'

export interface Wish {
  resource: ResourceChange
  remedy: ValueRemedy
}

const NOT_READ = "The resource's source was not read."
const DISPUTED = 'Several objects read the same value, and the service spells it differently for each.'

/** What the source gives for each path of one resource. */
function valuesOf(resource: ResourceChange, tracer: Tracer): Request['valueAt'] | undefined {
  const address = parseAddress(resource.address)
  const block = address && scopeAt(tracer.root, address.modules).resource(blockAddress(resource))
  if (!block?.definition.source) return undefined
  const body = block.body(address?.key)
  return (path) => {
    const [only, other] = select(body, fromChange(resource), path, true)
    return other ? undefined : only
  }
}

function locate(value: Value | undefined, tracer: Tracer): ReturnType<Request['locate']> {
  const origin = value?.origin as Origin | undefined
  const file = origin && tracer.fileOf(origin)
  if (!value || !origin || !file) return WORKED_OUT
  const { trail } = value.kind === 'block' ? value : flatten(value)
  return whyNotEditable(file) ?? (trail.isSecret ? SECRET : { origin, file })
}

function propose(request: Request): Proposal {
  const { kind, attribute } = request.remedy
  const { before, after, rule, documentAt, unknown } = attribute
  if (documentAt !== undefined || unknown) return WORKED_OUT
  if (isScalar(before)) return kind === 'default' ? proposeDefault(request, before) : proposeSpelling(request, before)
  if (rule.id === 'order' && Array.isArray(before) && Array.isArray(after)) return proposeOrder(request, before, after)
  return 'The service keeps it in another shape, not only in another spelling.'
}

function add<Key>(paths: Map<Key, Path[]>, key: Key, path: Path): void {
  entryOf(paths, key, () => []).push(path)
}

/** Refusing one revision can change what another does, so those that are left are tried again. */
function refuse(trials: Trial[], tracer: Tracer, refused: Map<Trial, Obstacle>): void {
  const sites = trials.length > 0 ? sitesWithin(tracer.root) : []
  for (;;) {
    const left = trials.filter((trial) => !refused.has(trial))
    const readers = findOtherReaders(left, left.length > 0 ? sites : [], tracer)
    if (readers.size === 0) return
    for (const [trial, { name }] of readers) {
      const { file, origin } = trial.revision
      refused.set(trial, `An edit at ${file.path}:${origin.line} could also change ${name}.`)
    }
  }
}

function splicesOf(revisions: Revision[]): (revision: Revision) => Splice[] {
  const byOrigin = groupBy(revisions, ({ origin }) => origin)
  const additionsTo = memoised((origin: Origin) => {
    const own = byOrigin.get(origin) as [Revision]
    return writeAdditions(
      origin,
      own[0].file,
      own.flatMap(({ addition }) => addition ?? []),
    )
  })
  return ({ origin, addition, splices }) => (addition ? additionsTo(origin) : splices)
}

/** Edits each value where it is set, unless that would change anything but the attributes that ask for it. */
export function reviseValues(
  wishes: Wish[],
  { source }: Subject,
  tracer: Tracer,
): { outcomes: Map<Remedy, Outcome>; revised: Set<unknown> } {
  const outcomes = new Map<Remedy, Outcome>()
  const trialsOf = memoised((_: Origin) => new Map<string, Trial>())
  const tried = new Map<ValueRemedy, Trial>()
  const refused = new Map<Trial, Obstacle>()
  // What an earlier run revised counts too, so that a second run decides as the first did.
  const revised = new Set<unknown>()
  const derived = new Map<ValueRemedy, Value>()
  const shared = new Set([...source.modules.values()].filter(isShared).flatMap(({ files }) => files))
  const places: Pick<Request, 'locate' | 'isShared'> = {
    locate: (value) => locate(value, tracer),
    isShared: (file) => shared.has(file),
  }
  for (const [resource, own] of groupBy(wishes, (wish) => wish.resource)) {
    const valueAt = valuesOf(resource, tracer)
    for (const { remedy } of own) {
      const revision = valueAt ? propose({ ...places, remedy, valueAt }) : NOT_READ
      if (typeof revision !== 'object') {
        outcomes.set(remedy, revision ?? [])
        const value = valueAt?.(remedy.attribute.path)
        const isCopy = revision === WORKED_OUT && value?.kind === 'scalar' && value.value === remedy.attribute.after
        if (isCopy) derived.set(remedy, value)
        if (!revision) revised.add(value?.origin)
        continue
      }
      const trials = trialsOf(revision.origin)
      const trial = trials.get(revision.part) ?? { revision, askers: new Map(), fields: new Map() }
      if (trial.revision.effect !== revision.effect) refused.set(trial, DISPUTED)
      add(trial.askers, resource.address, remedy.attribute.path)
      add(trial.fields, findResource(source, resource.address), remedy.attribute.path)
      trials.set(revision.part, trial)
      tried.set(remedy, trial)
    }
  }
  const trials = [...new Set(tried.values())]
  refuse(trials, tracer, refused)
  const revisions = trials.filter((trial) => !refused.has(trial)).map(({ revision }) => revision)
  const write = splicesOf(revisions)
  // What copies another resource's attribute is mended with that one.
  const upstream = indexUpstream(trials)
  for (const [remedy, value] of derived) {
    const trial = upstream(value).find(({ revision }) => revision.wanted === remedy.attribute.before)
    if (trial) tried.set(remedy, trial)
  }
  for (const [remedy, trial] of tried) outcomes.set(remedy, refused.get(trial) ?? write(trial.revision))
  for (const { origin } of revisions) revised.add(origin)
  return { outcomes, revised }
}
