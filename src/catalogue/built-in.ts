import providers, { blocks } from 'virtual:catalogue'
import { providerOfType } from '../values/address.ts'
import { own } from '../values/json.ts'
import { memoised } from '../values/memoised.ts'
import { type Blocks, parseBlocks } from './blocks.ts'
import type { Entry } from './entry.ts'

/** The entries that hold in every provider: what a field's role proves. */
export const ANY_PROVIDER = 'any'

/** The build has checked these against the schema. */
export function builtInEntries(provider: string): Entry[] {
  return providers.get(provider)?.() ?? []
}

const blocksByType = memoised((provider: string) => blocks.get(provider)?.())

export function blocksOf(type: string): Blocks {
  return parseBlocks(own(blocksByType(providerOfType(type)), type))
}

/** Entries that a release had and that are gone. A config file that disables one must stay valid. */
const RETIRED_IDS = [
  'aws/global-cache-version',
  'aws/job-workers-derived',
  'aws/lookup-region',
  'aws/organization-features-off',
  'aws/patch-release-in-use',
  'azurerm/lookup-subscription',
  'google/data-service-labels',
  'google/policy-lookup',
  'google/project-lookup',
  'google/run-client',
]

/** Every id that `disable` may name. */
export function builtInIds(): Set<string> {
  const current = [...providers.keys()].flatMap((provider) => builtInEntries(provider).map(({ id }) => id))
  return new Set([...current, ...RETIRED_IDS])
}
