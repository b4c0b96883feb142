import { literalOf } from '../hcl/literal.ts'
import { type Block, expressionsOf, partsOf, traversalOf } from '../hcl/syntax.ts'
import type { Plan, ResourceChange } from '../input/plan.ts'
import { plannedBlock } from '../input/source/locate.ts'
import type { SourceModule } from '../input/source/model.ts'

/**
 * How the root module names the provider configuration of a resource, as in `aws.west`. Undefined if it cannot:
 * a module has the configuration to itself, or (in OpenTofu) it has several instances.
 */
export function rootProviderOf(resource: ResourceChange, plan: Plan, blocks: Block[]): string | undefined {
  // The plan has already followed each `providers` argument up to the block that configures it.
  const key = plannedBlock(plan, resource.address)?.provider_config_key
  const isRepeated = ({ labels, attributes }: Block): boolean =>
    attributes.has('for_each') && `${labels[0]}.${literalOf(attributes.get('alias')?.value)}` === key
  return key && /^[\w-]+(?:\.[\w-]+)?$/.test(key) && !blocks.some(isRepeated) ? key : undefined
}

/**
 * Whether a provider is configured from a resource or a module, as with a cluster's endpoint or a role to assume.
 * With no state that value would be unknown, and the provider would read from its default place instead.
 */
export function providersNeedState(blocks: Block[], root: SourceModule): boolean {
  const reached = new Set(blocks.flatMap(expressionsOf))
  for (const expression of reached) {
    const { root: start, keys } = traversalOf(expression)
    const [first, second, third] = [start.kind === 'variable' && start.name, ...keys.map(literalOf)]
    if (first === 'module' || first === 'resource' || root.resources.has(`${first}.${second}`)) return true
    const local = first === 'local' && root.locals.get(String(second))
    const lookup = root.resources.get(`${first}.${second}.${third}`)
    const next = [...partsOf(expression), ...(local ? [local.value] : []), ...(lookup ? expressionsOf(lookup) : [])]
    for (const each of next) reached.add(each)
  }
  return false
}
