import type { ResourceChange } from '../../input/plan.ts'
import { modulePrefix } from '../../values/address.ts'
import { entryOf } from '../../values/memoised.ts'
import {
  addressStepsOf,
  follow,
  indexByAddress,
  MODULE,
  type MoveStatement,
  modulesOf,
  statementText,
  takesAllKeys,
  widerStatements,
  writeSteps,
} from '../../values/move-statement.ts'
import type { PlanContext } from '../plan-context.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { findRenames, type Rename } from './pairing.ts'
import { knownDifferences } from './sameness.ts'
import { createNameCheck, hasOwnName } from './ties.ts'

/** A module that is destroyed at one address and created at another. */
export interface ModuleMove {
  readonly statement: MoveStatement
  readonly destroyed: readonly ResourceChange[]
  /** Each created object, with the destroyed one that has the same address within the module. */
  readonly counterparts: ReadonlyMap<ResourceChange, ResourceChange | undefined>
  /** Only look-alikes lead to it, so another module could be the one. */
  readonly isAmbiguous: boolean
}

const isModule = ({ from, to }: MoveStatement): boolean =>
  [from, to].every((end) => end.at(-1)?.name.startsWith(MODULE))

/** Whether one instance goes and another comes, and not only the call gets another name or a `for_each`. */
function changesKey({ from, to }: MoveStatement): boolean {
  const [old = [], fresh = []] = [from, to].map((end) => end.flatMap(({ key }) => (typeof key === 'string' ? key : [])))
  return old.some((key) => !fresh.includes(key)) && fresh.some((key) => !old.includes(key))
}

/** The modules that some of the renames would take along, and that none of them contradicts. */
function suggestedBy(renames: readonly Rename[], { plan, configuration }: PlanContext): ModuleMove[] {
  const objects = plan.changes.filter(
    ({ mode, deposed, address }) => mode === 'managed' && !deposed && modulePrefix(address),
  )
  const { under } = indexByAddress(objects, ({ address }) => address)
  const certain = renames.filter(({ isAmbiguous }) => !isAmbiguous)
  const partners = new Map(
    certain.flatMap(({ from, to }) => [[from.resource, to.resource] as const, [to.resource, from.resource] as const]),
  )
  const claimed = new Set<ResourceChange>()

  function moveBy(statement: MoveStatement, isAmbiguous: boolean): ModuleMove | undefined {
    const anyKey = takesAllKeys(statement)
    const [leaving, arriving] = [under(statement.from, anyKey), under(statement.to, anyKey)]
    const isAll = (ends: typeof leaving, action: string): boolean =>
      ends.every(({ item }) => item.change.actions.join() === action && !claimed.has(item))
    if (!isAll(leaving, 'delete') || !isAll(arriving, 'create')) return undefined
    if (configuration.isCalled(modulesOf(statement.from), anyKey)) return undefined
    const byDestination = new Map(leaving.map(({ steps, item }) => [writeSteps(follow(statement, steps)), item]))
    const counterparts = new Map(arriving.map(({ steps, item }) => [item, byDestination.get(writeSteps(steps))]))
    const destroyed = leaving.map(({ item }) => item)
    const isKept =
      [...counterparts].every(([created, old]) => (partners.get(created) ?? old) === old) &&
      destroyed.every((old) => !partners.has(old) || counterparts.has(partners.get(old) as ResourceChange))
    if (!isKept) return undefined
    for (const object of [...destroyed, ...counterparts.keys()]) claimed.add(object)
    return { statement, destroyed, counterparts, isAmbiguous }
  }

  const found = new Map<string, ModuleMove | undefined>()
  for (const { from, to, isAmbiguous } of [...certain, ...renames.filter((one) => one.isAmbiguous)]) {
    const exact = { from: addressStepsOf(from.resource.address), to: addressStepsOf(to.resource.address) }
    for (const statement of widerStatements(exact).filter(isModule))
      if (entryOf(found, statementText(statement), () => moveBy(statement, isAmbiguous))) break
  }
  return [...found.values()].filter((move) => move !== undefined)
}

/**
 * One module that goes and another that comes may share an object by chance, and must not be given each other's
 * passwords. So all of its objects are found again, or most are by name, or some are and no known value differs.
 */
function holds(
  { statement, destroyed, counterparts }: ModuleMove,
  renames: ReadonlyMap<string, Rename>,
  diffs: ReadonlyMap<ResourceChange, ResourceDiff>,
  context: PlanContext,
): boolean {
  const paired = [...counterparts.keys()].flatMap(({ address }) => renames.get(address) ?? [])
  const named = paired.filter(createNameCheck(context))
  const isWhole = paired.length === destroyed.length
  // With no name to go by, a lone password or the next key of a `for_each` may as well be another user's.
  if (!named.some(hasOwnName))
    return isWhole && (named.length === paired.length || (paired.length > 1 && !changesKey(statement)))
  const isMost = (count: number): boolean => count * 2 > destroyed.length
  if (isWhole || isMost(named.length)) return true
  const common = [...counterparts].flatMap(([created, old]) => (old ? [{ to: diffs.get(created), old }] : []))
  return isMost(common.length) && common.every(({ to, old }) => to && knownDifferences(old, to, context).length === 0)
}

/** As `findRenames`, but the objects of a renamed module are paired by their addresses within it. */
export function findRenamesAndModules(diffs: readonly ResourceDiff[], context: PlanContext): Map<string, Rename> {
  const byValues = findRenames(diffs, context)
  const crossing = ({ from, to }: Rename): boolean =>
    modulePrefix(from.resource.address) !== modulePrefix(to.resource.address)
  if (![...byValues.values()].some(crossing)) return byValues
  const diffOf = new Map(diffs.map((diff) => [diff.resource, diff]))
  // What one module's pairs rest on may be another's, so those that are left are tried again.
  for (let moves = suggestedBy([...byValues.values()], context); moves.length > 0; ) {
    const renames = findRenames(diffs, context, moves)
    const held = moves.filter((move) => holds(move, renames, diffOf, context))
    if (held.length === moves.length) return renames
    moves = held
  }
  return byValues
}
