import { compare } from '../../diff/compare.ts'
import type { AttributeDiff } from '../../diff/value-change.ts'
import type { Configuration, Read } from '../../eval/model.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { withoutKeys } from '../../values/address.ts'
import { childOf, isEqual } from '../../values/json.ts'
import { compareWorkedOut, wasReadFrom } from '../causes.ts'
import { isZeroUnset } from '../classify-diffs.ts'
import { type PlanContext, rootChangeOf } from '../plan-context.ts'
import { type ResourceDiff, replayOf } from '../resource-diff.ts'

/** The renames that are known so far. */
export interface RenameSearch {
  context: PlanContext
  movedFromOf(address: string): ResourceChange | undefined
  declarationOf: Configuration['declarationOf']
}

/** A name that the provider makes up has a prefix. One without was the user's, so a made-up one names another object. */
function wasChosen({ path, before, rules }: AttributeDiff): boolean {
  const prefix = path.length === 1 ? childOf(rules.subject.before, `${path[0]}_prefix`) : undefined
  return prefix === '' && typeof before === 'string' && before !== '' && !/^(?:terraform|tf)-/.test(before)
}

/** The reads on which an unknown's coming back rests; undefined if it does not fit the old value. */
function premisesOf(
  difference: AttributeDiff,
  created: ResourceDiff,
  search: RenameSearch,
  isInMovedModule: boolean,
): Read[] | undefined {
  const replay = replayOf(difference, search.declarationOf(created.resource))
  if (!replay) return !isInMovedModule && wasChosen(difference) ? undefined : []
  const { assumed, deferred, edit, value } = replay
  if (edit || assumed.length + deferred.length === 0) return undefined
  if (value !== undefined) {
    return compareWorkedOut(difference, value).every(({ ruleMatch }) => ruleMatch) ? assumed : undefined
  }
  // Short of a value, the old one must have come from the former selves of the new objects that it reads.
  const moved = assumed.filter((read) => {
    const former = search.movedFromOf(read.address)
    return former && wasReadFrom(difference.before, former, read) !== false
  })
  if (moved.length === 0) return undefined
  if (created.declaration?.hasSource) return moved.length === assumed.length ? moved : undefined
  // Without source, a reference stands for every instance of its block.
  const blocks = new Set(moved.map(({ address }) => withoutKeys(address)))
  return [...moved, ...assumed.filter(({ address }) => !blocks.has(withoutKeys(address)))]
}

function differencesFrom(old: ResourceChange, created: ResourceDiff, context: PlanContext): readonly AttributeDiff[] {
  if (old === created.resource) return created.differences
  const { before, before_sensitive } = old.change
  const root = rootChangeOf(context, created.resource, created.declaration, {
    ...created.resource.change,
    before,
    before_sensitive,
  })
  return isEqual(root.before, root.after) ? [] : compare(root)
}

/** What would still change after a move. `ignore_changes` would keep a value that the configuration does not set. */
function wouldChange(difference: AttributeDiff, { declaration }: ResourceDiff): boolean {
  const { unknown, ruleMatch, path } = difference
  if (unknown === true || ruleMatch || isZeroUnset(difference)) return false
  const isIgnored = declaration?.ignoredPaths.some((ignored) => ignored.path.every((step, at) => step === path[at]))
  return !isIgnored || declaration?.isSet(path.slice(0, 1)) !== false
}

export function knownDifferences(old: ResourceChange, created: ResourceDiff, context: PlanContext): AttributeDiff[] {
  return differencesFrom(old, created, context).filter((difference) => wouldChange(difference, created))
}

/** If the two can be one object: the unknown attributes of others which must come back for that. */
export function sameObjectIf(
  destroyed: ResourceDiff,
  created: ResourceDiff,
  search: RenameSearch,
  { isInMovedModule = false } = {},
): Read[] | undefined {
  if (destroyed.resource.provider_name !== created.resource.provider_name) return undefined
  const differences = differencesFrom(destroyed.resource, created, search.context)
  if (differences.some((difference) => wouldChange(difference, created))) return undefined
  const premises = differences
    .filter(({ unknown }) => unknown === true)
    .map((one) => premisesOf(one, created, search, isInMovedModule))
  return premises.every((reads) => reads !== undefined) ? premises.flat() : undefined
}
