import { duration, isoDuration } from '../../equivalence/time.ts'
import { childOf, isEmpty, isScalar, type Json, membersOf, stableText } from '../../values/json.ts'
import { wildcard } from '../../values/wildcard.ts'

/** Which way a setting is safer. A list gives its values from the weakest to the safest; a list within it, equal ones. */
export type Safer =
  | 'enabled'
  | 'disabled'
  | 'present'
  | 'absent'
  | 'higher'
  | 'lower'
  | 'more-members'
  | 'fewer-members'
  | readonly (string | readonly string[])[]

export interface Scale {
  readonly safer: Safer
  /** What a value that is not set comes to. */
  readonly unset?: Json
  /** The amounts that mean no limit, such as a retention of 0. */
  readonly unlimited?: readonly Json[]
  /** For a block whose fields add up to one amount: what each is worth. */
  readonly units?: Readonly<Record<string, number>>
}

const ON = /^(true|on|yes|active|required|enforced|(\w+_)?enabled?)$/i
const OFF = /^(false|off|no|none|inactive|suspended|(\w+_)?disabled?)$/i
const SECONDS_IN_MONTH = (365 * 86_400) / 12

/** A number, or the seconds of a duration. */
function amountOf(value: Json | undefined): number | undefined {
  if (!isScalar(value) || typeof value === 'boolean' || value === '') return undefined
  if (Number.isFinite(Number(value))) return Number(value)
  const [, months = 0, seconds] =
    /^(?:P(\d+)MT)?([\d.]+)s$/i.exec(String(duration.canonical(value) ?? isoDuration.canonical(value))) ?? []
  return seconds === undefined ? undefined : Number(months) * SECONDS_IN_MONTH + Number(seconds)
}

function sizeOf(value: Json | undefined, { unlimited = [], units }: Scale): number | undefined {
  if (unlimited.some((one) => String(one) === String(value))) return Number.POSITIVE_INFINITY
  if (!units) return amountOf(value)
  const [block] = membersOf(value)
  return Object.entries(units).reduce((sum, [key, worth]) => sum + worth * (amountOf(childOf(block, key)) ?? 0), 0)
}

/** Whether a value, or a member of a list, is this one of an entry's, in which `*` stands for any text and letter case is nothing. */
export function isLevel(value: Json | undefined, level: string | readonly string[]): boolean {
  const texts = membersOf(value).flatMap((one) => (isScalar(one) ? String(one).toLowerCase() : []))
  return [level].flat().some((one) => texts.some(wildcard(one.toLowerCase())))
}

/** A block that is there only to say that it is off counts as absent. */
const isSwitchedOff = (block: Json): boolean => ['enabled', 'enable'].some((key) => childOf(block, key) === false)

/** Higher is safer. Undefined for a value that is not on the scale. */
function rankOf(given: Json | undefined, scale: Scale): number | undefined {
  const value = isEmpty(given) ? scale.unset : given
  const { safer } = scale
  if (typeof safer !== 'string') {
    const at = safer.findIndex((level) => isLevel(value, level))
    return at < 0 ? undefined : at
  }
  const sign = ['disabled', 'absent', 'lower'].includes(safer) ? -1 : 1
  if (safer === 'present' || safer === 'absent') return membersOf(value).every(isSwitchedOff) ? 0 : sign
  if (safer === 'higher' || safer === 'lower') {
    const size = sizeOf(value, scale)
    return size === undefined ? undefined : sign * size
  }
  if (isEmpty(value)) return 0
  if (!isScalar(value)) return undefined
  return ON.test(String(value)) ? sign : OFF.test(String(value)) ? 0 : undefined
}

export const comparesMembers = ({ safer }: Scale): boolean => safer === 'more-members' || safer === 'fewer-members'

export const isOnScale = (value: Json | undefined, scale: Scale): boolean =>
  comparesMembers(scale) || rankOf(value, scale) !== undefined

export function lostMembers(before: Json | undefined, after: Json | undefined): Json[] {
  const kept = new Set(membersOf(after).map(stableText))
  return membersOf(before).filter((member) => !kept.has(stableText(member)))
}

/** Whether `after` is less safe than `before`. What is not on the scale is no weaker than anything. */
export function isWeaker(before: Json | undefined, after: Json | undefined, scale: Scale): boolean {
  if (scale.safer === 'more-members') return lostMembers(before, after).length > 0
  if (scale.safer === 'fewer-members') return lostMembers(after, before).length > 0
  const [was, is] = [rankOf(before, scale), rankOf(after, scale)]
  return was !== undefined && is !== undefined && is < was
}

/** Whether a value is less safe than the safest on its scale. An amount has no safest. */
export function isWeak(value: Json | undefined, scale: Scale): boolean {
  const { safer } = scale
  if (isEmpty(value)) return false
  if (typeof safer !== 'string') return (rankOf(value, scale) ?? safer.length) < safer.length - 1
  if (safer === 'enabled') return rankOf(value, scale) === 0
  return safer === 'fewer-members' || ((safer === 'disabled' || safer === 'absent') && rankOf(value, scale) === -1)
}

/** Whether some value is less safe than this one. Whatever takes the place of a value that only has to be there is as safe. */
export function canWeaken(value: Json, scale: Scale): boolean {
  const { safer } = scale
  const rank = safer === 'present' || safer === 'absent' || comparesMembers(scale) ? undefined : rankOf(value, scale)
  if (rank === undefined || value === '') return false
  return safer === 'lower' ? Number.isFinite(rank) : rank > (safer === 'disabled' ? -1 : 0)
}
