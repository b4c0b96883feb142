import { flatMap } from '../values/flat.ts'
import { groupBy } from '../values/group.ts'
import { childOf, isObject, isScalar, type Json, stableText } from '../values/json.ts'
import { isZero } from '../values/leaves.ts'
import { hasMark, type Mask } from '../values/mask.ts'
import { aliasesIn, withAliasesMoved } from './aliases.ts'
import { firstDocumentOf } from './documents.ts'
import { defaultOf, inertOf } from './excuses.ts'
import type { Reading } from './reading.ts'
import { canonicalForm } from './spelling.ts'

/**
 * Text that is the same for values that most likely mean the same. It ignores order, zeros and defaults, so it
 * finds a value's counterpart, and never decides that a planned change is noise.
 * `skip` marks the keys to leave out, and has no list indexes.
 */
export function fingerprint(value: Json | undefined, reading: Reading, skip?: Mask): string {
  if (value === undefined || value === null || skip === true) return ''
  if (isScalar(value)) {
    const document = firstDocumentOf(value, reading)
    return document ? fingerprint(document.canonical, reading.inside()) : stableText(canonicalForm(value, reading))
  }
  if (!isObject(value)) {
    const members = value.map((member) => fingerprint(member, reading, skip)).filter((text) => text !== '{}')
    return members.length > 0 ? `[${members.sort().join()}]` : ''
  }
  const object = withAliasesMoved(value, aliasesIn(value, reading))
  const parent = { path: [], before: object, after: object }
  const fields: string[] = []
  for (const key in object) {
    const child = object[key]
    if (isZero(child)) continue
    const field = reading.child(key, parent)
    const isSilent = field.first('discarded') || (isScalar(child) && (defaultOf(child, field) ?? inertOf(child, field)))
    const text = isSilent ? '' : fingerprint(child, field, childOf(skip, key))
    if (text !== '' && text !== '{}') fields.push(`${stableText(key)}:${text}`)
  }
  return `{${fields.sort().join()}}`
}

/** All that any of the masks marks, without list indexes. */
export function unionOf(masks: Mask[]): Mask {
  const flat = flatMap(masks, (mask) => (Array.isArray(mask) ? mask : [mask]))
  if (flat.includes(true)) return true
  const fields = flatMap(flat.filter(isObject), (mask) => Object.keys(mask).map((key) => ({ key, mask: mask[key] })))
  const byKey = groupBy(
    fields.filter(({ mask }) => hasMark(mask)),
    ({ key }) => key,
  )
  return Object.fromEntries([...byKey].map(([key, same]) => [key, unionOf(same.map(({ mask }) => mask)) ?? null]))
}
