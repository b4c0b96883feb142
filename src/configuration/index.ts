import type { Plan, ResourceChange } from '../evidence/plan.ts'
import type { Stack } from '../evidence/stack.ts'
import { type Address, parseAddress } from '../values/address.ts'
import { declare } from './declaration.ts'
import { createDeferredReader } from './deferred/index.ts'
import type { Configuration } from './model.ts'
import { arrangeInstances, listInstances } from './scope/instances.ts'
import { createRootScope, type ModuleScope } from './scope/module.ts'
import { cached, lastCached, once } from './value/cache.ts'
import { findVersion, providerOf } from './versions.ts'

type LookupArguments = (dataType: string) => readonly string[] | undefined

function createDeclarations(
  plan: Plan,
  { source, baseline }: Stack,
  lookupArguments: LookupArguments,
): Configuration['declarationOf'] {
  const instances = once(() => listInstances(plan))
  const scopeOf = ({ modules }: Address): ModuleScope =>
    modules.reduce((scope, { name, key }) => scope.child(name, key), root)
  const root = createRootScope({
    plan,
    source,
    rootInstance: once(() => arrangeInstances(instances().values())),
    readDeferred: createDeferredReader({ plan, baseline, instances, lookupArguments }),
  })
  return lastCached((resource: ResourceChange) => {
    const address = parseAddress(resource.address)
    return address && declare(resource, scopeOf(address), address.key)
  })
}

/** Answers from the source where there is one, and otherwise from the plan. Nothing is worked out until it is asked for. */
export function createConfiguration(stack: Stack, lookupArguments: LookupArguments): Configuration {
  const versionOf = cached((provider: string) => findVersion(provider, stack.plan, stack.source))
  return {
    declarationOf: stack.plan ? createDeclarations(stack.plan, stack, lookupArguments) : () => undefined,
    providerVersion: (resource) => versionOf(providerOf(resource)),
  }
}
