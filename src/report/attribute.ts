import type { Attribute } from '../classify/model.ts'
import type { Redactor } from '../secrets/redactor.ts'
import type { Json } from '../values/json.ts'
import { formatPath } from '../values/path.ts'
import { BLOT, HIDDEN, SENSITIVE } from './masks.ts'
import type { ReportedAttribute } from './schema.ts'

function shownValues(attribute: Attribute, redactor: Redactor, isSecret: boolean): [Json, Json] {
  const { path, secretFrom, unknown } = attribute
  const [before, after] = [attribute.before ?? null, attribute.after ?? null]
  const masked = (mask: string): [Json, Json] => [before === null ? null : mask, after === null ? null : mask]
  // Where the path is cut short, that one key is absent says nothing of the value that is named.
  if (secretFrom !== undefined && secretFrom < path.length) return [SENSITIVE, unknown ? null : SENSITIVE]
  if (secretFrom !== undefined || isSecret) return masked(SENSITIVE)
  if (redactor.hidesValues) return masked(HIDDEN)
  const shown: [Json, Json] = [redactor.value(before, path), redactor.value(after, path)]
  // What takes a secret's place is one too, and so is another spelling of it.
  const spreads = (side: Json, at: number): boolean =>
    shown[at] === SENSITIVE && (attribute.verdict === 'noise' || redactor.isTelling(side, path))
  return [before, after].some(spreads) ? masked(SENSITIVE) : shown
}

export function reportAttribute(attribute: Attribute, redactor: Redactor, isSecret: boolean): ReportedAttribute {
  const { path, secretFrom, verdict, rule } = attribute
  const steps = path
    .slice(0, secretFrom)
    .map((step, at) => (at > 0 && typeof step === 'string' ? redactor.key(step) : step))
  const [before, after] = shownValues(attribute, redactor, isSecret)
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
