import type { ReplacementReason, ReplaceReason } from '../../classify/reasons.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { describeAll, describeCauses, describeValueFixes } from './attributes.ts'
import { code, type Explanation, entriesOf, listed, paragraph, pathText, saidBy, UNDOES_DRIFT } from './words.ts'

type MaskedReplacement = ReplacementReason<Masked, MaskedAttribute>

function describeReplaceReason(reason: ReplaceReason<Masked>): string {
  switch (reason.kind) {
    case 'tainted':
      return 'It is tainted, so it is replaced whatever else changes.'
    case 'requested':
      return 'Its replacement was asked for with `-replace`.'
    case 'unknown-trigger':
      return '`replace_triggered_by` fires, and only the source would show what triggered it.'
    case 'triggered':
      return `\`replace_triggered_by\` fires ${reason.significance === 'real' ? '' : 'only '}because of ${describeCauses(reason.causes)}.`
    case 'other':
      return `The plan gives ${code(reason.actionReason)} as the reason for replacing it.`
  }
}

function describeForcing({ forcing, unseen, isGuessed, isSpurious }: MaskedReplacement): string | undefined {
  if (unseen.length > 0)
    return `${listed(unseen, code, 2, 'attribute')} forces replacement, though the plan shows no difference in it. Its type may have changed.`
  const telling = forcing.filter(({ significance }) => significance !== 'noise')
  const deciding = isSpurious && telling.length === 0 ? forcing : telling
  if (deciding.length === 0) return undefined
  const clauses = describeAll(deciding, 2, 'difference')
  const rest = deciding.length < forcing.length ? '; the rest is noise' : ''
  if (isGuessed) return `The plan does not say which attribute forces the replacement. ${paragraph(clauses)}${rest}.`
  if (!isSpurious)
    return `${clauses}${deciding.length > 1 || deciding.some(({ origin }) => origin) ? '. That' : ', which'} forces replacement.`
  const names = [...new Set(forcing.map(({ path }) => pathText(path.slice(0, 1))))]
  const joint = deciding.some(({ significance }) => significance === 'fault') ? ':' : ', but'
  const subject = listed(names, code, 2, 'attribute')
  const predicate = clauses.startsWith(`${subject} `) ? `it${clauses.slice(subject.length)}` : clauses
  return `${subject} ${names.length > 1 ? 'force' : 'forces'} replacement${joint} ${predicate}${rest}.`
}

export function explainReplacement(reason: MaskedReplacement, result: MaskedResult): Explanation {
  const { isSpurious, replaceReason, forcing, others, isVersionInDoubt, undoesDrift } = reason
  const spurious = isSpurious ? forcing : []
  const faults = spurious.filter(({ significance, entry }) => significance === 'fault' && entry)
  const doubts = isVersionInDoubt
    ? 'Neither the live value nor the version of the provider was'
    : 'The live value was not'
  return {
    explanation: paragraph(
      replaceReason && describeReplaceReason(replaceReason),
      describeForcing(reason) ?? (!replaceReason && 'The plan replaces it, and shows no reason.'),
      faults.length > 0 && `This matches a known bug in which the provider misreads the value. ${doubts} checked.`,
      ...saidBy(entriesOf(faults.length > 0 ? faults : spurious), 'note'),
      undoesDrift && UNDOES_DRIFT,
      others.length > 0 && `Also, ${describeAll(others, 2, 'change')}.`,
    ),
    fix: describeValueFixes(spurious, result),
  }
}
