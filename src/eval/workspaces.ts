import type { Plan } from '../input/plan.ts'
import type { Source } from '../input/source/model.ts'
import { childOf, isEqual, own } from '../values/json.ts'
import { entryOf, memoised, once } from '../values/memoised.ts'
import {
  type AddressStep,
  addressStepsOf,
  blockOf,
  MODULE,
  type MoveStatement,
  modulesOf,
} from '../values/move-statement.ts'
import { inputsOf, type ModuleInputs, REPETITION, referencesAt } from './inputs.ts'
import { givesPlanned, mayBeMadeWith, usualAssignment } from './root-variables.ts'
import { type ModuleScope, scopeAt } from './scope/module.ts'

// One root module can have several states: workspaces, or a backend for each variable file. A `moved` block acts in all.

function usesWorkspace(source: Source | undefined): boolean {
  const files = [...new Set(source?.modules.values())].flatMap((module) => module.files)
  return files.some(({ text, isDownloaded }) => !isDownloaded && text.includes('terraform.workspace'))
}

/** What the `count` or `for_each` at the last step reads from outside the root module. */
function inputsOfKeys(root: ModuleScope, steps: AddressStep[]): ModuleInputs {
  const scope = scopeAt(root, modulesOf(steps.slice(0, -1)))
  const name = steps.at(-1)?.name ?? ''
  const { definition } = scope
  const block = name.startsWith(MODULE) ? definition.call(name.slice(MODULE.length)) : definition.resource(name)
  let inputs = inputsOf(definition, referencesAt(block, REPETITION), { throughBlocks: true })
  for (let { caller } = scope; caller; caller = caller.scope.caller) {
    const module = caller.scope.definition
    const outer = inputsOf(module, referencesAt(module.call(caller.name), inputs.variables), { throughBlocks: true })
    inputs = {
      variables: outer.variables,
      readsWorkspace: inputs.readsWorkspace || outer.readsWorkspace,
      readsData: inputs.readsData || outer.readsData,
    }
  }
  return inputs
}

/** The resource blocks and module calls that have an instance with an index above 0 in the state. */
function blocksWithSeveralIndexes({ changes }: Plan): Set<string> {
  const existing = changes.filter(({ change }) => change.before).map(({ address }) => addressStepsOf(address))
  return new Set(
    existing.flatMap((steps) =>
      steps.flatMap(({ key }, at) => (typeof key === 'number' && key > 0 ? [blockOf(steps.slice(0, at + 1))] : [])),
    ),
  )
}

/** The addresses within one end of a move that end in a key which the other end lacks. */
function keyedOnlyIn(end: AddressStep[], other: AddressStep[]): AddressStep[][] {
  return end.flatMap(({ key }, at) =>
    key === undefined || other.some((step) => step.key === key) ? [] : [end.slice(0, at + 1)],
  )
}

/** The instances that a move leaves for another block. If theirs is still declared, other variables may keep them. */
function instancesLeft({ from, to }: MoveStatement): AddressStep[][] {
  const parting = from.findIndex(({ name }, at) => name !== to[at]?.name)
  return from.flatMap(({ key }, at) =>
    parting >= 0 && at >= parting && key !== undefined ? [from.slice(0, at + 1)] : [],
  )
}

/**
 * Tells whether a `moved` block could be wrong for a state that the plans do not show. `otherPlans` are those of the same
 * root module that have been checked against it.
 */
export function createStateCheck(
  root: ModuleScope,
  otherPlans: readonly Plan[] = [],
): (move: MoveStatement) => boolean {
  const { plan, source } = root.evalContext
  const plans = [plan, ...otherPlans]
  const isAlone = otherPlans.length === 0
  const files = source?.variableFiles.filter(({ isAutomatic }) => !isAutomatic) ?? []
  const isShared = source?.modules.get('')?.isShared === true
  /** The source shows that there are other states, but not their variables. */
  const hasHiddenStates = once(() => isAlone && (isShared || (files.length === 0 && usesWorkspace(source))))
  const hasUnseenStates = once(
    () => hasHiddenStates() || files.some((file) => !plans.some((one) => source && mayBeMadeWith(one, source, file))),
  )

  const variableVaries = memoised((name: string): boolean => {
    const planned = own(plan.variables, name)?.value
    if (!source) return !isEqual(planned, childOf(own(plan.rootModule?.variables, name), 'default'))
    const usual = usualAssignment(source, name)
    const assignments = files.map(({ values }) => values.get(name) ?? usual)
    if (assignments.some((given) => given && !plans.some((one) => givesPlanned(one, source, name, given)))) return true
    const isInSource = [usual, ...assignments].some((given) => givesPlanned(plan, source, name, given))
    return hasHiddenStates() || (isAlone && planned !== undefined && !isInSource)
  })

  const counted = once(() => blocksWithSeveralIndexes(plan))
  const answers = new Map<string, boolean>()
  const keysVary = (steps: AddressStep[]): boolean =>
    entryOf(answers, blockOf(steps), () => {
      const { variables, readsWorkspace, readsData } = inputsOfKeys(root, steps)
      return variables.some(variableVaries) || (readsWorkspace && isAlone) || (readsData && hasUnseenStates())
    })

  return ({ from, to }) => {
    if (instancesLeft({ from, to }).some(keysVary)) return true
    const [lost, gained] = [keyedOnlyIn(from, to), keyedOnlyIn(to, from)]
    // Which object an index stood for was decided by source that is gone.
    if (lost.some((steps) => counted().has(blockOf(steps))) && hasUnseenStates()) return true
    // A lone object that gets a `count` is the first in every state.
    return gained.some((steps) => (lost.length > 0 || steps.at(-1)?.key !== 0) && keysVary(steps))
  }
}
