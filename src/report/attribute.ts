import type { AttributeResult } from '../classify/model.ts'
import type { Disclosure } from '../secrets/disclosure.ts'
import { saysNothing } from '../secrets/harmless.ts'
import type { Redactor } from '../secrets/redactor.ts'
import type { Json } from '../values/json.ts'
import { formatPath } from '../values/path.ts'
import { BLOT, HIDDEN, NOT_SHOWN, SENSITIVE } from './masks.ts'
import type { ReportedAttribute } from './schema.ts'

/**
 * Another spelling of a secret is one too, and so is what a secret replaces: nothing marks a variable's old value.
 * What replaces a copy is no secret for that.
 */
function masksBothSides(
  { path, before, after, verdict }: AttributeResult,
  shown: [Json, Json],
  redactor: Redactor,
): boolean {
  if (verdict === 'noise') return shown.includes(SENSITIVE)
  if (shown[0] === SENSITIVE && redactor.isSecretInItself(before ?? null, path)) return true
  return shown[1] === SENSITIVE && redactor.isTelling(after ?? null, path) && !saysNothing(String(before))
}

function shownValues(
  attribute: AttributeResult,
  redactor: Redactor,
  disclosure: Disclosure,
  isSecret: boolean,
): [Json, Json] {
  const { path, secretFrom, unknown } = attribute
  const [before, after] = [attribute.before ?? null, attribute.after ?? null]
  const masked = (mask: string): [Json, Json] => [before === null ? null : mask, after === null ? null : mask]
  // Where the path is cut short, that one key is absent says nothing of the value that is named.
  if (secretFrom !== undefined && secretFrom < path.length) return [SENSITIVE, unknown ? null : SENSITIVE]
  if (secretFrom !== undefined || isSecret) return masked(SENSITIVE)
  if (redactor.hidesValues) return masked(HIDDEN)
  // What is withheld goes first, so that a secret in the folded part of a document does not mask the rest.
  const show = (side: 'before' | 'after'): Json => {
    const disclosed = disclosure.value(attribute, side)
    if (disclosed !== NOT_SHOWN) return redactor.value(disclosed, path)
    return redactor.value(attribute[side] ?? null, path) === SENSITIVE ? SENSITIVE : NOT_SHOWN
  }
  const shown: [Json, Json] = [show('before'), show('after')]
  return masksBothSides(attribute, shown, redactor) ? masked(SENSITIVE) : shown
}

export function reportAttribute(
  attribute: AttributeResult,
  redactor: Redactor,
  disclosure: Disclosure,
  isSecret: boolean,
): ReportedAttribute {
  const { path, secretFrom, verdict, rule } = attribute
  const shownKey = (key: string): string => {
    const masked = redactor.key(key)
    return masked === key ? disclosure.key(key) : masked
  }
  const steps = path
    .slice(0, secretFrom)
    .map((step, at) => (at > 0 && typeof step === 'string' ? shownKey(step) : step))
  const [before, after] = shownValues(attribute, redactor, disclosure, isSecret)
  const reported: ReportedAttribute = { path: formatPath(steps) || BLOT, before, after, verdict, rule: rule.id }
  if (rule.entry) reported.entry = rule.entry
  if (rule.source) reported.source = rule.source
  if (attribute.forcesReplacement) reported.forcesReplacement = true
  if (attribute.unknown) reported.unknown = true
  const isMasked = before !== (attribute.before ?? null) || after !== (attribute.after ?? null)
  if (secretFrom !== undefined || isMasked) reported.sensitive = true
  return reported
}

/** Differences within one secret read alike, and their number would tell of its structure. */
export function withoutRepeats(attributes: ReportedAttribute[]): ReportedAttribute[] {
  const seen = new Set<string>()
  return attributes.filter((attribute) => {
    if (!attribute.sensitive) return true
    const key = JSON.stringify(attribute)
    return !seen.has(key) && seen.add(key)
  })
}
