import type { Plan, ResourceChange } from '../input/plan.ts'
import { locationOf } from '../input/source/locate.ts'
import type { Stack } from '../input/stack.ts'
import { type Address, parseAddress, withoutKeys } from '../values/address.ts'
import { lastMemoised, memoised, once } from '../values/memoised.ts'
import { createDeclare } from './declaration.ts'
import { createDeferredReader } from './deferred/index.ts'
import type { Configuration } from './model.ts'
import { callLocationOf, isCalled } from './module-calls.ts'
import { arrangeInstances, listInstances } from './scope/instances.ts'
import { createRootScope, type EvalContext, type ModuleScope, scopeAt } from './scope/module.ts'
import { findVersion, providerOf } from './versions.ts'
import { createStateCheck } from './workspaces.ts'
import { writtenAt } from './written.ts'

type LookupArguments = (dataType: string) => readonly string[] | undefined

/** The roots of one plan differ in their former values, and share its instances. */
function createRoots(
  plan: Plan,
  { source, baseline }: Stack,
  lookupArguments: LookupArguments,
): (formerValues?: EvalContext['formerValues']) => ModuleScope {
  const instances = once(() => listInstances(plan))
  const rootInstance = once(() => arrangeInstances(instances().values()))
  return (formerValues) =>
    createRootScope({
      plan,
      source,
      formerValues,
      rootInstance,
      readDeferred: createDeferredReader({ plan, baseline, instances, lookupArguments }),
    })
}

function createDeclarations(root: ModuleScope | undefined): Configuration['declarationOf'] {
  if (!root) return () => undefined
  const declare = createDeclare((resource) => {
    const { modules, key } = parseAddress(resource.address) as Address
    return { scope: scopeAt(root, modules), key }
  })
  const writtenOf = memoised((block: string) => {
    const address = parseAddress(block)
    return address && writtenAt(address, scopeAt(root, address.modules))
  })
  return lastMemoised((resource: ResourceChange) => {
    const written = writtenOf(withoutKeys(resource.address))
    return written && declare(resource, written)
  })
}

/** Answers from the source where there is one, and otherwise from the plan. Nothing is worked out until it is asked for. */
export function createConfiguration(stack: Stack, lookupArguments: LookupArguments): Configuration {
  const versionOf = memoised((provider: string) => findVersion(provider, stack))
  const rootWith = stack.plan && createRoots(stack.plan, stack, lookupArguments)
  const root = rootWith?.()
  const stateCheck = once(() => root && createStateCheck(root))
  return {
    declarationOf: createDeclarations(root),
    afterRenames: (formerValues) => createDeclarations(rootWith?.(formerValues)),
    providerVersion: (resource) => versionOf(providerOf(resource)),
    callLocationOf(text, changes) {
      const address = stack.source && text.startsWith('module.') ? parseAddress(text) : undefined
      return root && address && callLocationOf(address, scopeAt(root, address.modules), changes)
    },
    locateCall(modules) {
      const call = root && scopeAt(root, modules.slice(0, -1)).definition.call(modules.at(-1)?.name ?? '')?.source
      return call && locationOf(call)
    },
    isCalled: (modules, anyKey) => !!root && isCalled(root, modules, anyKey),
    dependsOnVariables: (move) => stateCheck()?.(move) ?? false,
  }
}
