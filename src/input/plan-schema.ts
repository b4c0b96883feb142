import * as z from 'zod/mini'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import type { ConfiguredModule, StateObject } from './plan.ts'

// The engine's structure is checked. The values within it are JSON already, and are not descended.
// Every run pays for this schema, so it is written in zod's small form, and what a plan has thousands of is compiled.

const listOf = <Item extends z.ZodMiniType>(item: Item) => z.optional(z.array(item))
const byName = <Item extends z.ZodMiniType>(item: Item) => z.optional(z.record(z.string(), item))

const text = z.optional(z.string())
const flag = z.optional(z.boolean())
const value = z.optional(z.any() as z.ZodMiniType<Json>)
const object = z.optional(z.custom<JsonObject>(isObject))
const step = z.union([z.string(), z.number()])

const change = z.object({
  actions: z.array(z.string()).check(z.minLength(1)),
  before: value,
  after: value,
  after_unknown: value,
  replace_paths: listOf(z.array(step)),
  importing: object,
})

/** With a side missing there would be no difference to find, and the change would pass for noise. */
function hasItsSides({ actions, before, after, after_unknown }: z.output<typeof change>): boolean {
  const keepsObject = actions.includes('update') || (actions.includes('create') && actions.includes('delete'))
  return !keepsObject || (isObject(before) && (isObject(after) || after_unknown === true))
}

const resourceChange = z.object({
  address: z.string().check(z.minLength(1)),
  previous_address: text,
  module_address: text,
  mode: text,
  type: z.string(),
  name: z.string(),
  index: z.optional(step),
  provider_name: text,
  deposed: text,
  action_reason: text,
  change: change.check(z.refine(hasItsSides)),
})

/** Terraform 0.15.4 to 1.0.0 left out the address. */
const driftEntry = z.partial(resourceChange, { address: true })

export interface StateModule {
  address?: string
  resources?: (StateObject & { name: string; index?: string | number })[]
  child_modules?: StateModule[]
}

const stateObject = z.object({
  address: z.string(),
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  index: z.optional(step),
  values: object,
  tainted: flag,
  deposed_key: text,
  depends_on: listOf(z.string()),
})

const stateModule: z.ZodMiniType<StateModule> = z.object({
  address: text,
  resources: z.compile(listOf(stateObject)),
  child_modules: listOf(z.lazy(() => stateModule)),
})

const texts = listOf(z.string())
const block = { expressions: object, count_expression: object, for_each_expression: object, depends_on: texts }

const configuredResource = z.object({
  address: z.string(),
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  provider_config_key: text,
  ...block,
})

const configuredModule: z.ZodMiniType<ConfiguredModule> = z.object({
  resources: listOf(configuredResource),
  module_calls: byName(z.object({ module: z.optional(z.lazy(() => configuredModule)), ...block })),
  variables: byName(z.object({ sensitive: flag })),
  outputs: byName(z.object({ expression: object, sensitive: flag, depends_on: texts })),
})

const configuredProvider = z.object({ name: text, full_name: text, version_constraint: text, expressions: object })

const checkResult = z.object({
  address: z.object({ to_display: z.string() }),
  status: z.string(),
  problems: listOf(z.object({ message: z.string() })),
})

const invocation = z.object({
  address: z.string(),
  config_values: value,
  config_sensitive: value,
  lifecycle_action_trigger: z.optional(z.object({ triggering_resource_address: text })),
})

const stateValues = z.object({
  outputs: byName(z.object({ value, sensitive: flag })),
  root_module: z.optional(stateModule),
})

export const planSchema = z.object({
  format_version: text,
  terraform_version: text,
  timestamp: text,
  errored: flag,
  complete: flag,
  variables: byName(z.object({ value })),
  resource_changes: z.nullish(z.compile(z.array(resourceChange))),
  resource_drift: z.nullish(z.array(driftEntry)),
  deferred_changes: z.nullish(z.array(z.object({ reason: z.string(), resource_change: resourceChange }))),
  output_changes: z.nullable(byName(change)),
  prior_state: z.nullish(z.object({ values: z.optional(stateValues) })),
  configuration: z.nullish(
    z.object({ provider_config: byName(configuredProvider), root_module: z.optional(configuredModule) }),
  ),
  checks: z.nullish(z.array(z.extend(checkResult, { instances: listOf(checkResult) }))),
  action_invocations: z.nullish(z.array(invocation)),
  not_observed: listOf(z.object({ address: z.string(), reason: z.string() })),
})

export type RawPlan = z.output<typeof planSchema>
export type RawChange = z.output<typeof driftEntry>
