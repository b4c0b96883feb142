import { type Catalogue, createCatalogue } from '../catalogue/catalogue.ts'
import { holdsInVersion } from '../catalogue/versions.ts'
import type { Config } from '../config/model.ts'
import { AttributeRules } from '../diff/attribute-rules.ts'
import type { ValueChange } from '../diff/value-change.ts'
import { createConfiguration } from '../eval/index.ts'
import type { Configuration, Declaration } from '../eval/model.ts'
import type { Change, Plan, ResourceChange, StateObject } from '../input/plan.ts'
import { plannedBlock } from '../input/source/locate.ts'
import type { Stack } from '../input/stack.ts'
import { groupBy } from '../values/collections.ts'
import { childOf, type Json, own } from '../values/json.ts'
import { memoised } from '../values/memoised.ts'

/** One plan, indexed for the questions that the rules ask of it. */
export interface PlanContext {
  readonly plan: Plan
  readonly catalogue: Catalogue
  readonly configuration: Configuration
  /** The managed resources, deposed objects included. */
  readonly resources: ResourceChange[]
  /** By address, without deposed objects. */
  readonly changes: ReadonlyMap<string, ResourceChange>
  readonly drift: ReadonlyMap<string, ResourceChange>
  /** Whether to look for the entries that nearly applied, which compares attributes again. */
  readonly explains?: boolean
  stateOf(type: string): StateObject[]
  isTainted(resource: ResourceChange): boolean
}

function isManaged({ mode }: ResourceChange): boolean {
  return mode !== 'data' && mode !== 'ephemeral'
}

export function byAddress(resources: ResourceChange[]): Map<string, ResourceChange> {
  const current = new Map<string, ResourceChange>()
  for (const resource of resources)
    if (isManaged(resource) && !resource.deposed) current.set(resource.address, resource)
  return current
}

export function createPlanContext(plan: Plan, catalogue: Catalogue, configuration: Configuration): PlanContext {
  const state = groupBy(plan.state, ({ type }) => type)
  const tainted = new Set(
    plan.state.filter((object) => object.tainted && !object.deposed_key).map(({ address }) => address),
  )
  return {
    plan,
    catalogue,
    configuration,
    resources: plan.changes.filter(isManaged),
    changes: byAddress(plan.changes),
    drift: byAddress(plan.drift),
    stateOf: memoised((type: string) => state.get(type)?.filter((object) => !object.deposed_key) ?? []),
    isTainted: ({ address, action_reason }) => action_reason === 'replace_because_tainted' || tainted.has(address),
  }
}

/** Stands in for the plan of a run that left only a log. */
const NO_PLAN: Plan = {
  engine: 'terraform',
  errored: true,
  variables: {},
  changes: [],
  drift: [],
  deferred: [],
  outputs: {},
  state: [],
  stateOutputs: {},
  checks: [],
  invocations: [],
  providers: {},
}

const catalogueOf = memoised(({ catalogue, disable }: Config) => createCatalogue(catalogue, disable))

/** A stack's plan, with the catalogue that the config file asks for, and what its source says. */
export function contextOf(stack: Stack, config: Config): PlanContext {
  const catalogue = catalogueOf(config)
  const configuration: Configuration = createConfiguration(stack, (type) => {
    const lookups = catalogue(type).entries('lookup')
    return lookups.find((entry) => holdsInVersion(entry, configuration.providerVersion({ type })))?.by
  })
  return { ...createPlanContext(stack.plan ?? NO_PLAN, catalogue, configuration), explains: config.explains }
}

export function actionOf({ change: { actions } }: ResourceChange): string {
  if (actions.length === 1) return actions[0] as string
  const isReplacement = actions.length === 2 && actions.includes('create') && actions.includes('delete')
  return isReplacement ? 'replace' : actions.join(', ')
}

/** Whether the plan keeps the object, as it is or updated in place. */
export function isKept(resource: ResourceChange): boolean {
  const action = actionOf(resource)
  return action === 'no-op' || action === 'update'
}

/** Whether the engine gives no reason for a replacement other than its attributes. */
export function isForcedByAttributes({ action_reason }: ResourceChange): boolean {
  return action_reason === undefined || action_reason === 'replace_because_cannot_update'
}

/** How the provider block of a resource writes one of its settings. */
export function providerExpression(plan: Plan, { address }: ResourceChange, name: string): Json | undefined {
  const key = plannedBlock(plan, address)?.provider_config_key
  return key === undefined ? undefined : childOf(own(plan.providers, key)?.expressions, name)
}

/** The root of a comparison between two readings of one resource. */
export function rootChangeOf(
  context: PlanContext,
  resource: ResourceChange,
  declaration: Declaration | undefined,
  values: Omit<Change, 'actions'> = resource.change,
): ValueChange {
  const { before, after, after_unknown: unknown } = values
  const rules = AttributeRules.of({
    before,
    after,
    unknown,
    type: resource.type,
    facts: context.catalogue(resource.type),
    providerVersion: context.configuration.providerVersion(resource),
    providerSetting: (name) => childOf(providerExpression(context.plan, resource, name), 'constant_value'),
    isSet: (path) => declaration?.isSet(path),
    isWrittenAsBlock: (keys) => declaration?.isWrittenAsBlock(keys),
    stateOf: context.stateOf,
  })
  return {
    path: [],
    before,
    after,
    unknown,
    beforeSensitive: values.before_sensitive,
    afterSensitive: values.after_sensitive,
    rules,
  }
}
