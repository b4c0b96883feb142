import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readCatalogue } from '../../scripts/build/catalogue.ts'
import { isFault, KNOWN_PAGE, renderKnown } from '../../scripts/catalogue/known.ts'
import { examinedTypes } from '../../scripts/catalogue/lists.ts'

const catalogue = readCatalogue()

test('docs/known.md is what `npm run known` writes', () => {
  expect(readFileSync(KNOWN_PAGE, 'utf8')).toBe(renderKnown(catalogue))
})

const REACH = {
  aws: 60,
  google: 60,
  azurerm: 60,
  azuread: 15,
  cloudflare: 15,
  datadog: 15,
  digitalocean: 15,
  github: 15,
  gitlab: 15,
  grafana: 15,
  hcloud: 15,
  ionoscloud: 15,
  kubernetes: 15,
  okta: 15,
  postgresql: 15,
  vault: 15,
  // These have no more.
  azapi: 4,
  helm: 1,
  kubectl: 2,
}

test.each(Object.entries(REACH))('in %s, at least %i types are examined', (provider, least) => {
  const own = examinedTypes(provider).filter((type) => type.startsWith(`${provider}_`))
  expect(new Set(own).size).toBeGreaterThanOrEqual(least)
  expect(catalogue.has(provider)).toBe(true)
})

test('at least 100 faults are known', () => {
  expect([...catalogue.values()].flat().filter(isFault).length).toBeGreaterThanOrEqual(100)
})
