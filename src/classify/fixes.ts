import { flatMap } from '../values/flat.ts'
import { isEmpty } from '../values/json.ts'
import { isQuotable } from './explain/difference.ts'
import { wayOut } from './explain/entries.ts'
import { before, code, listed, paragraph, pathOf, say } from './explain/sentence.ts'
import type { Message, ResourceResult, ValueFix } from './model.ts'
import type { ClassifiedDiff } from './significance.ts'

const RESPELLING_KINDS = new Set(['spelling', 'synonyms', 'rewrite', 'reference', 'set', 'resolved'])

function remedyFor({ attribute, reason: { entry, rule }, significance }: ClassifiedDiff): ValueFix[] {
  if (significance !== 'noise' || !entry || isEmpty(attribute.before)) return []
  if (entry.kind === 'default') return [{ kind: 'default', attribute }]
  return RESPELLING_KINDS.has(entry.kind) && rule !== 'repeat' ? [{ kind: 'respell', attribute }] : []
}

function describeRemedy({ kind, attribute }: ValueFix): Message {
  if (kind === 'default') return say`set ${pathOf(attribute)} to ${before(attribute)}`
  return isQuotable(attribute)
    ? say`write ${pathOf(attribute)} as ${before(attribute)}`
    : say`write ${pathOf(attribute)} as the state holds it`
}

/** The catalogue's advice where it has any, and otherwise what follows from the values. */
export function fixFor(excused: ClassifiedDiff[]): Pick<ResourceResult, 'fix' | 'fixes'> {
  if (excused.length === 0) return { fixes: [] }
  const fixes = flatMap(excused, remedyFor)
  const entries = excused.map(({ reason }) => reason.entry)
  const byValue = fixes.length > 0 && !entries.some((entry) => entry?.advice)
  const isDeferred = excused.some(({ reason }) => reason.rule === 'comes-back' || reason.rule === 'unknown')
  const fix = paragraph(
    byValue && say`${listed(fixes, describeRemedy, 2, 'value')}.`,
    ...wayOut(entries),
    isDeferred &&
      say`Apply what it waits for first, or give it values that are known at plan time: a ${code('depends_on')} on a module defers every data source in it.`,
  )
  return { fixes, fix: fix.length > 0 ? fix : undefined }
}
