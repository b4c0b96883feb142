import { InputError } from '../errors.ts'
import type { ApplyLog, Operation } from '../input/log/apply-log.ts'
import type { Plan, ResourceChange } from '../input/plan.ts'
import { groupBy } from '../values/collections.ts'
import { childOf } from '../values/json.ts'
import { hasMark } from '../values/path.ts'

/**
 * - `destroyed`: a replacement deleted the old object, and did not make the new one.
 * - `unchanged`: an update whose unknowns came out as the old values, which the engine then skips.
 */
export type ApplyResult = 'applied' | 'failed' | 'destroyed' | 'not-started' | 'unchanged'

export interface AppliedChange {
  resource: ResourceChange
  result: ApplyResult
  seconds?: number
}

/** The files of one apply, as messages name them. */
export interface ApplyFileNames {
  plan: string
  log: string
  replan: string
}

const OPERATIONS = ['create', 'update', 'delete']

const isOperated = ({ mode, change }: ResourceChange): boolean =>
  mode === 'managed' && change.actions.some((action) => OPERATIONS.includes(action))

const idOf = ({ change }: ResourceChange): unknown => childOf(change.before, 'id') || undefined

function resultOf({ change }: ResourceChange, own: (Operation | undefined)[], mayBeSkipped: boolean): ApplyResult {
  if (own.every((operation) => operation?.isComplete)) return 'applied'
  if (own.length > 1 && own[0]?.action === 'delete' && own[0].isComplete) return 'destroyed'
  if (own.some(Boolean)) return 'failed'
  return mayBeSkipped && change.actions[0] === 'update' && hasMark(change.after_unknown) ? 'unchanged' : 'not-started'
}

/** What became of each planned change. Throws an `InputError` if the log is of another plan. */
export function matchOperations(plan: Plan, log: ApplyLog, names: ApplyFileNames): AppliedChange[] {
  const refuse = (cause: string): never => {
    throw new InputError(
      `${names.log} is not the log of applying ${names.plan}: ${cause}. Give the files of one apply.`,
    )
  }
  if (plan.errored) throw new InputError(`${names.plan} is of a run that failed, so it cannot have been applied.`)
  if ((log.endedAt ?? Number.NaN) < Date.parse(plan.timestamp ?? '')) refuse('it is older than the plan')

  const planned = plan.changes.filter(isOperated)
  const byAddress = groupBy(planned, ({ address }) => address)
  for (const { address, action, id, deposed } of log.operations) {
    const candidates = byAddress.get(address)?.filter(({ change }) => change.actions.includes(action)) ?? []
    if (candidates.length === 0) refuse(`it has a resource to ${action} that the plan does not`)
    // A job's log masks secrets with asterisks, and the engine can shorten an id.
    const isOther = (resource: ResourceChange): boolean => typeof idOf(resource) === 'string' && idOf(resource) !== id
    if (id && !deposed && !/\*{3}|\.{3}/.test(id) && candidates.every(isOther)) refuse('its objects have other ids')
  }

  const unclaimed = groupBy(log.operations, ({ address, action }) => `${action} ${address}`)
  const claim = (resource: ResourceChange, action: string): Operation | undefined => {
    const all = unclaimed.get(`${action} ${resource.address}`) ?? []
    const keys = byAddress.get(resource.address)?.map(({ deposed }) => deposed) ?? []
    const isOwn = ({ deposed, id }: Operation): boolean =>
      deposed && keys.includes(deposed)
        ? deposed === resource.deposed
        : keys.length === 1 || !id || id === idOf(resource)
    // Terragrunt retries an apply, so an operation can start twice.
    const found = all.find((one) => isOwn(one) && one.isComplete) ?? all.find(isOwn)
    if (found) all.splice(all.indexOf(found), 1)
    return found
  }
  const changes = planned.map((resource): AppliedChange => {
    const actions = resource.change.actions.filter((action) => OPERATIONS.includes(action))
    const own = actions.map((action) => claim(resource, action))
    const result = resultOf(resource, own, log.isComplete)
    const seconds = own.reduce((sum, operation) => sum + (operation?.seconds ?? 0), 0)
    return { resource, result, seconds: result === 'applied' ? seconds : undefined }
  })
  if (log.isComplete && log.operations.length === 0 && changes.some(({ result }) => result === 'not-started'))
    refuse('it changed nothing, and the plan has changes')
  return changes
}

/** Throws an `InputError` unless `replan` can be a plan of the same stack, made after the apply. */
export function checkReplan(
  { plan, replan, log }: { plan: Plan; replan: Plan; log: ApplyLog },
  changes: readonly AppliedChange[],
  names: ApplyFileNames,
): void {
  const refuse = (cause: string): never => {
    throw new InputError(`${names.replan} ${cause}. Plan the same stack again, straight after the apply.`)
  }
  const isEarlier = `was made before the apply of ${names.plan}`
  // A plan's time is cut to the second.
  const madeBy = Date.parse(replan.timestamp ?? '') + 1000
  if (madeBy <= Date.parse(plan.timestamp ?? '') || madeBy <= (log.endedAt ?? 0)) refuse(isEarlier)

  const current = ({ mode, deposed }: ResourceChange): boolean => mode === 'managed' && !deposed
  const later = new Map(replan.changes.filter(current).map((one) => [one.previous_address ?? one.address, one]))
  const remaining = plan.changes.filter((one) => current(one) && one.change.after)
  const known = new Set([...later.keys(), ...[...replan.state, ...replan.drift].map(({ address }) => address)])
  const kept = remaining.filter((one) => one.change.actions.length === 1 && idOf(one) && later.has(one.address))
  const ids = kept.map((one) => [idOf(one), idOf(later.get(one.address) as ResourceChange)]).filter(([, id]) => id)
  const sharesNothing = remaining.length > 0 && known.size > 0 && !remaining.some(({ address }) => known.has(address))
  // An update can change an id, so one object proves nothing.
  const isElsewhere = ids.length > 1 && ids.every(([old, id]) => old !== id)
  if (sharesNothing || isElsewhere) refuse(`is of another stack than ${names.plan}`)

  const drifted = new Set(replan.drift.map(({ address }) => address))
  for (const { resource, result } of changes) {
    const again = result === 'applied' && current(resource) ? later.get(resource.address) : undefined
    const [action, surplus] = resource.change.actions
    const isRepeated = !surplus && action !== 'update' && again?.change.actions.join() === action
    if (isRepeated && !drifted.has(resource.address)) refuse(isEarlier)
  }
}
