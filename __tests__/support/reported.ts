import { isDeepStrictEqual } from 'node:util'
import { isObject, type Json, type JsonObject } from '../../src/values/json.ts'
import { ADDRESS, type ReportedCase, type Resource } from './reported-case.ts'

const UNKNOWN = '(unknown)'

function mapValues(object: JsonObject, convert: (value: Json) => Json | undefined): JsonObject {
  const entries = Object.entries(object).map(([key, value]) => [key, convert(value)])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** The engine leaves an unknown out of an object, and writes null for one in a list. */
function knownPart(value: Json): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => knownPart(item) ?? null)
  if (isObject(value)) return mapValues(value, knownPart)
  return value === UNKNOWN ? undefined : value
}

function unknownMask(value: Json): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => unknownMask(item) ?? false)
  if (isObject(value)) return mapValues(value, unknownMask)
  return value === UNKNOWN || undefined
}

function identityOf({ address }: Resource) {
  const [, data, type = '', name, key] = ADDRESS.exec(address) ?? []
  const provider_name = `registry.terraform.io/hashicorp/${type.split('_')[0]}`
  return { address, mode: data ? 'data' : 'managed', type, name, index: key && JSON.parse(key), provider_name }
}

function sidesOf({ same, before, after, stored }: Resource) {
  const absent = mapValues({ ...stored, ...before, ...after }, () => null)
  const whole = (side: Resource['before']): JsonObject | null =>
    side === null ? null : { ...absent, ...same, ...side }
  return { before: whole(before), after: whole(after), stored: stored && whole({ ...before, ...stored }) }
}

function actionsOf(resource: Resource): string[] {
  if (resource.address.startsWith('data.')) return ['read']
  if (resource.before === null) return ['create']
  if (resource.after === null) return ['delete']
  if (resource.replace?.length) return ['delete', 'create']
  return resource.before || resource.after ? ['update'] : ['no-op']
}

function sensitiveMask(value: Json, paths: string[][]): Json {
  if (paths.some((path) => path.length === 0)) return true
  const below = (key: string) => paths.filter(([first]) => first === key).map((path) => path.slice(1))
  if (Array.isArray(value)) return value.map((item, at) => sensitiveMask(item, below(String(at))))
  if (!isObject(value)) return false
  const keys = paths.map(([first = '']) => first)
  return Object.fromEntries(keys.map((key) => [key, sensitiveMask(value[key] ?? null, below(key))]))
}

function changeOf({ sensitive = [] }: Resource, before: JsonObject | null, after: JsonObject | null) {
  const paths = sensitive.map((path) => path.split('.'))
  return {
    before,
    after: knownPart(after),
    after_unknown: unknownMask(after) ?? {},
    before_sensitive: sensitiveMask(before, paths),
    after_sensitive: sensitiveMask(after, paths),
  }
}

function plannedChange(resource: Resource) {
  const { before, after } = sidesOf(resource)
  const replace_paths = resource.replace?.length ? resource.replace : undefined
  const isDeferred = identityOf(resource).mode === 'data'
  return {
    ...identityOf(resource),
    action_reason: isDeferred ? 'read_because_dependency_pending' : replace_paths && 'replace_because_cannot_update',
    change: { actions: actionsOf(resource), ...changeOf(resource, before, after), replace_paths },
  }
}

function driftOf(resource: Resource) {
  const { stored, before } = sidesOf(resource)
  if (!stored) return []
  const actions = [before ? 'update' : 'delete']
  return [{ ...identityOf(resource), change: { actions, ...changeOf(resource, stored, before) } }]
}

function stateOf(resource: Resource) {
  const { before } = sidesOf(resource)
  return before ? [{ ...identityOf(resource), values: before }] : []
}

/** A list of objects is taken for blocks, in which an empty argument is one that the user left out. */
function expressionOf(value: Json): Json {
  if (Array.isArray(value) && value.length > 0 && value.every(isObject)) {
    const isLeftOut = (item: Json): boolean => [null, '', [], {}, UNKNOWN].some((each) => isDeepStrictEqual(each, item))
    return value.map((block) => mapValues(block, (item) => (isLeftOut(item) ? undefined : expressionOf(item))))
  }
  return isDeepStrictEqual(value, knownPart(value)) ? { constant_value: value } : {}
}

function declarationOf(resource: Resource) {
  const { mode, type, name } = identityOf(resource)
  const { before, after, stored } = sidesOf(resource)
  const expressions = (resource.configured ?? []).map((attribute) => {
    const value = after?.[attribute]
    // Drift that the plan keeps says nothing of what was configured.
    const isKept =
      stored && !isDeepStrictEqual(stored[attribute], value) && isDeepStrictEqual(before?.[attribute], value)
    return [attribute, value === undefined || isKept ? {} : expressionOf(value)]
  })
  const address = resource.address.replace(/\[.*/, '')
  return {
    address,
    mode,
    type,
    name,
    provider_config_key: type.split('_')[0],
    expressions: {
      ...Object.fromEntries(expressions),
      ...mapValues(resource.declared ?? {}, expressionOf),
      ...mapValues(resource.references ?? {}, (references) => ({ references })),
    },
    depends_on: resource.dependsOn,
  }
}

/** What `show -json` would print. An exact constraint stands in for the lock file. */
export function planOf({ resources, version }: ReportedCase) {
  const providers = resources.slice(0, 1).map((first) => {
    const { type, provider_name } = identityOf(first)
    const name = type.split('_')[0]
    return [name, { name, full_name: provider_name, version_constraint: version }]
  })
  const declared = resources.filter(({ after }) => after !== null).map(declarationOf)
  return {
    format_version: '1.2',
    terraform_version: '1.9.8',
    planned_values: {},
    resource_drift: resources.flatMap(driftOf),
    resource_changes: resources.map(plannedChange),
    prior_state: { values: { root_module: { resources: resources.flatMap(stateOf) } } },
    configuration: {
      provider_config: Object.fromEntries(providers),
      root_module: { resources: [...new Map(declared.map((each) => [each.address, each])).values()] },
    },
  }
}
