import type { Configuration, Read } from '../../configuration/model.ts'
import { compare } from '../../diff/compare.ts'
import type { Difference } from '../../diff/spot.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { withoutKeys } from '../../values/address.ts'
import { childOf, isEqual } from '../../values/json.ts'
import { compareWorkedOut, wasReadFrom } from '../causes.ts'
import { type Examination, replayOf } from '../examination.ts'
import { type Scene, spotOf } from '../scene.ts'
import { isZeroUnset } from '../weigh.ts'

/** The renames that are known so far. */
export interface Search {
  scene: Scene
  formerSelfOf(address: string): ResourceChange | undefined
  declarationOf: Configuration['declarationOf']
}

/** A name that the provider makes up has a prefix. One without was the user's, so a made-up one names another object. */
function wasChosen({ path, before, reading }: Difference): boolean {
  const prefix = path.length === 1 ? childOf(reading.subject.before, `${path[0]}_prefix`) : undefined
  return prefix === '' && typeof before === 'string' && before !== '' && !/^(?:terraform|tf)-/.test(before)
}

/** The reads on which an unknown's coming back rests; undefined if it does not fit the old value. */
function premisesOf(difference: Difference, created: Examination, search: Search): Read[] | undefined {
  const replay = replayOf(difference, search.declarationOf(created.resource))
  if (!replay) return wasChosen(difference) ? undefined : []
  const { assumed, deferred, edit, value } = replay
  if (edit || assumed.length + deferred.length === 0) return undefined
  if (value !== undefined) {
    return compareWorkedOut(difference, value).every(({ excuse }) => excuse) ? assumed : undefined
  }
  // Short of a value, the old one must have come from the former selves of the new objects that it reads.
  const moved = assumed.filter((read) => {
    const former = search.formerSelfOf(read.address)
    return former && wasReadFrom(difference.before, former, read) !== false
  })
  if (moved.length === 0) return undefined
  if (created.declaration?.hasSource) return moved.length === assumed.length ? moved : undefined
  // Without source, a reference stands for every instance of its block.
  const blocks = new Set(moved.map(({ address }) => withoutKeys(address)))
  return [...moved, ...assumed.filter(({ address }) => !blocks.has(withoutKeys(address)))]
}

/** If the two can be one object: the unknown attributes of others which must come back for that. */
export function sameObjectIf(destroyed: Examination, created: Examination, search: Search): Read[] | undefined {
  const { before, before_sensitive } = destroyed.resource.change
  if (destroyed.resource.provider_name !== created.resource.provider_name) return undefined
  const root = spotOf(search.scene, created.resource, created.declaration, {
    ...created.resource.change,
    before,
    before_sensitive,
  })
  if (isEqual(root.before, root.after)) return []
  const differences = destroyed === created ? created.differences : compare(root)
  if (differences.some((one) => one.unknown !== true && !one.excuse && !isZeroUnset(one))) return undefined
  const premises = differences.filter(({ unknown }) => unknown === true).map((one) => premisesOf(one, created, search))
  return premises.every((reads) => reads !== undefined) ? premises.flat() : undefined
}
