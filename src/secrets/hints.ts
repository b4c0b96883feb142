import type { Hints } from '../classify/hints/model.ts'
import type { AttributeResult } from '../classify/model.ts'
import { isEqual, parseJsonDocument } from '../values/json.ts'
import type { MaskedAttribute, Masker } from './masker.ts'
import { BLOT, HIDDEN, SENSITIVE } from './masks.ts'

export type MaskedHints = Omit<Hints<MaskedAttribute>, 'basis'>

/** The plan folds the unchanged parts of a document too, and shows which keys go. Such a hint quotes no value. */
function isOnlyFolded(attribute: AttributeResult, { isSecret, before, after }: MaskedAttribute, hints: Hints): boolean {
  return (
    !isSecret &&
    hints.each.find((hint) => hint.attribute === attribute)?.looksLike[0] === 'not-configured' &&
    [attribute.before, attribute.after].every((side) => typeof side === 'string' && parseJsonDocument(side)) &&
    ![SENSITIVE, BLOT, HIDDEN].some((mask) => `${before}${after}`.includes(mask))
  )
}

/**
 * That two secrets are alike tells of them, and one attribute's hint can rest on the others.
 * So there are none if a value or a key that they rest on is masked.
 */
export function maskHints(hints: Hints, masker: Masker): MaskedHints | undefined {
  const wouldTell = (attribute: AttributeResult): boolean => {
    const masked = masker.attribute(attribute)
    if (!isEqual([...masked.path], [...attribute.path])) return true
    return masked.isMasked && attribute.rule !== 'computed' && !isOnlyFolded(attribute, masked, hints)
  }
  if (hints.basis.some(wouldTell)) return undefined
  const quoted = JSON.stringify(hints.entries)
  return {
    isWhole: hints.isWhole,
    each: hints.each.map((hint) => ({ ...hint, attribute: masker.attribute(hint.attribute) })),
    entries: masker.text(quoted) === quoted ? hints.entries : [],
  }
}
