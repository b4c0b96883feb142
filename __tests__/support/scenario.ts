import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { classify } from '../../src/classify/index.ts'
import { createPlanContext } from '../../src/classify/plan-context.ts'
import { diffPlan } from '../../src/classify/resource-diff.ts'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { createMasker } from '../../src/secrets/masker.ts'
import { UNNAMED_PLACEHOLDER } from '../../src/values/placeholder.ts'

export function planOf(parts = {}) {
  const empty = { changes: [], drift: [], deferred: [], state: [], checks: [], invocations: [] }
  return {
    engine: 'terraform',
    errored: false,
    variables: {},
    outputs: {},
    stateOutputs: {},
    providers: {},
    ...empty,
    ...parts,
  }
}

/** An entry of `resource_changes` or `resource_drift`. The action follows from the sides, unless `change` names one. */
export function changeOf(address, before, after, { action_reason, deposed, ...change } = {}) {
  const [type, name] = address
    .replace(/\[[^\]]*\]/g, '')
    .split('.')
    .slice(-2)
  const usual = change.replace_paths || action_reason?.startsWith('replace') ? ['delete', 'create'] : ['update']
  const actions = before && after ? usual : [before ? 'delete' : 'create']
  return { address, mode: 'managed', type, name, action_reason, deposed, change: { actions, before, after, ...change } }
}

export function unchanged(address, values) {
  return changeOf(address, values, values, { actions: ['no-op'] })
}

/** A configuration that sets these attributes on every resource, to values that cannot be worked out unless given. */
export function configurationOf({ version = '*', set = [], values = {}, ...declaration } = {}) {
  const names = [...set, ...Object.keys(values)]
  return {
    providerVersion: () => version,
    callLocationOf: () => undefined,
    locateCall: () => undefined,
    isCalled: () => false,
    dependsOnVariables: () => false,
    afterRenames() {
      return this.declarationOf
    },
    declarationOf: () => ({
      hasSource: true,
      isUnreadable: false,
      ignoredPaths: [],
      isSet: ([name]) => names.includes(name),
      // A test of a map says otherwise, or takes one that the catalogue knows.
      isWrittenAsBlock: () => true,
      attributeNames: () => names,
      visibleNames: () => names,
      configuredValue: (name) => values[name],
      partialValue: ([name]) => values[name] ?? (names.includes(name) ? UNNAMED_PLACEHOLDER : null),
      matchesReference: () => false,
      readsSecret: () => false,
      unmarksSecret: () => false,
      reads: () => [],
      replay: () => ({ assumed: [], deferred: [] }),
      triggers: () => undefined,
      ...declaration,
    }),
  }
}

const builtIn = createCatalogue()

export function classified(plan, { configuration = configurationOf(), catalogue = builtIn, ...evidence } = {}) {
  const stack = { name: 'test', plan: plan && planOf(plan), ...evidence }
  const context = createPlanContext(planOf(plan), catalogue, configuration)
  const classification = classify(stack, context, diffPlan(context))
  const masked = (attribute) =>
    createMasker(stack, context, classification.results, DEFAULT_CONFIG).attribute(attribute)
  return { ...classification, masked }
}
