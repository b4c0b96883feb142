import type { Json } from '../values/json.ts'
import { fromDocument, LONGEST_MARKUP, refuse } from './document.ts'
import { type Equivalence, listOf, objectOf, sortedSet, stringsOf } from './equivalence.ts'
import { readHcl } from './hcl.ts'
import { readJson } from './json.ts'

function readRule(written: Json): Json {
  const rule = objectOf(written)
  return { ...rule, capabilities: sortedSet(stringsOf(rule.capabilities)) }
}

export const vaultPolicy: Equivalence = {
  id: 'vault-policy',
  means: 'policies that grant the same',
  source: 'https://developer.hashicorp.com/vault/docs/concepts/policies',
  canonical: fromDocument((text) => {
    const { path } = objectOf(text.trimStart().startsWith('{') ? readJson(text) : readHcl(text), ['path'])
    const rules = listOf(path).flatMap((paths) => Object.entries(objectOf(paths)))
    const byPath = Object.fromEntries(rules.map(([name, rule]) => [name, readRule(rule)]))
    // Vault merges the rules of a repeated path, in ways that depend on their order.
    return Object.keys(byPath).length === rules.length ? { path: byPath } : refuse('a repeated path')
  }, LONGEST_MARKUP),
}
