import { posix } from 'node:path'
import type { Expression } from '../../hcl/syntax.ts'
import type { Plan } from '../../input/plan.ts'
import type { Source } from '../../input/source/model.ts'
import type { ModuleStep } from '../../values/address.ts'
import { type Json, own } from '../../values/json.ts'
import { memoised, once } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import type { Environment, Watch } from '../expression/environment.ts'
import type { Value } from '../value/value.ts'
import { type BlockScope, createBlockScope, isRepeated } from './block.ts'
import { defineModule, type ModuleDefinition } from './definitions.ts'
import type { Instance, ModuleInstance } from './instances.ts'
import { createNames } from './names.ts'

/** What all the module instances of one plan share. */
export interface EvalContext {
  plan: Plan
  source?: Source
  rootInstance(): ModuleInstance
  /** The value of a data source that is not read until apply. */
  readDeferred(instance: Instance, scope: ModuleScope, address: string, key: Step | undefined): Value
  /** The old values of an object that had another address. */
  formerValues?(address: string): Json | undefined
  watch?: Watch
  /** The expression that gives a root variable the value that the plan holds. */
  assignmentOf?(name: string): Expression | undefined
}

/** One instance of a module. */
export interface ModuleScope {
  evalContext: EvalContext
  definition: ModuleDefinition
  /** The call that made it, and its key there. Absent in the root. */
  caller?: { scope: ModuleScope; name: string; key: Step | undefined }
  environment: Environment
  /** What the plan holds for it. */
  instance(): ModuleInstance | undefined
  resource(address: string): BlockScope | undefined
  call(name: string): BlockScope | undefined
  child(name: string, key: Step | undefined): ModuleScope
}

/** A module's definition, shared by all its instances, and those of the modules that it calls. */
interface DefinitionTree {
  definition: ModuleDefinition
  child(name: string): DefinitionTree
}

function defineTree(source: Source | undefined, path: string, planned: ModuleDefinition['planned']): DefinitionTree {
  return {
    definition: defineModule(source?.modules.get(path), planned),
    child: memoised((name) =>
      defineTree(source, path ? `${path}.${name}` : name, own(planned?.module_calls, name)?.module),
    ),
  }
}

function createScope(evalContext: EvalContext, tree: DefinitionTree, caller?: ModuleScope['caller']): ModuleScope {
  const { definition } = tree
  const names = once(() => createNames(scope))
  const environment: Environment = {
    resolve: (name) => names()(name),
    readFile: (path) => evalContext.source?.namedFiles.get(posix.normalize(path)),
    watch: evalContext.watch,
  }
  const children = memoised((name: string) =>
    memoised((key: Step | undefined) => createScope(evalContext, tree.child(name), { scope, name, key })),
  )
  const createResource = (address: string): BlockScope | undefined =>
    createBlockScope(definition.resource(address), environment)
  // Only a block with several instances has work to share between them.
  const keptResource = memoised(createResource)
  const scope: ModuleScope = {
    evalContext,
    definition,
    caller,
    environment,
    instance: () =>
      caller ? caller.scope.instance()?.calls.get(caller.name)?.get(caller.key) : evalContext.rootInstance(),
    resource: (address) => (isRepeated(definition.resource(address)) ? keptResource(address) : createResource(address)),
    call: memoised((name) => createBlockScope(definition.call(name), environment)),
    child: (name, key) => children(name)(key),
  }
  return scope
}

export function createRootScope(evalContext: EvalContext): ModuleScope {
  return createScope(evalContext, defineTree(evalContext.source, '', evalContext.plan.rootModule))
}

export function scopeAt(root: ModuleScope, modules: readonly ModuleStep[]): ModuleScope {
  return modules.reduce((scope, { name, key }) => scope.child(name, key), root)
}
