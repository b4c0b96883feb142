import type { Plan, ResourceChange } from '../input/plan.ts'
import type { Stack } from '../input/stack.ts'
import { type Address, parseAddress, withoutKeys } from '../values/address.ts'
import { lastMemoised, memoised, once } from '../values/memoised.ts'
import { createDeclare } from './declaration.ts'
import { createDeferredReader } from './deferred/index.ts'
import type { Configuration } from './model.ts'
import { arrangeInstances, listInstances } from './scope/instances.ts'
import { createRootScope, type EvalContext, type ModuleScope, scopeAt } from './scope/module.ts'
import { findVersion, providerOf } from './versions.ts'
import { writtenAt } from './written.ts'

type LookupArguments = (dataType: string) => readonly string[] | undefined

function createDeclarations(
  plan: Plan,
  { source, baseline }: Stack,
  lookupArguments: LookupArguments,
  formerValues?: EvalContext['formerValues'],
): Configuration['declarationOf'] {
  const instances = once(() => listInstances(plan))
  const scopeOf = ({ modules }: Address): ModuleScope => scopeAt(root, modules)
  const root = createRootScope({
    plan,
    source,
    formerValues,
    rootInstance: once(() => arrangeInstances(instances().values())),
    readDeferred: createDeferredReader({ plan, baseline, instances, lookupArguments }),
  })
  const declare = createDeclare((resource) => {
    const address = parseAddress(resource.address) as Address
    return { scope: scopeOf(address), key: address.key }
  })
  const writtenOf = memoised((block: string) => {
    const address = parseAddress(block)
    return address && writtenAt(address, scopeOf(address))
  })
  return lastMemoised((resource: ResourceChange) => {
    const written = writtenOf(withoutKeys(resource.address))
    return written && declare(resource, written)
  })
}

/** Answers from the source where there is one, and otherwise from the plan. Nothing is worked out until it is asked for. */
export function createConfiguration(stack: Stack, lookupArguments: LookupArguments): Configuration {
  const versionOf = memoised((provider: string) => findVersion(provider, stack))
  const declarations = (formerValues?: EvalContext['formerValues']): Configuration['declarationOf'] =>
    stack.plan ? createDeclarations(stack.plan, stack, lookupArguments, formerValues) : () => undefined
  return {
    declarationOf: declarations(),
    afterRenames: declarations,
    providerVersion: (resource) => versionOf(providerOf(resource)),
  }
}
