import type { SourceModule } from '../../input/source/model.ts'
import { withoutKeys } from '../../values/address.ts'
import { entryOf } from '../../values/memoised.ts'
import {
  addressStepsOf,
  MODULE,
  type MoveStatement,
  sharedDepth,
  statementText,
  widerStatements,
} from '../../values/move-statement.ts'
import { isEditable, isShared } from '../editable.ts'
import { DISAGREES, type FixOutcome, OTHER_STATES } from '../model.ts'
import type { Move, PlannedMoves } from './planned-moves.ts'
import { hasMoved, writeMove } from './write.ts'

const AMBIGUOUS = 'Only you can tell which of the objects that look alike is which.'
const REFUSED = 'The engine would refuse a `moved` block with one of these addresses.'
const STALE = 'The source has no block at the new address, so it is not what was planned. Plan again.'
const NO_HOME = 'The root module cannot be edited, or was not all read.'

/**
 * Gives each move the fewest `moved` blocks that make it, and no move that a plan does not call for. `others` are the
 * other plans of the same root module.
 */
export function createMover(
  own: PlannedMoves,
  others: readonly PlannedMoves[],
  dependsOnVariables: (move: MoveStatement) => boolean,
): (move: Move) => FixOutcome {
  const { addresses, source } = own
  const all = [own, ...others]
  const answers = new Map<string, boolean>()
  const written = new Map<string, FixOutcome>()

  /** A `moved` block acts in every instance of its module, and in every stack that shares the module. */
  function suits(statement: MoveStatement, depth: number): boolean {
    const [instance, from, to] = [
      statement.from.slice(0, depth),
      statement.from.slice(depth),
      statement.to.slice(depth),
    ]
    const module = addresses.moduleAt(instance)
    if (!isEditable(module)) return false
    // Other callers have keys of their own, unless the block has one instance at most.
    const namesKeys =
      [...from, ...to].some(({ key }) => key !== undefined && key !== 0) ||
      from.some(({ key }, at) => key === 0 && addresses.keysAt([...instance, ...from.slice(0, at + 1)]) > 1)
    if (depth > 0 && isShared(module) && namesKeys) return false
    return all.every((plan) => plan.callsForInEveryInstance(instance, { from, to }))
  }

  function write(module: SourceModule, statement: MoveStatement): FixOutcome {
    if (hasMoved(module, statement, 'from', 'to')) return []
    if (hasMoved(module, statement, 'from') || hasMoved(module, statement, 'to')) return REFUSED
    const name = statement.to[0]?.name ?? ''
    const target = name.startsWith(MODULE) ? module.calls.get(name.slice(MODULE.length)) : module.resources.get(name)
    return target ? [writeMove(statement, module, target, source)] : STALE
  }

  function place(statement: MoveStatement): FixOutcome {
    for (let depth = sharedDepth(statement); depth >= 0; depth--) {
      const module = addresses.moduleAt(statement.from.slice(0, depth))
      const local = { from: statement.from.slice(depth), to: statement.to.slice(depth) }
      const key = `in ${module?.path}: ${statementText(local)}`
      if (module && entryOf(answers, key, () => suits(statement, depth)))
        return entryOf(written, key, () => write(module, local))
    }
    return NO_HOME
  }

  return ({ from, to, isAmbiguous }) => {
    const exact = { from: addressStepsOf(from), to: addressStepsOf(to) }
    const wide = widerStatements(exact).find((statement) =>
      entryOf(answers, statementText(statement), () =>
        all.every((plan) => !plan.isDeclared(statement) && plan.callsFor(statement)),
      ),
    )
    const statement = wide ?? exact
    // Look-alikes that keep their keys, or their names within a module, are no guess.
    if (isAmbiguous && statementText(statement) === statementText(exact)) return AMBIGUOUS
    // The engine gives up its own move between `a` and `a[0]` once a `moved` block names the resource.
    const previous = addresses.under(exact.from, false)[0]?.resource.previous_address
    if (previous && withoutKeys(previous) === withoutKeys(from)) return REFUSED
    if (!wide && !own.callsFor(exact)) return REFUSED
    if (!wide && !others.every((plan) => plan.callsFor(exact))) return DISAGREES
    return dependsOnVariables(statement) ? OTHER_STATES : place(statement)
  }
}
