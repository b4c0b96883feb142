import type { Plan, StateObject } from '../input/plan.ts'
import { KEY, parseAddress, withoutKeys } from '../values/address.ts'
import { groupBy } from '../values/collections.ts'
import { childOf, isObject, type Json, type JsonObject, mapValues } from '../values/json.ts'

const INSTANCE_KEY = new RegExp(String.raw`\[(?:${KEY})\]$`, 's')

function typeOf(value: Json): Json {
  if (Array.isArray(value)) return ['tuple', value.map(typeOf)]
  if (isObject(value)) return ['object', mapValues(value, typeOf)]
  return typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'bool' : 'string'
}

function storedNested(value: Json, nesting: Json | undefined, body: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((member) => stored(member, body))
  const isMap = isObject(value) && childOf(nesting, 'nesting_mode') === 'map'
  return isMap ? mapValues(value, (member) => stored(member, body)) : stored(value, body)
}

/** A plan and a state spell values alike, except that a state gives the type of each one that the schema leaves open. */
function stored(values: Json, body: Json | undefined): Json {
  if (!isObject(values)) return values
  return mapValues(values, (value, name) => {
    const attribute = childOf(childOf(body, 'attributes'), name)
    if (childOf(attribute, 'type') === 'dynamic') return value === null ? null : { value, type: typeOf(value) }
    const [nested, block] = [childOf(attribute, 'nested_type'), childOf(childOf(body, 'block_types'), name)]
    return nested || block ? storedNested(value, nested ?? block, nested ?? childOf(block, 'block')) : value
  })
}

function storedResource(address: string, instances: StateObject[], schemas: Json): Json[] {
  const [first] = instances
  const provider = childOf(childOf(schemas, 'provider_schemas'), first?.provider_name ?? '')
  const schema = childOf(childOf(provider, 'resource_schemas'), first?.type ?? '')
  if (!first || !schema) return []
  const name = withoutKeys(address).split('.').at(-1) ?? ''
  const module = address.slice(0, -`.${first.type}.${name}`.length)
  const storedInstance = ({ address, values = {} }: StateObject): Json => {
    const key = parseAddress(address)?.key
    return {
      ...(key !== undefined && { index_key: key }),
      schema_version: childOf(schema, 'version') ?? 0,
      attributes: stored(values, childOf(schema, 'block')),
    }
  }
  const where = { ...(module && { module }), mode: 'managed', type: first.type, name }
  // The configuration's choice of an alias outranks this.
  return [{ ...where, provider: `provider["${first.provider_name}"]`, instances: instances.map(storedInstance) }]
}

/** A state file made from the plan's copy of the state, so that the real one need not even be read. */
export function standInState(plan: Plan, schemas: Json, leftOut: Set<string>): JsonObject {
  const objects = plan.state.filter(
    ({ mode, deposed_key, address }) => mode === 'managed' && !deposed_key && !leftOut.has(address),
  )
  const resources = groupBy(objects, ({ address }) => address.replace(INSTANCE_KEY, ''))
  return {
    version: 4,
    serial: 1,
    lineage: 'plan-triage',
    resources: [...resources].flatMap(([address, instances]) => storedResource(address, instances, schemas)),
  }
}
