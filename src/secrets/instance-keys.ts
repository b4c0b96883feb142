import { type ConfiguredCall, type ConfiguredModule, isGoing, type Plan } from '../input/plan.ts'
import { blockAddress } from '../input/source/locate.ts'
import { parseAddress } from '../values/address.ts'
import { groupBy } from '../values/collections.ts'
import { childOf, isScalar, type Json, membersOf, own } from '../values/json.ts'
import type { KnownSecrets } from './known.ts'

/** A sensitive variable that holds a list, or null. */
interface SecretList {
  name: string
  members: string[]
}

/** What a module's variable is given: a value, or a secret list of its caller's. */
type Given = (variable: string) => { value?: Json; passed?: SecretList }

function listsIn({ variables = {} }: ConfiguredModule, given: Given): Map<string, SecretList> {
  const lists = new Map<string, SecretList>()
  for (const [name, variable] of Object.entries(variables)) {
    const { value = variable.default, passed } = given(name)
    const isSecretList = variable.sensitive && (value === null || Array.isArray(value))
    if (passed || isSecretList)
      lists.set(`var.${name}`, passed ?? { name, members: membersOf(value).filter(isScalar).map(String) })
  }
  return lists
}

/** The blocks whose `for_each` reads a secret list, by their addresses without keys. */
function keyedBlocks(module: ConfiguredModule, given: Given, prefix = ''): [block: string, list: SecretList][] {
  const lists = listsIn(module, given)
  const readBy = (expression: Json | undefined): SecretList[] =>
    membersOf(childOf(expression, 'references')).flatMap((reference) => lists.get(String(reference)) ?? [])
  const keyed = (block: string, { for_each_expression }: ConfiguredCall): [string, SecretList][] =>
    readBy(for_each_expression).map((list) => [prefix + block, list])

  const inCalls = Object.entries(module.module_calls ?? {}).flatMap(([name, call]) => {
    const passes: Given = (variable) => {
      const expression = childOf(call.expressions, variable)
      return { value: childOf(expression, 'constant_value'), passed: readBy(expression)[0] }
    }
    return [...keyed(`module.${name}`, call), ...keyedBlocks(call.module ?? {}, passes, `${prefix}module.${name}.`)]
  })
  return [...(module.resources ?? []).flatMap((resource) => keyed(blockAddress(resource), resource)), ...inCalls]
}

/** Each text key in an address, with the block that it repeats. */
function keysIn(address: string | undefined, isFormer: boolean): { block: string; key: string; isFormer: boolean }[] {
  const parsed = parseAddress(address ?? '')
  if (!parsed) return []
  const names = [...parsed.modules.map(({ name }) => `module.${name}`), blockAddress(parsed)]
  return [...parsed.modules, parsed].flatMap(({ key }, at) =>
    typeof key === 'string' ? { block: names.slice(0, at + 1).join('.'), key, isFormer } : [],
  )
}

/** Adds the members of the sensitive lists that key instances. A list's old members show only in the keys that go. */
export function addInstanceKeys(known: KnownSecrets, { rootModule = {}, variables, changes }: Plan): void {
  const blocks = keyedBlocks(rootModule, (name) => ({ value: own(variables, name)?.value }))
  if (blocks.length === 0) return
  for (const list of new Set(blocks.map(([, list]) => list)))
    for (const key of list.members) known.instanceKeys.add(key)

  const all = changes.flatMap((one) => [...keysIn(one.address, isGoing(one)), ...keysIn(one.previous_address, true)])
  const byBlock = groupBy(all, ({ block }) => block)
  for (const [block, { name }] of new Map(blocks)) {
    const keys = byBlock.get(block) ?? []
    const staying = new Set(keys.filter(({ isFormer }) => !isFormer).map(({ key }) => key))
    if (staying.size > 0 && ![...staying].some((key) => known.instanceKeys.has(key))) continue
    for (const { key } of keys.filter(({ key }) => !staying.has(key))) {
      known.instanceKeys.add(key)
      known.addMarked(key, [name])
    }
  }
}
