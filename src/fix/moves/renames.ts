import { scopeAt } from '../../eval/scope/module.ts'
import { callKeys } from '../../eval/scope/names.ts'
import type { SourceModule } from '../../input/source/model.ts'
import { withoutKeys } from '../../values/address.ts'
import { entryOf } from '../../values/memoised.ts'
import { isEditable, isShared } from '../editable.ts'
import { type FixContext, type FixOutcome, STALE } from '../model.ts'
import type { Tracer } from '../values/tracer.ts'
import type { AddressIndex } from './address-index.ts'
import {
  type AddressStep,
  addressStepsOf,
  follow,
  MODULE,
  type MoveStatement,
  modulesOf,
  sharedDepth,
  takesAllKeys,
  widerStatements,
  writeSteps,
} from './statement.ts'
import { hasMoved, writeMove } from './write.ts'

export interface Move {
  from: string
  to: string
  isAmbiguous: boolean
}

const AMBIGUOUS = 'Only you can tell which of the objects that look alike is which.'
const REFUSED = 'The engine would refuse a `moved` block with one of these addresses.'
const NO_HOME = 'The root module cannot be edited, or was not all read.'

const textOf = ({ from, to }: MoveStatement, place = ''): string => `${place} ${writeSteps(from)} ${writeSteps(to)}`

/** Gives each move the fewest `moved` blocks that make it, and no move that the plan does not call for. */
export function createMover(
  moves: Move[],
  { source }: FixContext,
  addresses: AddressIndex,
  tracer: Tracer,
): (move: Move) => FixOutcome {
  const destinations = new Map(
    moves.map(({ from, to }) => [writeSteps(addressStepsOf(from)), writeSteps(addressStepsOf(to))]),
  )
  const arrivals = new Set(destinations.values())
  const answers = new Map<string, boolean>()
  const written = new Map<string, FixOutcome>()

  function movesOnlyWhatMoves(route: MoveStatement): boolean {
    const leaving = addresses.under(route.from, takesAllKeys(route))
    const ends = new Set(leaving.map(({ stops }) => writeSteps(follow(route, stops))))
    return (
      leaving.every(({ stops }) => destinations.get(writeSteps(stops)) === writeSteps(follow(route, stops))) &&
      addresses
        .under(route.to, takesAllKeys(route))
        .every(({ stops, exists }) =>
          exists ? leaving.length === 0 : ends.has(writeSteps(stops)) || !arrivals.has(writeSteps(stops)),
        )
    )
  }

  /** A block with no instance today is declared all the same. */
  function isDeclared(route: MoveStatement): boolean {
    const modules = route.from.filter(({ name }) => name.startsWith(MODULE))
    const isCalled = modulesOf(modules).every(({ name, key }, at, all) => {
      const scope = scopeAt(tracer.root, all.slice(0, at))
      const anyKey = takesAllKeys(route) && at === route.from.length - 1
      return scope.call(name) && (anyKey || (callKeys(scope, name)?.includes(key) ?? true))
    })
    const resource = route.from[modules.length]
    return isCalled && (!resource || !!scopeAt(tracer.root, modulesOf(modules)).resource(resource.name))
  }

  /** A `moved` block acts in every instance of its module, and in every stack that shares the module. */
  function suits(module: SourceModule | undefined, { from, to }: MoveStatement): module is SourceModule {
    if (!isEditable(module) || (isShared(module) && [...from, ...to].some(({ key }) => typeof key === 'string')))
      return false
    const within = (instance: AddressStep[]): MoveStatement => ({
      from: [...instance, ...from],
      to: [...instance, ...to],
    })
    return addresses.instancesOf(module).every((instance) => movesOnlyWhatMoves(within(instance)))
  }

  function write(module: SourceModule, route: MoveStatement): FixOutcome {
    if (hasMoved(module, route, 'from', 'to')) return []
    if (hasMoved(module, route, 'from') || hasMoved(module, route, 'to')) return REFUSED
    const name = route.to[0]?.name ?? ''
    const target = name.startsWith(MODULE) ? module.calls.get(name.slice(MODULE.length)) : module.resources.get(name)
    return target ? [writeMove(route, module, target, source)] : STALE
  }

  function place(route: MoveStatement): FixOutcome {
    for (let depth = sharedDepth(route); depth >= 0; depth--) {
      const module = addresses.moduleAt(route.from.slice(0, depth))
      const local = { from: route.from.slice(depth), to: route.to.slice(depth) }
      const key = textOf(local, `in ${module?.path}`)
      if (module && entryOf(answers, key, () => suits(module, local)))
        return entryOf(written, key, () => write(module, local))
    }
    return NO_HOME
  }

  return ({ from, to, isAmbiguous }) => {
    const exact = { from: addressStepsOf(from), to: addressStepsOf(to) }
    const wide = widerStatements(exact).find((route) =>
      entryOf(answers, textOf(route), () => !isDeclared(route) && movesOnlyWhatMoves(route)),
    )
    // Look-alikes that keep their keys, or their names within a module, are no guess.
    if (isAmbiguous && textOf(wide ?? exact) === textOf(exact)) return AMBIGUOUS
    // The engine gives up its own move between `a` and `a[0]` once a `moved` block names the resource.
    const previous = addresses.under(exact.from, false)[0]?.resource.previous_address
    if (previous && withoutKeys(previous) === withoutKeys(from)) return REFUSED
    return wide || movesOnlyWhatMoves(exact) ? place(wide ?? exact) : REFUSED
  }
}
