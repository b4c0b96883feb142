import { plannedBlock } from '../../input/source/locate.ts'
import { withoutKeys } from '../../values/address.ts'
import { childOf, isEmpty, isEqual, isObject, type Json } from '../../values/json.ts'
import { memoised } from '../../values/memoised.ts'
import { hasMark, type Path, valueAt } from '../../values/path.ts'
import { wasReadFrom } from '../causes.ts'
import type { PlanContext } from '../plan-context.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import type { Rename } from './pairing.ts'

// Two passwords of one length have equal arguments. To move one onto the other gives a new user the old user's password.

const NAME_PATHS = [
  ...['name', 'display_name', 'title', 'label', 'filename', 'cidr_block'].map((name) => [name]),
  ['tags', 'Name'],
  ['metadata', 0, 'name'],
  ['manifest', 'metadata', 'name'],
]

/** An id may hold these without their naming the object. */
const PLACE = /^(?:region|zone|location|project|availability_zone|account_id)$/

/** Objects that are no more than what they join or say, by the last word of their type. */
const JOINS =
  /_(?:association|attachment|assignment|binding|grant|member|membership|permission|policy|record|route|rule|subscription|configuration|versioning|block|controls)s?(?:_v\d+)?$/

/** These hold their input and nothing else, unless they are there to run a provisioner. */
const HOLDERS = new Set(['terraform_data', 'null_resource'])

/** What stands earlier in an id is the object's parent or prefix: `ACCOUNT/keys/GENERATED`. */
function isEndOf(id: string, value: Json | undefined): boolean {
  if (typeof value !== 'string' || value === '') return false
  return id.endsWith(value) && !/[a-z\d]/i.test(id.charAt(id.length - value.length - 1))
}

/** Whether an argument names the object, so that two modules of one source cannot both have it. */
export function hasOwnName({ from, to }: Rename): boolean {
  const { type, change } = to.resource
  const { before } = from.resource.change
  const argumentAt = (path: (string | number)[]): Json | undefined =>
    valueAt(change.after, path) ?? (to.declaration?.isSet(path) ? valueAt(before, path) : undefined)
  const words = type.split('_')
  const ownNames = words.map((_, at) => [`${words.slice(at).join('_')}_name`])
  // Every token may have the same name by default.
  const isDefault = (path: Path): boolean => hasMark(change.after_sensitive) && to.declaration?.isSet(path) === false
  if ([...NAME_PATHS, ...ownNames].some((path) => !isEmpty(argumentAt(path)) && !isDefault(path))) return true
  // A provider that builds the id from an argument takes that argument for the name.
  const id = childOf(before, 'id')
  const names = isObject(before) ? Object.keys(before).filter((name) => name !== 'id' && !PLACE.test(name)) : []
  return typeof id === 'string' && names.some((name) => isEndOf(id, argumentAt([name])))
}

/** A test of whether the arguments say which object it is. */
export function createNameCheck({ plan }: PlanContext): (rename: Rename) => boolean {
  const hasProvisioner = memoised((block: string) => !isEmpty(plannedBlock(plan, block)?.provisioners))
  return (rename) => {
    const { type, address } = rename.to.resource
    return HOLDERS.has(type) ? !hasProvisioner(withoutKeys(address)) : JOINS.test(type) || hasOwnName(rename)
  }
}

/** The created addresses that an object which stays reads, where it held the destroyed object's value. */
function withSameReaders(renames: Map<string, Rename>, resourceDiffs: readonly ResourceDiff[]): string[] {
  return resourceDiffs.flatMap(({ replays }) =>
    [...replays].flatMap(([{ before }, { assumed, value }]) =>
      assumed.flatMap((read) => {
        const former = renames.get(read.address)?.from.resource
        const wasRead = former && (wasReadFrom(before, former, read) || (value !== undefined && isEqual(value, before)))
        return wasRead ? [read.address] : []
      }),
    ),
  )
}

/** The created addresses whose pairing rests on more than equal arguments. */
export function tiedAddresses(
  renames: Map<string, Rename>,
  resourceDiffs: readonly ResourceDiff[],
  context: PlanContext,
): Set<string> {
  const hasName = createNameCheck(context)
  const tied = new Set([
    ...[...renames].flatMap(([address, rename]) => (rename.module || hasName(rename) ? [address] : [])),
    ...withSameReaders(renames, resourceDiffs),
  ])
  // A reader that is renamed too is the same reader. The loop also visits what it adds.
  for (const address of tied)
    for (const read of renames.get(address)?.premises ?? []) if (renames.has(read.address)) tied.add(read.address)
  return tied
}
