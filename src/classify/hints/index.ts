import type { TypeFacts } from '../../catalogue/catalogue.ts'
import type { Entry } from '../../catalogue/entry.ts'
import { AttributeRules } from '../../diff/attribute-rules.ts'
import { compare } from '../../diff/compare.ts'
import { isReal } from '../../diff/value-change.ts'
import { groupBy } from '../../values/collections.ts'
import { stableText } from '../../values/json.ts'
import { lastMemoised, weaklyMemoised } from '../../values/memoised.ts'
import type { AttributeResult, ResourceResult } from '../model.ts'
import type { DraftEntry } from './model.ts'
import { resemblancesOf } from './resemblance.ts'

/** Past this, the entries are no longer something to read in a comment and paste. */
const MOST_ENTRIES = 4
const LONGEST_ENTRIES = 700

/** The differences that make a change real; undefined if something else does. */
function decidingOf({ reason, attributes }: ResourceResult): readonly AttributeResult[] | undefined {
  if (reason.kind === 'update') return reason.changes
  if (reason.kind === 'unseen-update') return attributes
  if (reason.kind !== 'replace' || reason.replaceReason || reason.unseen.length > 0) return undefined
  return reason.forcing.filter(({ significance }) => significance === 'real')
}

/** Entries that differ only in their paths become one. */
function merged(entries: readonly DraftEntry[]): DraftEntry[] {
  const groups = groupBy(entries, (entry) => stableText({ ...entry, paths: null }))
  return [...groups.values()].map((same) => {
    const paths = new Set(same.flatMap((entry) => ('paths' in entry ? entry.paths : [])))
    return { ...same[0], paths: [...paths] } as DraftEntry
  })
}

/** Many resources of a type get the same entries, which are given as JSON. */
const factsWith = weaklyMemoised((facts: TypeFacts) =>
  lastMemoised((entries: string) => facts.with(JSON.parse(entries))),
)

/** Compares the attributes again, with the entries in the catalogue. */
function makeNoise(drafts: readonly DraftEntry[], deciding: readonly AttributeResult[]): boolean {
  const { root } = deciding[0] as AttributeResult
  const { subject } = root.rules
  const entries = drafts.map((draft) => ({ ...draft, id: 'draft', types: [subject.type] }) as Entry)
  const rules = AttributeRules.of({ ...subject, facts: factsWith(subject.facts)(JSON.stringify(entries)) })
  const names = new Set(deciding.map(({ path }) => path[0]))
  return compare({ ...root, rules }).every((left) => !isReal(left) || !names.has(left.path[0]))
}

function readyEntries(drafts: readonly DraftEntry[], deciding: readonly AttributeResult[]): DraftEntry[] {
  const entries = merged(drafts)
  const text = JSON.stringify(entries)
  // A `*` in a key would be taken as a wildcard.
  const isExact = entries.every((entry) => !('paths' in entry) || !entry.paths.join().includes('*'))
  const isShort = entries.length > 0 && entries.length <= MOST_ENTRIES && text.length <= LONGEST_ENTRIES
  return isExact && isShort && makeNoise(entries, deciding) ? entries : []
}

/** Says of a real update or replacement what it has in common with noise, unless it makes something worse. */
export function withHints(result: ResourceResult): ResourceResult {
  const { verdict, reason, inBaseline } = result
  const deciding = verdict === 'real' && !result.risks?.length ? decidingOf(result) : undefined
  if (!deciding?.length) return result
  // The history, or a known fault, has more to say.
  const open = deciding.filter(({ cameBack, significance }) => !cameBack && significance !== 'fault')
  const found = resemblancesOf(open)
  const isWhole = open.length === deciding.length && !found.includes(undefined)
  // What the base branch does not plan is this pull request's doing.
  const mayBeWeak = isWhole && inBaseline !== false
  const each = open.flatMap((attribute, at) => {
    const resemblance = found[at]
    return resemblance && (mayBeWeak || !resemblance.isWeak) ? [{ attribute, looksLike: resemblance.looksLike }] : []
  })
  if (each.length === 0) return result
  const names = new Set(deciding.map(({ path }) => path[0]))
  const basis = result.attributes.filter(({ path }) => names.has(path[0]))
  if (each.length < deciding.length) return { ...result, hints: { each, basis, isWhole: false, entries: [] } }
  const drafts = [...new Set(found)].flatMap((resemblance) => resemblance?.entries ?? [])
  // An entry for computed values holds only in an update that shows nothing else.
  const isUsable = reason.kind === 'unseen-update' || drafts.every(({ kind }) => kind !== 'recomputed')
  return { ...result, hints: { each, basis, isWhole, entries: isUsable ? readyEntries(drafts, deciding) : [] } }
}
