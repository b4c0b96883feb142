import { isCalled } from '../../eval/module-calls.ts'
import { scopeAt } from '../../eval/scope/module.ts'
import type { Plan } from '../../input/plan.ts'
import type { Source } from '../../input/source/model.ts'
import {
  type AddressStep,
  addressStepsOf,
  follow,
  MODULE,
  type MoveStatement,
  modulesOf,
  statementText,
  takesAllKeys,
  writeSteps,
} from '../../values/move-statement.ts'
import type { FixContext } from '../model.ts'
import type { Tracer } from '../values/tracer.ts'
import { type AddressIndex, indexAddresses } from './address-index.ts'

export interface Move {
  kind: 'move' | 'shift'
  from: string
  to: string
  isAmbiguous: boolean
  /** The whole module's move, if the object is part of one. */
  module?: { from: string; to: string }
}

/** The moves that one plan calls for, against which a `moved` block is checked. */
export interface PlannedMoves {
  plan: Plan
  source: Source
  addresses: AddressIndex
  moves: readonly Move[]
  /** Whether the block would move only what the plan destroys at one address and creates at the other. */
  callsFor(statement: MoveStatement): boolean
  /** The same for a block within a module, given by one of its instances. */
  callsForInEveryInstance(instance: AddressStep[], statement: MoveStatement): boolean
  /** Whether its `from` is still in the configuration. A block with no instance today is declared all the same. */
  isDeclared(statement: MoveStatement): boolean
}

export function indexMoves(moves: readonly Move[], context: FixContext, { root }: Tracer): PlannedMoves {
  const addresses = indexAddresses(context)
  const renames = moves.filter(({ kind }) => kind === 'move')
  const destinations = new Map(
    renames.map(({ from, to }) => [writeSteps(addressStepsOf(from)), writeSteps(addressStepsOf(to))]),
  )
  const arrivals = new Set(destinations.values())
  // What really changes in a renamed module goes with it, and is changed at its new address.
  const modules = new Set(renames.flatMap(({ module }) => (module ? [`${module.from} ${module.to}`] : [])))

  function callsFor(statement: MoveStatement): boolean {
    if (modules.has(statementText(statement))) return true
    const leaving = addresses.under(statement.from, takesAllKeys(statement))
    const ends = new Set(leaving.map(({ steps }) => writeSteps(follow(statement, steps))))
    return (
      leaving.every(({ steps }) => destinations.get(writeSteps(steps)) === writeSteps(follow(statement, steps))) &&
      addresses
        .under(statement.to, takesAllKeys(statement))
        .every(({ steps, exists }) =>
          exists ? leaving.length === 0 : ends.has(writeSteps(steps)) || !arrivals.has(writeSteps(steps)),
        )
    )
  }

  return {
    plan: context.plan,
    source: context.source,
    addresses,
    moves,
    callsFor,
    callsForInEveryInstance(instance, { from, to }) {
      const module = addresses.moduleAt(instance)
      const instances = module ? addresses.instancesOf(module) : []
      return instances.every((each) => callsFor({ from: [...each, ...from], to: [...each, ...to] }))
    },
    isDeclared(statement) {
      const modules = modulesOf(statement.from.filter(({ name }) => name.startsWith(MODULE)))
      const resource = statement.from[modules.length]
      if (!isCalled(root, modules, !resource && takesAllKeys(statement))) return false
      return !resource || !!scopeAt(root, modules).resource(resource.name)
    },
  }
}
