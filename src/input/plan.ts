import type { Json, JsonObject } from '../values/json.ts'
import type { Mask, Path } from '../values/path.ts'

// These shapes keep the engine's own names, so that a large plan is checked without being copied.

/** A number that a 64-bit float would round, as it may any integer from 2^53, stands as a string of its digits. */
export interface Change {
  actions: string[]
  before?: Json
  after?: Json
  after_unknown?: Mask
  before_sensitive?: Mask
  after_sensitive?: Mask
  replace_paths?: Path[]
  importing?: JsonObject
  before_identity?: Json
}

export interface ResourceChange {
  address: string
  previous_address?: string
  module_address?: string
  mode: string
  type: string
  name: string
  index?: string | number
  provider_name?: string
  deposed?: string
  action_reason?: string
  change: Change
}

/** Whether the object leaves the configuration, alive or not. */
export function isGoing({ change: { actions } }: ResourceChange): boolean {
  return actions.every((action) => action === 'delete' || action === 'forget')
}

/** An object after refresh. Its address is whole, also where 0.12 left out the module and the index. */
export interface StateObject {
  address: string
  mode: string
  type: string
  provider_name?: string
  values?: JsonObject
  sensitive_values?: Mask
  tainted?: boolean
  deposed_key?: string
  /** All that it depends on, directly or not, without instance keys. */
  depends_on?: string[]
}

export interface ConfiguredResource {
  address: string
  mode: string
  type: string
  name: string
  provider_config_key?: string
  provisioners?: Json
  /** By attribute: `{ constant_value }`, `{ references }` or `{}`; for a nested block, the same again or a list of it. */
  expressions?: JsonObject
  count_expression?: JsonObject
  for_each_expression?: JsonObject
  depends_on?: string[]
}

export interface ConfiguredCall {
  expressions?: JsonObject
  count_expression?: JsonObject
  for_each_expression?: JsonObject
  depends_on?: string[]
  module?: ConfiguredModule
}

export interface ConfiguredModule {
  resources?: ConfiguredResource[]
  module_calls?: Record<string, ConfiguredCall>
  variables?: Record<string, { default?: Json; sensitive?: boolean }>
  outputs?: Record<string, { expression?: JsonObject; sensitive?: boolean; depends_on?: string[] }>
}

export interface ConfiguredProvider {
  name?: string
  full_name?: string
  version_constraint?: string
  expressions?: JsonObject
}

export interface Check {
  address: string
  status: string
  messages: string[]
}

export interface ActionInvocation {
  address: string
  /** The resource whose change runs it; absent in an `-invoke` plan. */
  triggeredBy?: string
  config_values?: Json
  config_sensitive?: Mask
}

export interface Plan {
  engine: 'terraform' | 'opentofu'
  engineVersion?: string
  /** When planning began, to the second. Absent before 1.5. */
  timestamp?: string
  errored: boolean
  /** False for `-target` and deferred changes; absent where the engine does not say. */
  complete?: boolean
  variables: Record<string, { value?: Json }>
  changes: ResourceChange[]
  drift: ResourceChange[]
  deferred: { reason: string; change: ResourceChange }[]
  outputs: Record<string, Change>
  /** `prior_state`, flattened, data sources included. */
  state: StateObject[]
  /** The outputs in `prior_state`. */
  stateOutputs: Record<string, { value?: Json; sensitive?: boolean }>
  /** One for each instance, or for the whole object where the engine lists none. */
  checks: Check[]
  invocations: ActionInvocation[]
  providers: Record<string, ConfiguredProvider>
  rootModule?: ConfiguredModule
  /** In a fresh reading, the objects that could not be read. */
  notObserved?: { address: string; reason: string }[]
}
