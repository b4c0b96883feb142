import { coversPattern } from './patterns.ts'
import type { Name, NameSet } from './statement.ts'

/** The last words of roles' names, from the least access to the most. */
const LEVEL_WORDS = [
  'guest',
  'read reader readonly view viewer pull ro observer',
  'triage reporter plan',
  'write writer readwrite edit editor contributor push developer member poweruser rw',
  'maintain maintainer',
  'admin administrator manage full fullcontrol all',
  'owner',
].map((words) => words.split(' '))
/** Roles for one task, which an editor or an admin of the same service can do. They hold no others. */
const TASK_WORDS = ['publisher', 'subscriber', 'accessor', 'invoker', 'client']
const TASK = 2
const ADMIN = LEVEL_WORDS.findIndex((words) => words.includes('admin'))

const textOf = ({ parts }: Name): string => parts.map(({ text }) => text).join(' ')

/** `roles/storage.objectViewer` is a viewer of `roles storage object`. */
function rankOf(name: Name): { of: string; level: number; isTask: boolean } | undefined {
  const words = textOf(name)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/ (?:access|privileges)$/, '')
    .replace(/(read|power|full) (only|write|user|control)$/, '$1$2')
    .split(' ')
  const last = words.pop() ?? ''
  // A plain user is a member, but a user of something may hold what its admin does not.
  const word = last === 'user' && words.length === 0 ? 'member' : last
  const isTask = TASK_WORDS.includes(word)
  const level = isTask ? TASK : LEVEL_WORDS.findIndex((level) => level.includes(word))
  return level < 0 ? undefined : { of: words.map((word) => `${word} `).join(''), level, isTask }
}

function outranksByName(role: Name, other: Name): boolean {
  const [upper, lower] = [rankOf(role), rankOf(other)]
  if (!upper || upper.isTask) return false
  if (upper.level >= ADMIN && upper.of === '' && !lower) return !/admin|owner|root|super/i.test(textOf(other))
  if (!lower?.of.startsWith(upper.of)) return false
  // `storage.admin` holds `storage.objectAdmin`, but `admin` does not hold `cluster-admin`.
  const isOverPart = upper.level >= ADMIN && upper.of !== '' && upper.of !== lower.of
  return upper.level > lower.level || (isOverPart && upper.level === lower.level)
}

export interface Ranking {
  /** The least first. */
  readonly levels?: readonly string[]
  /** Roles that hold every other. */
  readonly highest?: readonly string[]
}

const placeAmong = (patterns: readonly string[] = [], { key }: Name): number =>
  patterns.findIndex((pattern) => coversPattern(pattern.toLowerCase(), key))

export function outranks(role: Name, other: Name, { levels, highest }: Ranking): boolean {
  if (placeAmong(highest, role) >= 0) return true
  if (placeAmong(highest, other) >= 0) return false
  const [upper, lower] = [placeAmong(levels, role), placeAmong(levels, other)]
  return upper >= 0 && lower >= 0 ? upper > lower : outranksByName(role, other)
}

/** Beyond this many, roles are compared by name alone, as each would be tried against each. */
export const MOST_RANKED = 50

/** Roles, each with the lesser ones that it holds. */
export function roleSet(names: readonly Name[], ranking: Ranking): NameSet {
  if (names.length > MOST_RANKED) return { names }
  return { names, implies: (other) => names.some((role) => outranks(role, other, ranking)) }
}

/** The names that stand for many principals, the widest first. Each holds the later ones, and all other names. */
interface Crowds {
  readonly everyone?: readonly string[]
  readonly signedIn?: readonly string[]
}

const DOMAIN = /^(?:domain:|email_domain )(.+)$/
const USER = /^(?:user:|email ).+@(.+)$/

/** Principals, each with those whom it stands for. A group may have members from outside its domain. */
export function principalSet(written: readonly Name[], { everyone = [], signedIn = [] }: Crowds): NameSet {
  const crowds = [...everyone, ...signedIn].map((name) => name.toLowerCase())
  const breadthOf = ({ parts }: Name): number => {
    const at = crowds.indexOf(parts.at(-1)?.text.toLowerCase() ?? '')
    return at < 0 ? 0 : crowds.length - at
  }
  const widest = written.reduce((most, name) => Math.max(most, breadthOf(name)), 0)
  const domains = new Set(written.flatMap(({ key }) => DOMAIN.exec(key)?.[1] ?? []))
  if (widest === 0 && domains.size === 0) return { names: written }
  return {
    names: written.map((name) => (breadthOf(name) > signedIn.length ? { ...name, isEveryone: true } : name)),
    implies: (other) => (widest > 0 ? breadthOf(other) <= widest : domains.has(USER.exec(other.key)?.[1] ?? '')),
  }
}
