import type { ConfiguredCall, ConfiguredModule, ResourceChange } from '../../evidence/plan.ts'
import { blockAddress } from '../../evidence/source/locate.ts'
import { parseAddress } from '../../values/address.ts'
import { groupBy } from '../../values/group.ts'
import { childOf } from '../../values/json.ts'
import { membersOf } from '../../values/leaves.ts'
import type { KnownSecrets } from './known.ts'

/** The addresses, within a module, of the blocks whose `for_each` reads one of its variables. */
export function blocksRepeatedOver(
  { resources = [], module_calls = {} }: ConfiguredModule,
  variable: string,
): string[] {
  const repeats = ({ for_each_expression }: ConfiguredCall): boolean =>
    membersOf(childOf(for_each_expression, 'references')).includes(`var.${variable}`)
  return [
    ...resources.filter(repeats).map(blockAddress),
    ...Object.entries(module_calls).flatMap(([name, call]) => (repeats(call) ? `module.${name}` : [])),
  ]
}

/** Each text key in an instance's address, with the block that it repeats. */
function keysIn({ address, change }: ResourceChange): { block: string; key: string; isGone: boolean }[] {
  const parsed = parseAddress(address)
  if (!parsed) return []
  const names = [...parsed.modules.map(({ name }) => `module.${name}`), blockAddress(parsed)]
  const isGone = change.actions.every((action) => action === 'delete' || action === 'forget')
  return [...parsed.modules, parsed].flatMap(({ key }, at) =>
    typeof key === 'string' ? { block: names.slice(0, at + 1).join('.'), key, isGone } : [],
  )
}

/** The plan does not hold a list's old members. Where its members key a block, the instances that go name them. */
export function addFormerKeys(known: KnownSecrets, changes: ResourceChange[], variableOf: Map<string, string>): void {
  if (variableOf.size === 0) return
  for (const [block, instances] of groupBy(changes.flatMap(keysIn), ({ block }) => block)) {
    const variable = variableOf.get(block)
    if (variable === undefined || !instances.every(({ key, isGone }) => isGone || known.instanceKeys.has(key))) continue
    for (const { key } of instances) {
      known.instanceKeys.add(key)
      known.addMarked(key, [variable])
    }
  }
}
