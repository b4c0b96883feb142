import { type Catalogue, createCatalogue } from './catalogue/catalogue.ts'
import { holdsInVersion } from './catalogue/versions.ts'
import type { Config } from './config/model.ts'
import { createConfiguration } from './eval/index.ts'
import type { Configuration } from './eval/model.ts'
import type { Stack } from './input/stack.ts'
import { memoised } from './values/memoised.ts'

const catalogueOf = memoised(({ catalogue, disable }: Config) => createCatalogue(catalogue, disable))

/** What the rules may ask about a stack's providers, and about its configuration. */
export function knowledgeOf(stack: Stack, config: Config): { catalogue: Catalogue; configuration: Configuration } {
  const catalogue = catalogueOf(config)
  const configuration: Configuration = createConfiguration(stack, (type) => {
    const lookups = catalogue(type).entries('lookup')
    return lookups.find((entry) => holdsInVersion(entry, configuration.providerVersion({ type })))?.by
  })
  return { catalogue, configuration }
}
