import type { HistoryDoubt, NeverAppliesCause } from '../../classify/history/model.ts'
import type { WarningReason } from '../../classify/reasons.ts'
import type { LikenessWay } from '../../history/alike.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { after, before, canQuote, code, listed, listOf, paragraph, pathOf } from './words.ts'

export const WAYS: Record<LikenessWay, string> = {
  case: 'letter case',
  'white-space': 'white space',
  order: 'order',
  trailing: 'a trailing `/` or `.`',
  notation: 'notation',
  document: "a document's form",
  empty: 'the kind of empty value',
}

const DOUBTS: Record<HistoryDoubt, string> = {
  'changed-dependency':
    'This plan also changes something that it depends on, so what came back after earlier applies may now take effect.',
  'provider-version':
    'It came back after an earlier apply, but the version of the provider is not known to be the same now.',
}

const CAUSES: Record<NeverAppliesCause, string> = {
  rewritten:
    'The apply set the value, and then the object was written again, so something else puts the old value back. Stop that, or add the attribute to `ignore_changes`.',
  reverted:
    "The apply left the configured value in the state, and the next refresh found the old one. Either something puts it back, or it never takes effect and the provider does not check. The service's audit log tells which.",
  'not-taken':
    'The provider reports success and then reads the old value, so the setting does not take effect, unless the service keeps it under another name. Check what is live, and try a newer provider.',
  'not-cleared':
    'The configuration does not have this value, but the service keeps or supplies it. If it is wanted, configure it. If not, clear it in the service.',
}

function afterApplies(attributes: readonly MaskedAttribute[]): string {
  const applies = attributes.reduce((least, { cameBack }) => Math.min(least, cameBack?.applies ?? 1), Infinity)
  return `came back after the last ${applies > 1 ? `${applies} applies` : 'apply'}`
}

const placesOf = (attributes: readonly MaskedAttribute[]): string =>
  listed([...new Set(attributes.map(listOf))], String, 3, 'attribute')

/** A clause on a difference that the history makes noise. */
export function describeCameBack(attribute: MaskedAttribute): string {
  const { unknown, isMember, isMasked, cameBack } = attribute
  if (unknown)
    return `the provider computes ${pathOf(attribute)} again, and it keeps its value apart from any timestamp`
  if (isMasked) return `the old and new ${pathOf(attribute)} are alike`
  const ways = (cameBack?.ways ?? []).filter((way) => way !== 'order' || !isMember).map((way) => WAYS[way])
  const sides = canQuote(attribute) ? `${before(attribute)} and ${after(attribute)} in` : 'the old and new'
  return `${sides} ${pathOf(attribute)} differ only in ${listed(ways, String, ways.length, '')}`
}

/** What earlier applies showed of a change. */
export function describeHistory({ attributes, verdict, recurs, historyDoubt }: MaskedResult): string {
  const seen = attributes.filter(({ cameBack }) => cameBack)
  const isWhole = recurs || attributes.every(({ cameBack, unknown }) => cameBack || (unknown && verdict !== 'real'))
  const needsOneMore = recurs && seen.every(({ cameBack, unknown }) => unknown || cameBack?.ways)
  const isLoop = verdict === 'spurious-replacement' && seen.some(({ forcesReplacement }) => forcesReplacement)
  return paragraph(
    seen.length > 0 &&
      `${isWhole ? 'It' : placesOf(seen)} ${afterApplies(seen)}${isLoop && !historyDoubt ? ', so the new object will differ in the same way' : ''}.`,
    needsOneMore && 'If it comes back after one more apply, it will count as noise.',
    historyDoubt && DOUBTS[historyDoubt],
  )
}

export function explainNeverApplies({
  attributes,
  cause,
  rivals,
}: Extract<WarningReason<Masked, MaskedAttribute>, { code: 'never-applies' }>): string {
  return paragraph(
    `${placesOf(attributes)} ${afterApplies(attributes)}, so applying has no lasting effect there.`,
    rivals.length > 0
      ? `It is also managed by ${listed(rivals, code, 2, 'resource')}, and the two undo each other. Manage it in one place.`
      : CAUSES[cause],
  )
}
