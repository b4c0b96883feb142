import type { Fix, ValueFix } from '../../classify/model.ts'
import { fromChange } from '../../eval/scope/instances.ts'
import { scopeAt } from '../../eval/scope/module.ts'
import { select } from '../../eval/scope/select.ts'
import { flatten, type Value } from '../../eval/value/value.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { blockAddress, findResource } from '../../input/source/locate.ts'
import { parseAddress } from '../../values/address.ts'
import { groupBy } from '../../values/collections.ts'
import { isScalar } from '../../values/json.ts'
import { entryOf, memoised } from '../../values/memoised.ts'
import type { Path } from '../../values/path.ts'
import { isShared, whyNotEditable } from '../editable.ts'
import { type FixContext, type FixOutcome, type NoFixReason, SECRET, type Splice } from '../model.ts'
import { proposeDefault, writeAdditions } from './default.ts'
import { indexUpstream } from './onward.ts'
import { findOtherReaders, type Trial } from './readers.ts'
import { proposeOrder } from './reorder.ts'
import { proposeSpelling } from './respell.ts'
import { type Proposal, type Revision, type ValueRequest, WORKED_OUT } from './revision.ts'
import { sitesWithin } from './sites.ts'
import type { Origin, Tracer } from './tracer.ts'

export interface FixRequest {
  resource: ResourceChange
  fix: ValueFix
}

const NOT_READ = "The resource's source was not read."
const DISPUTED = 'Several objects read the same value, and the service spells it differently for each.'

/** What the source gives for each path of one resource. */
function valuesOf(resource: ResourceChange, tracer: Tracer): ValueRequest['valueAt'] | undefined {
  const address = parseAddress(resource.address)
  const block = address && scopeAt(tracer.root, address.modules).resource(blockAddress(resource))
  if (!block?.definition.source) return undefined
  const body = block.body(address?.key)
  return (path) => {
    const [only, other] = select(body, fromChange(resource), path, true)
    return other ? undefined : only
  }
}

function locate(value: Value | undefined, tracer: Tracer): ReturnType<ValueRequest['locate']> {
  const origin = value?.origin as Origin | undefined
  const file = origin && tracer.fileOf(origin)
  if (!value || !origin || !file) return WORKED_OUT
  const { provenance } = value.kind === 'block' ? value : flatten(value)
  return whyNotEditable(file) ?? (provenance.isSecret ? SECRET : { origin, file })
}

function propose(request: ValueRequest): Proposal {
  const { kind, attribute } = request.fix
  const { before, after, rule, difference, documentAt, unknown } = attribute
  if (documentAt !== undefined || unknown) return WORKED_OUT
  if (isScalar(before)) return kind === 'default' ? proposeDefault(request, before) : proposeSpelling(request, before)
  if ((rule === 'order' || difference.reordered) && Array.isArray(before) && Array.isArray(after))
    return proposeOrder(request, before, after)
  return 'The service keeps it in another shape, not only in another spelling.'
}

function add<Key>(paths: Map<Key, Path[]>, key: Key, path: Path): void {
  entryOf(paths, key, () => []).push(path)
}

/** Refusing one revision can change what another does, so those that are left are tried again. */
function refuse(trials: Trial[], tracer: Tracer, refused: Map<Trial, NoFixReason>): void {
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
  requests: FixRequest[],
  { source }: FixContext,
  tracer: Tracer,
): { outcomes: Map<Fix, FixOutcome>; revised: Set<unknown> } {
  const outcomes = new Map<Fix, FixOutcome>()
  const trialsOf = memoised((_: Origin) => new Map<string, Trial>())
  const tried = new Map<ValueFix, Trial>()
  const refused = new Map<Trial, NoFixReason>()
  // What an earlier run revised counts too, so that a second run decides as the first did.
  const revised = new Set<unknown>()
  const derived = new Map<ValueFix, Value>()
  const shared = new Set([...source.modules.values()].filter(isShared).flatMap(({ files }) => files))
  const places: Pick<ValueRequest, 'locate' | 'isShared'> = {
    locate: (value) => locate(value, tracer),
    isShared: (file) => shared.has(file),
  }
  for (const [resource, own] of groupBy(requests, (request) => request.resource)) {
    const valueAt = valuesOf(resource, tracer)
    for (const { fix } of own) {
      const revision = valueAt ? propose({ ...places, fix, valueAt }) : NOT_READ
      if (typeof revision !== 'object') {
        outcomes.set(fix, revision ?? [])
        const value = valueAt?.(fix.attribute.path)
        const isCopy = revision === WORKED_OUT && value?.kind === 'scalar' && value.value === fix.attribute.after
        if (isCopy) derived.set(fix, value)
        if (!revision) revised.add(value?.origin)
        continue
      }
      const trials = trialsOf(revision.origin)
      const trial = trials.get(revision.part) ?? { revision, askers: new Map(), fields: new Map() }
      if (trial.revision.effect !== revision.effect) refused.set(trial, DISPUTED)
      add(trial.askers, resource.address, fix.attribute.path)
      add(trial.fields, findResource(source, resource.address), fix.attribute.path)
      trials.set(revision.part, trial)
      tried.set(fix, trial)
    }
  }
  const trials = [...new Set(tried.values())]
  refuse(trials, tracer, refused)
  const revisions = trials.filter((trial) => !refused.has(trial)).map(({ revision }) => revision)
  const write = splicesOf(revisions)
  // What copies another resource's attribute is mended with that one.
  const upstream = indexUpstream(trials)
  for (const [fix, value] of derived) {
    const trial = upstream(value).find(({ revision }) => revision.wanted === fix.attribute.before)
    if (trial) tried.set(fix, trial)
  }
  for (const [fix, trial] of tried) outcomes.set(fix, refused.get(trial) ?? write(trial.revision))
  for (const { origin } of revisions) revised.add(origin)
  return { outcomes, revised }
}
