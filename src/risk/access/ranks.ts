import { coversPattern } from './patterns.ts'
import type { Name, NameSet } from './statement.ts'

/** The last words of roles' names, from the least access to the most. */
const LEVEL_WORDS = [
  'guest',
  'read reader readonly view viewer pull ro observer',
  'triage reporter',
  'write writer readwrite edit editor contributor push developer member user poweruser rw',
  'maintain maintainer',
  'admin administrator manage full fullcontrol all',
  'owner',
].map((words) => words.split(' '))
const ADMIN = LEVEL_WORDS.findIndex((words) => words.includes('admin'))

const textOf = ({ parts }: Name): string => parts.map(({ text }) => text).join(' ')

/** `roles/storage.objectViewer` is a viewer of `roles storage object`. */
function rankOf(name: Name): { of: string; level: number } | undefined {
  const words = textOf(name)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/ (?:access|privileges)$/, '')
    .replace(/(read|power|full) (only|write|user|control)$/, '$1$2')
    .split(' ')
  const last = words.pop() ?? ''
  const level = LEVEL_WORDS.findIndex((level) => level.includes(last))
  return level < 0 ? undefined : { of: words.map((word) => `${word} `).join(''), level }
}

function outranksByName(role: Name, other: Name): boolean {
  const [upper, lower] = [rankOf(role), rankOf(other)]
  if (!upper || !lower?.of.startsWith(upper.of)) return false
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

/** `everyone` lists the names that anyone can go by, the widest first. Each holds the later ones, and all others. */
export function principalSet(written: readonly Name[], everyone: readonly string[] = []): NameSet {
  const breadthOf = ({ parts }: Name): number => {
    const at = everyone.findIndex((name) => name.toLowerCase() === parts.at(-1)?.text.toLowerCase())
    return at < 0 ? 0 : everyone.length - at
  }
  const widest = written.reduce((most, name) => Math.max(most, breadthOf(name)), 0)
  if (widest === 0) return { names: written }
  return {
    names: written.map((name) => (breadthOf(name) > 0 ? { ...name, isEveryone: true } : name)),
    implies: (other) => breadthOf(other) <= widest,
  }
}
