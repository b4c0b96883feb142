import { scopeAt } from '../../eval/scope/module.ts'
import type { Source, SourceBlock, SourceModule } from '../../input/source/model.ts'
import { groupBy } from '../../values/collections.ts'
import {
  type AddressStep,
  addressStepsOf,
  blockOf,
  type MoveStatement,
  modulesOf,
  withLastKey,
  writeSteps,
} from '../../values/move-statement.ts'
import { isEditable, servesOtherStates } from '../editable.ts'
import { type FixOutcome, OTHER_STATES, type Splice } from '../model.ts'
import { hidesReferences } from '../syntax.ts'
import type { Tracer } from '../values/tracer.ts'
import type { AddressIndex } from './address-index.ts'
import type { Move } from './planned-moves.ts'
import { countedList, findKeying, type Keying, rekey } from './rekey.ts'
import { hasMoved, writeMove } from './write.ts'

// No engine moves an object to an index that is taken, or from one that is declared. Under `for_each` no index is either.

export interface Shifting {
  source: Source
  addresses: AddressIndex
  tracer: Tracer
  /** The addresses, without their last key, that plain moves lead to or from. */
  renamed: Set<string>
  /** Whether another fix changes this literal. */
  isRevised(origin: unknown): boolean
  dependsOnVariables(move: MoveStatement): boolean
}

interface Shifted {
  /** Its module instance, and its own name. */
  steps: AddressStep[]
  block: SourceBlock
  shifts: Move[]
}

const BY_HAND = 'It cannot be turned from `count` to `for_each` without your judgement.'
const OTHER_OBJECTS = 'The block also serves other objects or states, whose keys this plan does not show.'
const AMBIGUOUS = 'Some of its objects look alike, so it is not certain which key each should have.'

export const blockAt = (address: string): string => blockOf(addressStepsOf(address))

/** Each object gets the key of the index that it shifts to, or else of the one that it stays at. */
function statementsOf(
  { steps, shifts }: Shifted,
  { keys }: Keying,
  addresses: AddressIndex,
): MoveStatement[] | undefined {
  const indexOf = (address: string): unknown => addressStepsOf(address).at(-1)?.key
  const shiftsTo = new Map(shifts.map(({ from, to }) => [indexOf(from), indexOf(to)]))
  const taken = new Set(shiftsTo.values())
  const objects = addresses.under(steps, true)
  if (objects.filter(({ isDeclared }) => isDeclared).length !== keys.length) return undefined
  return objects.flatMap(({ steps: own, exists }) => {
    const from = own.slice(-1)
    const index = from[0]?.key
    const key = exists ? keys[Number(shiftsTo.get(index) ?? (taken.has(index) ? -1 : index))] : undefined
    return key === undefined ? [] : [{ from, to: withLastKey(from, key) }]
  })
}

/** Blocks that count one list refer to each other by index, so they change together. */
function convert(group: Shifted[], module: SourceModule, shifting: Shifting): FixOutcome {
  const { source, addresses, tracer, renamed, isRevised, dependsOnVariables } = shifting
  const [{ steps, block }] = group as [Shifted]
  const wasCounted = addresses.under(steps, true).every((object) => typeof object.steps.at(-1)?.key === 'number')
  if (!wasCounted) return BY_HAND
  // An earlier run has converted it.
  if (block.attributes.has('for_each')) return []
  if (servesOtherStates(module, source) || addresses.instancesOf(module).length > 1) return OTHER_OBJECTS
  if (group.some(({ shifts }) => shifts.some(({ isAmbiguous }) => isAmbiguous))) return AMBIGUOUS
  const keying = findKeying(block, scopeAt(tracer.root, modulesOf(steps.slice(0, -1))))
  if (!keying || keying.origins.some(isRevised) || hidesReferences(module)) return BY_HAND
  const splices = rekey(module, new Map(group.map((each) => [each.steps.at(-1)?.name ?? '', each.block])), keying)
  const moves: Splice[] = []
  for (const each of group) {
    const statements = statementsOf(each, keying, addresses)
    if (!statements || renamed.has(writeSteps(each.steps))) return BY_HAND
    const inPlace = (end: AddressStep[]): AddressStep[] => [...each.steps.slice(0, -1), ...end]
    if (statements.some(({ from, to }) => dependsOnVariables({ from: inPlace(from), to: inPlace(to) })))
      return OTHER_STATES
    if (statements.some((statement) => hasMoved(module, statement, 'from') || hasMoved(module, statement, 'to')))
      return BY_HAND
    moves.push(...statements.map((statement) => writeMove(statement, module, each.block, source)))
  }
  return splices ? [...splices, ...moves] : BY_HAND
}

/** Keys the instances of each shifted block by their list's items, and moves every object to its key. */
export function unshift(shifts: Move[], shifting: Shifting): (shift: Move) => FixOutcome {
  const { addresses } = shifting
  const leaves = (shift: Move): boolean => blockAt(shift.from) !== blockAt(shift.to)
  const crossed = new Set(shifts.filter(leaves).flatMap(({ from, to }) => [blockAt(from), blockAt(to)]))
  const blocks = [...groupBy(shifts, ({ to }) => blockAt(to))].flatMap(([address, own]) => {
    const steps = addressStepsOf(address)
    const module = addresses.moduleAt(steps.slice(0, -1))
    const block = module?.resources.get(steps.at(-1)?.name ?? '')
    return block && isEditable(module) && !crossed.has(address) ? [{ address, steps, module, block, shifts: own }] : []
  })
  const outcomes = new Map<string, FixOutcome>()
  const groups = groupBy(
    blocks,
    ({ address, steps, block }) => `${writeSteps(steps.slice(0, -1))} ${countedList(block)?.text ?? address}`,
  )
  for (const group of groups.values()) {
    const outcome = convert(group, group[0]?.module as SourceModule, shifting)
    for (const { address } of group) outcomes.set(address, outcome)
  }
  return ({ to }) => outcomes.get(blockAt(to)) ?? BY_HAND
}
