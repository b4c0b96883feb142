import type { ConfiguredProvider, Plan, ResourceChange } from '../../input/plan.ts'
import { plannedBlock } from '../../input/source/locate.ts'
import { withoutKeys } from '../../values/address.ts'
import { childOf, type Json, own, stableText } from '../../values/json.ts'
import { entryOf, memoised, weaklyMemoised } from '../../values/memoised.ts'

// The plan names the provider configuration of a created object, but not that of a destroyed one.

/** Where a provider configuration works. An account may also be a project, a subscription or an owner. */
interface ProviderScope {
  account?: string
  region?: string
}

const ACCOUNT_NAMES = ['account_id', 'project', 'subscription_id', 'owner', 'organization']
const ARN = /^arn:[\w-]+:[\w-]+:(?<region>[\w-]*):(?<account>\d{12})?:/
const RESOURCE_ID = /^(?:\/subscriptions|projects)\/(?<account>[^/]+)\//

function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' && value !== '' ? value.toLowerCase() : undefined
}

function scopeOfObject({ change: { before, before_identity } }: ResourceChange): ProviderScope {
  const parts = (name: string, pattern: RegExp): ProviderScope =>
    pattern.exec(textOf(childOf(before, name)) ?? '')?.groups ?? {}
  const arn = parts('arn', ARN)
  return {
    account: textOf(childOf(before_identity, 'account_id')) ?? arn.account ?? parts('id', RESOURCE_ID).account,
    region: arn.region || undefined,
  }
}

function scopeOfSettings({ expressions }: ConfiguredProvider, plan: Plan, isRoot: boolean): ProviderScope {
  const setting = (expression: Json | undefined): string | undefined => {
    const references = childOf(expression, 'references')
    const name = isRoot && Array.isArray(references) && references.length === 1 ? textOf(references[0]) : undefined
    // A reference may be only a part of the expression, so a variable counts only where it has the form of the whole.
    const value = name?.startsWith('var.') ? textOf(own(plan.variables, name.slice(4))?.value) : undefined
    return textOf(childOf(expression, 'constant_value')) ?? (value && ARN.test(value) ? value : undefined)
  }
  const roles = childOf(expressions, 'assume_role')
  const role = setting(childOf(Array.isArray(roles) ? roles.at(-1) : roles, 'role_arn'))
  return {
    account:
      ARN.exec(role ?? '')?.groups?.account ??
      ACCOUNT_NAMES.map((name) => setting(childOf(expressions, name))).find(Boolean),
    region: setting(childOf(expressions, 'region')),
  }
}

const providerKeyOf = weaklyMemoised((plan: Plan) =>
  memoised((block: string) => plannedBlock(plan, block)?.provider_config_key),
)

/** By provider configuration: what all of the objects that it keeps agree on. */
const scopesOfKept = weaklyMemoised((plan: Plan): Map<string | undefined, ProviderScope> => {
  const seen = new Map<string | undefined, Record<keyof ProviderScope, Set<string>>>()
  for (const resource of plan.changes) {
    if (resource.mode !== 'managed' || !['no-op', 'update'].includes(resource.change.actions.join())) continue
    const key = providerKeyOf(plan)(withoutKeys(resource.address))
    const sets = entryOf(seen, key, () => ({ account: new Set<string>(), region: new Set<string>() }))
    const { account, region } = scopeOfObject(resource)
    if (account) sets.account.add(account)
    if (region) sets.region.add(region)
  }
  const only = (values: Set<string>): string | undefined => (values.size === 1 ? [...values][0] : undefined)
  return new Map([...seen].map(([key, sets]) => [key, { account: only(sets.account), region: only(sets.region) }]))
})

/** The keys of a provider's configurations. The one without an alias is there even if no block declares it. */
const configurationsOf = weaklyMemoised((plan: Plan) =>
  memoised((name: string): string[] => {
    // A module that only inherits a provider may be listed too, with nothing set.
    const keys = Object.entries(plan.providers)
      .filter(([key, provider]) => provider.name === name && (provider.expressions || !key.includes(':')))
      .map(([key]) => key)
    return keys.some((key) => key === name || key.endsWith(`:${name}`)) ? keys : [name, ...keys]
  }),
)

/** OpenTofu's `for_each` makes many configurations of one block. */
function hasInstances(provider: ConfiguredProvider | undefined): boolean {
  return stableText(provider?.expressions ?? null).includes('"each.')
}

/** Whether a configuration works where an object lies; undefined if nothing shows it. */
function worksIn(key: string, { account, region }: ProviderScope, plan: Plan): boolean | undefined {
  const provider = own(plan.providers, key)
  if (hasInstances(provider)) return undefined
  const settings = provider ? scopeOfSettings(provider, plan, !key.includes(':')) : {}
  const kept = scopesOfKept(plan).get(key)
  const agrees = (mine: string | undefined, theirs: string | undefined): boolean | undefined =>
    mine && theirs ? mine === theirs : undefined
  const inAccount = agrees(account, settings.account ?? kept?.account)
  const inRegion = !region || agrees(region, settings.region ?? kept?.region)
  return inAccount === false || inRegion === false ? false : inAccount && inRegion
}

/** Whether an object is created in the account and region in which another is destroyed; undefined if nothing shows it. */
export function isInSameScope(destroyed: ResourceChange, created: ResourceChange, plan: Plan): boolean | undefined {
  const key = providerKeyOf(plan)(withoutKeys(created.address))
  // A resource's own `project` or `region` outranks its provider's, and has been compared as an argument.
  const has = (name: string): boolean => textOf(childOf(created.change.after, name)) !== undefined
  if (key === undefined || has('project')) return true
  const provider = own(plan.providers, key)
  const keys = configurationsOf(plan)(provider?.name ?? key.replace(/.*:/, '').replace(/\..*/, ''))
  // An object is destroyed through the configuration that made it, so that one is still there.
  if (keys.length === 1 && !hasInstances(provider)) return true
  const old = { ...scopeOfObject(destroyed), ...(has('region') && { region: undefined }) }
  const isOnlyCandidate =
    !hasInstances(provider) && keys.every((other) => other === key || worksIn(other, old, plan) === false)
  return worksIn(key, old, plan) ?? (isOnlyCandidate || undefined)
}
