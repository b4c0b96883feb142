import { groupBy } from '../values/collections.ts'
import { childOf, isObject, isScalar, isZero, type Json, stableText } from '../values/json.ts'
import { hasMark, type Mask } from '../values/path.ts'
import { aliasesIn, withAliasesMoved } from './aliases.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { firstDocumentOf } from './documents.ts'
import { defaultOf, inertOf } from './rule-match.ts'
import { canonicalForm } from './spelling.ts'

/**
 * Text that is the same for values that most likely mean the same. It ignores order, zeros and defaults, so it
 * finds a value's counterpart, and never decides that a planned change is noise.
 * `skip` marks the keys to leave out, and has no list indexes.
 */
export function fingerprint(value: Json | undefined, rules: AttributeRules, skip?: Mask): string {
  if (value === undefined || value === null || skip === true) return ''
  if (isScalar(value)) {
    const document = firstDocumentOf(value, rules)
    return document ? fingerprint(document.canonical, rules.inside()) : stableText(canonicalForm(value, rules))
  }
  if (!isObject(value)) {
    const members = value.map((member) => fingerprint(member, rules, skip)).filter((text) => text !== '{}')
    return members.length > 0 ? `[${members.sort().join()}]` : ''
  }
  const object = withAliasesMoved(value, aliasesIn(value, rules))
  const parent = { path: [], before: object, after: object }
  const fields: string[] = []
  for (const key in object) {
    const child = object[key]
    if (isZero(child)) continue
    const field = rules.child(key, parent)
    const isSilent = field.first('discarded') || (isScalar(child) && (defaultOf(child, field) ?? inertOf(child, field)))
    const text = isSilent ? '' : fingerprint(child, field, childOf(skip, key))
    if (text !== '' && text !== '{}') fields.push(`${stableText(key)}:${text}`)
  }
  return `{${fields.sort().join()}}`
}

/** All that any of the masks marks, without list indexes. */
export function unionOf(masks: Mask[]): Mask {
  const flat = masks.flatMap((mask) => (Array.isArray(mask) ? mask : [mask]))
  if (flat.includes(true)) return true
  const fields = flat.filter(isObject).flatMap((mask) => Object.keys(mask).map((key) => ({ key, mask: mask[key] })))
  const byKey = groupBy(
    fields.filter(({ mask }) => hasMark(mask)),
    ({ key }) => key,
  )
  return Object.fromEntries([...byKey].map(([key, same]) => [key, unionOf(same.map(({ mask }) => mask)) ?? null]))
}
