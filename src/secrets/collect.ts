import type { Change, ConfiguredModule, Plan } from '../input/plan.ts'
import { childOf, isObject, type Json } from '../values/json.ts'
import { hasMark, type Mask, type Step } from '../values/path.ts'
import { addInstanceKeys } from './instance-keys.ts'
import type { KnownSecrets } from './known.ts'
import { walk } from './leaves.ts'
import { namedSecretsIn } from './named.ts'
import { isSecretName } from './names.ts'

/** Follows the mask and not the value: it is far smaller. */
function followMask(known: KnownSecrets, value: Json | undefined, mask: Mask, name: Step): void {
  if (mask === true) known.addMarked(value, [name])
  else if (Array.isArray(mask)) {
    for (let at = 0; at < mask.length; at++) if (mask[at]) followMask(known, childOf(value, at), mask[at], name)
  } else if (isObject(mask)) {
    for (const key in mask) if (mask[key]) followMask(known, childOf(value, key), mask[key], key)
  }
}

/** Runs for every object of the plan, and most have no mark. */
function addUnderMask(known: KnownSecrets, value: Json | undefined, mask: Mask, name = ''): void {
  if (hasMark(mask)) followMask(known, value, mask, name)
}

function addNamed(known: KnownSecrets, value: Json | undefined, name: string): void {
  for (const secret of namedSecretsIn(value, [name])) known.addGuessed(secret)
}

function addChange(known: KnownSecrets, change: Change, name?: string): void {
  const { before, after, before_sensitive, after_sensitive } = change
  addUnderMask(known, before, before_sensitive, name)
  addUnderMask(known, after, after_sensitive, name)
  // Before 0.15 nothing is marked.
  if (before_sensitive === undefined && after_sensitive === undefined)
    addNamed(known, [before ?? null, after ?? null], name ?? '')
}

function addModule(known: KnownSecrets, module: ConfiguredModule, given: (name: string) => Json | undefined): void {
  for (const [name, variable] of Object.entries(module.variables ?? {})) {
    if (!variable.sensitive) continue
    known.addMarked(variable.default, [name])
    known.addMarked(given(name), [name])
  }
  for (const [name, output] of Object.entries(module.outputs ?? {})) {
    if (output.sensitive) known.addMarked(childOf(output.expression, 'constant_value'), [name])
  }
  for (const { module: called, expressions } of Object.values(module.module_calls ?? {})) {
    if (called) addModule(known, called, (name) => childOf(childOf(expressions, name), 'constant_value'))
  }
}

function addProviderCredentials(known: KnownSecrets, plan: Plan): void {
  for (const { expressions } of Object.values(plan.providers)) {
    walk(expressions, (expression, path) => {
      const name = String(path.at(-1))
      if (!isSecretName(name)) return
      known.addMarked(childOf(expression, 'constant_value'), [name])
      walk(childOf(expression, 'references'), (reference) => {
        const variable = /^var\.([\w-]+)$/.exec(String(reference))?.[1]
        const value = variable === undefined ? undefined : plan.variables[variable]?.value
        if (typeof value === 'string') known.addMarked(value, [name])
      })
    })
  }
}

/** Adds the secrets that come into a plan from outside, and so are no copies of anything in it. */
export function collectDeclaredSecrets(known: KnownSecrets, plan: Plan): void {
  if (plan.rootModule) addModule(known, plan.rootModule, (name) => plan.variables[name]?.value)
  addProviderCredentials(known, plan)
}

/** Adds all that a plan says is secret, wherever it says so. */
export function collectSecrets(known: KnownSecrets, plan: Plan): void {
  for (const { change } of plan.changes) addChange(known, change)
  for (const { change } of plan.drift) addChange(known, change)
  for (const { change } of plan.deferred) addChange(known, change.change)
  for (const { mode, values, sensitive_values } of plan.state) {
    addUnderMask(known, values, sensitive_values)
    if (mode === 'data' && sensitive_values === undefined) addNamed(known, values, '')
  }
  for (const { config_values, config_sensitive } of plan.invocations)
    addUnderMask(known, config_values, config_sensitive)
  for (const [name, change] of Object.entries(plan.outputs)) addChange(known, change, name)
  for (const [name, { value, sensitive }] of Object.entries(plan.stateOutputs))
    addUnderMask(known, value, sensitive, name)
  for (const [name, { value }] of Object.entries(plan.variables)) {
    if (!plan.rootModule?.variables?.[name]?.sensitive) addNamed(known, value, name)
  }
  collectDeclaredSecrets(known, plan)
  addInstanceKeys(known, plan)
}
