import validRange from 'semver/ranges/valid.js'
import type { ResourceChange } from '../input/plan.ts'
import type { Stack } from '../input/stack.ts'
import { providerOfType } from '../values/address.ts'

const CONSTRAINT = /(~>|[<>!]?=|[<>])?\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[\w.-]+)?/g

/** Terraform pads a short version with zeros, and its `~>` lets only the last given part grow. */
function toRange(constraints: string): string {
  const ranges = [...constraints.matchAll(CONSTRAINT)].map(([, operator = '', major, minor, patch, label = '']) => {
    const version = `${major}.${minor ?? 0}.${patch ?? 0}${label}`
    if (operator === '~>')
      return `>=${version} <${patch ? `${major}.${Number(minor) + 1}` : `${Number(major) + 1}.0`}.0`
    // A range cannot leave out one version without being split.
    return operator === '!=' ? '' : `${operator === '=' ? '' : operator}${version}`
  })
  const range = [...new Set(ranges)].filter(Boolean).join(' ')
  return range && validRange(range) ? range : '*'
}

/** `namespace/name`. The registry's host differs between the engines, and 0.12 gives a name alone, with any alias. */
function identify(provider: string): { namespace?: string; name?: string } {
  const [name, namespace] = provider.toLowerCase().split('/').reverse()
  return { name: name?.split('.')[0], namespace: namespace === '-' ? undefined : namespace }
}

function isSameProvider(left: string, right: string): boolean {
  const [one, other] = [identify(left), identify(right)]
  return one.name === other.name && (!one.namespace || !other.namespace || one.namespace === other.namespace)
}

export function providerOf({ type, provider_name }: Pick<ResourceChange, 'type' | 'provider_name'>): string {
  return provider_name ?? providerOfType(type)
}

export function findVersion(
  provider: string,
  { plan, source, lockedVersions = source?.lockedVersions }: Stack,
): string {
  const locked = [...(lockedVersions ?? [])].find(([address]) => isSameProvider(address, provider))
  const exact = lockedVersions?.get(provider) ?? locked?.[1]
  if (exact) return exact
  const planned = Object.values(plan?.providers ?? {}).map((each) => [
    each.full_name ?? each.name,
    each.version_constraint,
  ])
  const required = [...new Set(source?.modules.values())].flatMap(({ requiredProviders }) =>
    [...requiredProviders].map(([name, requirement]) => [requirement.source ?? name, requirement.version]),
  )
  const constraints = [...planned, ...required].filter(([name]) => name && isSameProvider(name, provider))
  return toRange(constraints.map(([, constraint]) => constraint).join())
}
