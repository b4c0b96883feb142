import type { Json } from '../../values/json.ts'
import { formatPath } from '../../values/path.ts'
import { placeholderFor } from '../../values/placeholder.ts'
import { factsOf, readsAmong } from './provenance.ts'
import { entriesOf, isMap, itemsOf, type Unevaluated, type Value } from './value.ts'

/** The one unknown attribute that a gap waits for, if nothing else may feed it. */
function referenceOf({ provenance }: Unevaluated): string | undefined {
  const facts = factsOf(provenance, { throughSettled: false })
  const [only, other] = readsAmong(facts, 'assumed')
  if (!only || other || facts.some(({ kind }) => kind === 'hidden')) return undefined
  return `${only.address}.${formatPath(only.path)}`
}

/** A value as far as it is known, with a placeholder for each gap. It is for reading, and proves no equality. */
export function partialOf(value: Value): Json {
  if (value.kind === 'scalar') return value.value
  if (value.kind === 'unevaluated') return value.partial?.() ?? placeholderFor(referenceOf(value))
  if (!isMap(value)) return itemsOf(value).map(partialOf)
  return Object.fromEntries(entriesOf(value).map(([key, member]) => [key, partialOf(member)]))
}
