import * as z from 'zod'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import type { ConfiguredModule, StateObject } from './plan.ts'

// The engine's structure is checked. The values within it are JSON already, and are not descended.

const text = z.string().optional()
const flag = z.boolean().optional()
const texts = z.array(z.string()).optional()
const value = z.custom<Json>().optional()
const object = z.custom<JsonObject>(isObject).optional()
const step = z.union([z.string(), z.number()])

const change = z.object({
  actions: z.array(z.string()).min(1),
  before: value,
  after: value,
  after_unknown: value,
  replace_paths: z.array(z.array(step)).optional(),
  importing: z.object({ id: text }).optional(),
})

/** With a side missing there would be no difference to find, and the change would pass for noise. */
function hasItsSides({ actions, before, after, after_unknown }: z.output<typeof change>): boolean {
  const keepsObject = actions.includes('update') || (actions.includes('create') && actions.includes('delete'))
  return !keepsObject || (isObject(before) && (isObject(after) || after_unknown === true))
}

const resourceChange = z.object({
  address: z.string().min(1),
  previous_address: text,
  module_address: text,
  mode: text,
  type: z.string(),
  name: z.string(),
  index: step.optional(),
  provider_name: text,
  deposed: text,
  action_reason: text,
  change: change.refine(hasItsSides),
})

/** Terraform 0.15.4 to 1.0.0 left out the address. */
const driftEntry = resourceChange.partial({ address: true })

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
  index: step.optional(),
  values: object,
  tainted: flag,
  deposed_key: text,
})

const stateModule: z.ZodType<StateModule> = z.object({
  address: text,
  resources: z.array(stateObject).optional(),
  child_modules: z.array(z.lazy(() => stateModule)).optional(),
})

const byName = <Item extends z.ZodType>(item: Item) => z.record(z.string(), item).optional()
const block = { expressions: object, count_expression: object, for_each_expression: object, depends_on: texts }

const configuredResource = z.object({
  address: z.string(),
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  provider_config_key: text,
  ...block,
})

const configuredModule: z.ZodType<ConfiguredModule> = z.object({
  resources: z.array(configuredResource).optional(),
  module_calls: byName(z.object({ source: text, module: z.lazy(() => configuredModule).optional(), ...block })),
  variables: byName(z.object({ sensitive: flag })),
  outputs: byName(z.object({ expression: object, sensitive: flag, depends_on: texts })),
})

const configuredProvider = z.object({ name: text, full_name: text, version_constraint: text, expressions: object })

const checkResult = z.object({
  address: z.object({ to_display: z.string() }),
  status: z.string(),
  problems: z.array(z.object({ message: z.string() })).optional(),
})

const invocation = z.object({
  address: z.string(),
  config_values: value,
  config_sensitive: value,
  lifecycle_action_trigger: z.object({ triggering_resource_address: text }).optional(),
})

const stateValues = z.object({
  outputs: byName(z.object({ value, sensitive: flag })),
  root_module: stateModule.optional(),
})

export const planSchema = z.object({
  format_version: text,
  terraform_version: text,
  errored: flag,
  complete: flag,
  variables: byName(z.object({ value })),
  resource_changes: z.array(resourceChange).nullish(),
  resource_drift: z.array(driftEntry).nullish(),
  deferred_changes: z.array(z.object({ reason: z.string(), resource_change: resourceChange })).nullish(),
  output_changes: byName(change).nullable(),
  prior_state: z.object({ values: stateValues.optional() }).nullish(),
  configuration: z
    .object({ provider_config: byName(configuredProvider), root_module: configuredModule.optional() })
    .nullish(),
  checks: z.array(checkResult.extend({ instances: z.array(checkResult).optional() })).nullish(),
  action_invocations: z.array(invocation).nullish(),
  not_observed: z.array(z.object({ address: z.string(), reason: z.string() })).optional(),
})

export type RawPlan = z.output<typeof planSchema>
export type RawChange = z.output<typeof driftEntry>
