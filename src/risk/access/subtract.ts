import { weaklyMemoised } from '../../values/memoised.ts'
import { alternativesOf, firstUnmet } from './conditions.ts'
import { coversPattern, mayOverlap, PatternIndex } from './patterns.ts'
import {
  type AccessCondition,
  DIMENSIONS,
  type Dimension,
  type Name,
  type NameSet,
  type Statement,
} from './statement.ts'

/** The part of a statement that others do not cover. */
export interface Remainder extends Statement {
  /** Another statement covers it but for this condition. */
  readonly unmet?: AccessCondition
}

export class TooLarge extends Error {}

/** Counts the work of one comparison, and throws `TooLarge` when there has been too much. */
export type Spend = (steps: number) => void

const MOST_STEPS = 2_000_000

export function createBudget(): Spend {
  let left = MOST_STEPS
  return (steps) => {
    left -= steps
    if (left < 0) throw new TooLarge()
  }
}

const patternsOf = weaklyMemoised((names: readonly Name[]) => {
  const index = new PatternIndex<string>()
  for (const { key } of names) index.add(key, key)
  return index
})

function matchesAny(names: readonly Name[] | undefined, { key }: Name, spend: Spend): boolean {
  if (!names) return false
  const patterns = names.length > 4 ? patternsOf(names).find(key).flat() : names.map((name) => name.key)
  spend(patterns.length + 1)
  return patterns.some((pattern) => coversPattern(pattern, key))
}

/** The names of a set that another holds, and those that it does not. Where it holds one but for a gap, the gap is outside. */
function divide(set: NameSet, by: NameSet, spend: Spend): { inside: Name[]; outside: Name[] } {
  const [inside, outside]: [Name[], Name[]] = [[], []]
  for (const name of set.names) {
    if (!matchesAny(by.names, name, spend) && !by.implies?.(name)) {
      outside.push(name)
      continue
    }
    spend(by.except?.length ?? 0)
    const gaps = by.except?.filter((gap) => mayOverlap(gap.key, name.key) && !matchesAny(set.except, gap, spend)) ?? []
    if (gaps.every((gap) => coversPattern(name.key, gap.key) && !coversPattern(gap.key, name.key))) {
      inside.push(name)
      for (const gap of gaps) outside.push(gap)
    } else outside.push(name)
  }
  return { inside, outside }
}

const narrowed = <Part extends Statement>(part: Part, dimension: Dimension, names: Name[]): Part => ({
  ...part,
  [dimension]: { ...part[dimension], names },
})

/** What is left of a statement without another: at most one piece for each dimension. */
function subtractOne(part: Remainder, other: Statement, spend: Spend): Remainder[] {
  const pieces: Remainder[] = []
  let common = part
  for (const dimension of DIMENSIONS) {
    const { inside, outside } = divide(part[dimension], other[dimension], spend)
    if (inside.length === 0) return [part]
    if (outside.length > 0) pieces.push(narrowed(common, dimension, outside))
    common = narrowed(common, dimension, inside)
  }
  const unmet = firstUnmet(other.conditions, part.conditions, spend)
  if (!unmet) return pieces
  return part.unmet ? [part] : [...pieces, { ...common, unmet }]
}

const keysOf = (names: readonly Name[] = []): string[] => names.map(({ key }) => key).sort()

const signatureOf = weaklyMemoised((statement: Statement): string =>
  JSON.stringify([
    DIMENSIONS.map((dimension) => [keysOf(statement[dimension].names), keysOf(statement[dimension].except)]),
    statement.conditions.map(({ key, test, values, isNegated, isOptional }) => [
      key,
      test,
      values,
      isNegated,
      isOptional,
    ]),
  ]),
)

/** With more statements than this to try, a long list of names is taken one name at a time. */
const FEW = 8

/** Statements, indexed so that one is compared only with those that share a name with it. */
export class StatementSet {
  private readonly signatures: Set<string>
  private readonly indexes = DIMENSIONS.map((dimension) => ({ dimension, index: new PatternIndex<Statement>() }))

  constructor(statements: readonly Statement[]) {
    this.signatures = new Set(statements.map(signatureOf))
    for (const statement of statements)
      for (const { dimension, index } of this.indexes) {
        const { names, implies } = statement[dimension]
        for (const key of implies ? ['*'] : keysOf(names)) index.add(key, statement)
      }
  }

  /** The parts of a statement that none of these covers. Effects are not looked at. */
  subtractFrom(statement: Remainder, spend: Spend): Remainder[] {
    if (this.signatures.size === 0) return [statement]
    if (this.signatures.has(signatureOf(statement))) return []
    return alternativesOf(statement.conditions).flatMap((conditions) =>
      this.subtract({ ...statement, conditions }, spend),
    )
  }

  private subtract(part: Remainder, spend: Spend): Remainder[] {
    const lookups = this.indexes.map(({ dimension, index }) => {
      spend(part[dimension].names.length)
      const lists = [...new Set(part[dimension].names.flatMap(({ key }) => index.find(key)))]
      return { dimension, lists, count: lists.reduce((sum, { length }) => sum + length, 0) }
    })
    const fewest = lookups.reduce((best, lookup) => (lookup.count < best.count ? lookup : best))
    spend(fewest.count)
    const candidates = new Set(fewest.lists.flat())
    const long = lookups.find(
      ({ dimension, lists }) => part[dimension].names.length > 1 && lists.length > FEW,
    )?.dimension
    if (long && candidates.size > FEW)
      return part[long].names.flatMap((name) => this.subtract(narrowed(part, long, [name]), spend))

    let left = [part]
    for (const other of candidates) {
      left = left.flatMap((piece) => subtractOne(piece, other, spend))
      if (left.length === 0) break
    }
    // The gap in an `except` is a new name, which statements that the first lookup missed may cover.
    const isGap = (piece: Remainder): boolean =>
      piece[fewest.dimension].names.some((name) => !part[fewest.dimension].names.includes(name))
    const hasGaps = [...candidates].some((other) => other[fewest.dimension].except?.length)
    return hasGaps ? left.flatMap((piece) => (isGap(piece) ? this.subtract(piece, spend) : [piece])) : left
  }
}
