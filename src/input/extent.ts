import { withoutKeys } from '../values/address.ts'
import { childOf, isEmpty } from '../values/json.ts'
import { weaklyMemoised } from '../values/memoised.ts'
import type { ConfiguredCall, ConfiguredModule, Plan } from './plan.ts'
import { blockAddress } from './source/locate.ts'
import type { Source, SourceBlock } from './source/model.ts'

function hasInstances({ count_expression, for_each_expression }: ConfiguredCall): boolean {
  const expression = count_expression ?? for_each_expression
  if (!expression) return true
  const value = childOf(expression, 'constant_value')
  return !isEmpty(value) && value !== 0
}

/** OpenTofu's plan does not record `lifecycle { enabled }`, which can leave a block without an instance. */
function mayBeDisabled(block: SourceBlock | undefined): boolean {
  return !!block?.blocks.some(({ type, attributes }) => type === 'lifecycle' && attributes.has('enabled'))
}

/** The addresses of the managed resource blocks that surely have an instance. */
function instantiatedBlocks(module: ConfiguredModule | undefined, names: string[], source?: Source): string[] {
  const prefix = names.map((name) => `module.${name}.`).join('')
  const written = source?.modules.get(names.join('.'))
  const own = (module?.resources ?? [])
    .filter((block) => block.mode === 'managed' && hasInstances(block))
    .filter((block) => !mayBeDisabled(written?.resources.get(blockAddress(block))))
    .map((block) => prefix + blockAddress(block))
  const called = Object.entries(module?.module_calls ?? {})
    .filter(([name, call]) => hasInstances(call) && !mayBeDisabled(written?.calls.get(name)))
    .flatMap(([name, call]) => instantiatedBlocks(call.module, [...names, name], source))
  return [...own, ...called]
}

/** The JSON does not name its mode. A delete in an ordinary plan comes with a reason, or beside other resources. */
export function isDestroyPlan({ changes }: Plan): boolean {
  return (
    changes.some(({ mode, deposed }) => mode === 'managed' && !deposed) &&
    changes.every(
      ({ mode, change, action_reason }) => mode !== 'managed' || (change.actions.join() === 'delete' && !action_reason),
    )
  )
}

/** OpenTofu, and Terraform before 1.8, do not say. A whole plan lists every object, or none under `-refresh-only`. */
export const isIncomplete = weaklyMemoised(({ complete, changes, state }: Plan): boolean => {
  if (complete !== undefined) return !complete
  const listed = new Set(changes.filter(({ mode }) => mode === 'managed').map(({ address }) => address))
  return listed.size > 0 && state.some(({ mode, address }) => mode === 'managed' && !listed.has(address))
})

/** OpenTofu also drops from the state what `-target` leaves out, so only a block with no instance shows it. */
export function leavesResourcesOut(plan: Plan, source: Source | undefined): boolean {
  if (plan.complete !== undefined || isIncomplete(plan)) return isIncomplete(plan)
  const blocks = instantiatedBlocks(plan.rootModule, [], source)
  if (blocks.length === 0 || isDestroyPlan(plan)) return false
  const present = new Set([...plan.changes, ...plan.state].map(({ address }) => withoutKeys(address)))
  return blocks.some((block) => !present.has(block))
}
