import { blockAddress, locationOf } from '../input/source/locate.ts'
import type { Location, SourceAttribute } from '../input/source/model.ts'
import type { Address, ModuleStep } from '../values/address.ts'
import { type Json, leavesOf } from '../values/json.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import { knownPart } from './configured.ts'
import { inputsOf, referencesAt } from './inputs.ts'
import type { ChangedValue } from './model.ts'
import type { Definition, ModuleDefinition } from './scope/definitions.ts'
import { type ModuleScope, scopeAt } from './scope/module.ts'
import { callKeys } from './scope/names.ts'
import { memberOf } from './value/value.ts'

/** Keys that cannot be worked out are taken to include the one asked for. */
export function isCalled(root: ModuleScope, modules: readonly ModuleStep[], anyKey: boolean): boolean {
  return modules.every(({ name, key }, at) => {
    const scope = scopeAt(root, modules.slice(0, at))
    return (
      !!scope.call(name) && ((anyKey && at === modules.length - 1) || (callKeys(scope, name)?.includes(key) ?? true))
    )
  })
}

/** A shorter text is found within another by chance. */
const SHORTEST_PART = 3

const variablesRead = weaklyMemoised((module: ModuleDefinition) =>
  weaklyMemoised((block: Definition) =>
    memoised((name: string) => inputsOf(module, referencesAt(block, [name])).variables),
  ),
)

function variablesFeeding({ definition }: ModuleScope, block: Definition | undefined, names: string[]): string[] {
  return block ? [...new Set(names.flatMap((name) => variablesRead(definition)(block)(name)))] : []
}

/** The values of an object's members, and its keys: a new tag is as likely to be known by its name. */
function textsOf(value: Json | undefined): string[] {
  return leavesOf(value).flatMap(({ path, value }) => [...path.filter((step) => typeof step === 'string'), `${value}`])
}

/** Of several arguments, the one that holds what is new. */
function holderOf(
  candidates: SourceAttribute[],
  givenTo: (name: string) => Json | undefined,
  changes: readonly ChangedValue[],
): SourceAttribute | undefined {
  const old = new Set(changes.flatMap(({ before }) => textsOf(before)))
  const added = changes.flatMap(({ after }) => textsOf(after)).filter((text) => !old.has(text))
  const whole = new Set(added)
  const only = (holds: (text: string) => boolean): SourceAttribute | undefined => {
    const holders = candidates.filter(({ name }) => textsOf(givenTo(name)).some(holds))
    return holders.length === 1 ? holders[0] : undefined
  }
  const [allAdded, allOld] = [added.join('\n'), [...old].join('\n')]
  const isNewPart = (text: string): boolean =>
    text.length >= SHORTEST_PART && allAdded.includes(text) && !allOld.includes(text)
  return only((text) => whole.has(text)) ?? only(isNewPart)
}

/**
 * For a resource in a module that is not in the repository: the argument of the `module` block that feeds the changes, or
 * else that block.
 */
export function callLocationOf(
  address: Address,
  scope: ModuleScope,
  changes: readonly ChangedValue[],
): Location | undefined {
  const module = scope.definition.source
  if (module && !module.files.some(({ isDownloaded }) => isDownloaded)) return undefined
  const names = [...new Set(changes.map(({ path }) => String(path[0])))]
  let variables = variablesFeeding(scope, scope.definition.resource(blockAddress(address)), names)
  for (let { caller } = scope; caller; caller = caller.scope.caller) {
    const { scope: outer, name, key } = caller
    const call = outer.call(name)
    const block = call?.definition.source
    if (!call || !block || !locationOf(block)) {
      variables = variablesFeeding(outer, call?.definition, variables)
      continue
    }
    const candidates = variables.flatMap((variable) => block.attributes.get(variable) ?? [])
    if (candidates.length <= 1) return locationOf(candidates[0] ?? block)
    const body = call.body(key)
    const givenTo = (argument: string): Json | undefined => {
      const value = memberOf(body, argument)
      return value && knownPart(value)
    }
    return locationOf(holderOf(candidates, givenTo, changes) ?? block)
  }
  return undefined
}
