import { isSwitchedOn, literalOf } from '../../hcl/literal.ts'
import { expressionsWithin } from '../../hcl/syntax.ts'
import { isIncomplete } from '../../input/extent.ts'
import { own } from '../../values/json.ts'
import { memoised } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import { NO_SOURCE } from '../expression/call.ts'
import { evaluate } from '../expression/evaluate.ts'
import { convertType } from '../expression/types.ts'
import { asNumber, scalarIn } from '../value/convert.ts'
import { lazyValues } from '../value/lazy.ts'
import { NO_PROVENANCE, SECRET } from '../value/provenance.ts'
import {
  type Collection,
  flatten,
  fromJson,
  hidden,
  isCollection,
  isMap,
  isNull,
  itemsOf,
  listOf,
  mapOf,
  memberOf,
  scalar,
  traced,
  unevaluated,
  type Value,
} from '../value/value.ts'
import type { BlockScope } from './block.ts'
import type { Definition } from './definitions.ts'
import type { Instance, Keyed } from './instances.ts'
import type { ModuleScope } from './module.ts'
import { dataValue, managedValue, mayBeWideNumber, WIDE_NUMBER } from './planned.ts'

/** Each link of a chain may wrap the last, and values are walked by recursion. */
const MAX_NESTING = 200
const NOT_PLANNED = 'it reads an object that the plan does not hold'

/** Any name gives a value here: one that the files do not declare is an unevaluated value, and no error. */
function namespace(valueOfName: (name: string) => Value, keys: () => string[] = () => []): Collection {
  const get = lazyValues((name: Step) => {
    const value = valueOfName(String(name))
    // `try` does not catch an error in what it refers to.
    if (value.kind === 'unevaluated' && value.isError) return { ...value, isError: false, type: undefined }
    return (value.nesting ?? 0) > MAX_NESTING ? unevaluated('its value is nested too deeply', [value]) : value
  })
  return { kind: 'map', provenance: NO_PROVENANCE, members: { keys, get, extent: NO_PROVENANCE } }
}

function marked(value: Value, definition: Definition): Value {
  return isSwitchedOn(definition, 'sensitive') ? traced(value, SECRET) : value
}

function inputValue({ caller, evalContext, environment }: ModuleScope, name: string): Value | undefined {
  if (!caller) {
    const assignment = evalContext.assignmentOf?.(name)
    if (assignment) return evaluate(assignment, environment)
    const json = own(evalContext.plan.variables, name)?.value
    return json === undefined ? unevaluated('the plan does not hold a variable that it reads') : fromJson(json)
  }
  const call = caller.scope.call(caller.name)
  return call ? memberOf(call.body(caller.key), name) : hidden(NO_SOURCE)
}

function variableValue(scope: ModuleScope, name: string): Value {
  const variable = scope.definition.variable(name)
  if (!variable) return hidden(NO_SOURCE)
  const { attributes } = variable
  const input = inputValue(scope, name)
  const fallback = attributes.get('default')?.value
  const isGiven = input && !(isNull(input) && literalOf(attributes.get('nullable')?.value) === false)
  const value = isGiven
    ? input
    : traced(fallback ? evaluate(fallback, scope.environment) : hidden(NO_SOURCE), input?.provenance ?? NO_PROVENANCE)
  // The plan does not give a variable's type, which may convert its value.
  if (!variable.source)
    return marked({ policy: value.policy, lone: value, ...unevaluated(NO_SOURCE, [value]) }, variable)
  const constraint = attributes.get('type')?.value
  const takesAny =
    !constraint || expressionsWithin(constraint).some((part) => part.kind === 'variable' && part.name === 'any')
  const isInDoubt = !scope.caller && takesAny && mayBeWideNumber(flatten(value).json)
  return marked(isInDoubt ? unevaluated(WIDE_NUMBER, [value]) : convertType(value, constraint), variable)
}

function localValue(scope: ModuleScope, name: string): Value {
  const local = scope.definition.source?.locals.get(name)
  return local ? evaluate(local.value, scope.environment) : hidden(NO_SOURCE)
}

/** One object, or a list or map of them. */
function repeated(
  block: BlockScope | undefined,
  keys: readonly (Step | undefined)[],
  valueOfKey: (key: Step | undefined) => Value,
): Value {
  if (keys.includes(undefined)) return valueOfKey(undefined)
  const by = block?.repetition()?.by
  if (keys.length === 0 && !by) return hidden(NOT_PLANNED)
  if (by === 'for_each' || keys.some((key) => typeof key === 'string')) {
    return mapOf(keys.map((key) => [String(key), valueOfKey(key)]))
  }
  const present = new Set(keys)
  return listOf(keys.map((_, at) => (present.has(at) ? valueOfKey(at) : hidden(NOT_PLANNED))))
}

function resourceValue(scope: ModuleScope, address: string): Value {
  const { plan } = scope.evalContext
  const instances: Keyed<Instance> = scope.instance()?.resources.get(address) ?? new Map()
  if (instances.size === 0 && (plan.errored || isIncomplete(plan))) return hidden(NOT_PLANNED)
  return repeated(scope.resource(address), [...instances.keys()], (key) => {
    const instance = instances.get(key)
    if (!instance) return hidden(NOT_PLANNED)
    if (instance.mode === 'managed') return managedValue(instance, scope.evalContext.formerValues)
    return instance.actions.includes('read')
      ? scope.evalContext.readDeferred(instance, scope, address, key)
      : dataValue(instance)
  })
}

/** An instance that holds no resource leaves no trace in the plan, so the source comes first. */
export function callKeys(scope: ModuleScope, name: string): readonly (Step | undefined)[] | undefined {
  const repetition = scope.call(name)?.repetition()
  if (!repetition) return [undefined]
  const value = repetition.value()
  const count = asNumber(scalarIn(value))
  if (count !== undefined) return Array.from({ length: count }, (_, at) => at)
  if (isCollection(value))
    return isMap(value) ? value.members.keys() : itemsOf(value).map((item) => String(scalarIn(item)))
  const planned = scope.instance()?.calls.get(name)
  return planned && [...planned.keys()]
}

function outputsOf(scope: ModuleScope): Value {
  const { definition, environment } = scope
  const outputs = namespace((name) => {
    const output = definition.output(name)
    const expression = output?.attributes.get('value')?.value
    if (!output || !expression) return hidden(NO_SOURCE)
    return marked(convertType(evaluate(expression, environment), output.attributes.get('type')?.value), output)
  }, definition.outputNames)
  return definition.planned || definition.source?.isIncomplete === false ? outputs : hidden(NO_SOURCE)
}

function callValue(scope: ModuleScope, name: string): Value {
  const keys = callKeys(scope, name)
  return keys ? repeated(scope.call(name), keys, (key) => outputsOf(scope.child(name, key))) : hidden(NOT_PLANNED)
}

function pathValue({ definition }: ModuleScope, name: string): Value {
  const path = name === 'module' ? definition.source?.path : name === 'root' ? '.' : undefined
  return path === undefined ? unevaluated('it depends on where it was planned') : scalar(path)
}

/** The values that a module's references start from. */
export function createNames(scope: ModuleScope): (name: string) => Value {
  const resources = (prefix: string): Value => namespace((name) => resourceValue(scope, `${prefix}.${name}`))
  return memoised((root) => {
    switch (root) {
      case 'var':
        return namespace((name) => variableValue(scope, name))
      case 'local':
        return namespace((name) => localValue(scope, name))
      case 'module':
        return namespace((name) => callValue(scope, name))
      case 'path':
        return namespace((name) => pathValue(scope, name))
      case 'data':
        return namespace((type) => resources(`data.${type}`))
      case 'resource':
        return namespace(resources)
      case 'terraform':
        return unevaluated('it depends on where it was planned')
      case 'ephemeral':
        return traced(unevaluated('it reads an ephemeral value'), SECRET)
      default:
        return resources(root)
    }
  })
}
