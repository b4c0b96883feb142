import type { MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedReason, MaskedResult } from '../../secrets/redact.ts'
import { counted } from '../../values/words.ts'
import { describeAll, describeValueFixes } from './attributes.ts'
import { explainDrift } from './drift.ts'
import { adviseOnHints, describeHints } from './hints.ts'
import { describeHistory } from './history.ts'
import { explainCreateOrDelete, explainRename } from './objects.ts'
import { explainReplacement } from './replacement.ts'
import {
  code,
  type Explanation,
  entriesOf,
  listed,
  paragraph,
  pathText,
  saidBy,
  UNDOES_DRIFT,
  wayOut,
} from './words.ts'

function explainNoise(noise: readonly MaskedAttribute[], result: MaskedResult): Explanation {
  const telling = noise.filter(({ rule }) => rule !== 'empty')
  const entries = entriesOf(noise)
  return {
    explanation: paragraph(
      `${describeAll(telling.length > 0 ? telling : noise, 2, 'difference')}.`,
      ...saidBy(entries, 'note'),
      ...saidBy(entries, 'effect'),
    ),
    fix: describeValueFixes(noise, result),
  }
}

const describeChanges = (changes: readonly MaskedAttribute[]): string => `${describeAll(changes, 3, 'change')}.`

function explainUpdate(
  { changes, noise, undoesDrift }: Extract<MaskedReason, { kind: 'update' }>,
  result: MaskedResult,
): Explanation {
  const faults = changes.filter(({ significance }) => significance === 'fault')
  return {
    explanation: paragraph(
      describeChanges(changes),
      undoesDrift && UNDOES_DRIFT,
      faults.length > 0 && 'A known provider bug causes such a change, but so would an edit, so it counts as real.',
      ...saidBy(entriesOf(faults), 'note'),
      noise.length > 0 && `${counted(noise.length, 'other difference is', 'other differences are')} noise.`,
    ),
    fix: describeValueFixes([...faults, ...noise], result),
  }
}

function explainReason(result: MaskedResult): Explanation {
  const { reason } = result
  switch (reason.kind) {
    case 'noise':
      return explainNoise(reason.noise, result)
    case 'update':
      return explainUpdate(reason, result)
    case 'unseen-update':
      return {
        explanation: paragraph(
          'The plan updates it, but shows no difference in what is configured. A type, or a value that the plan leaves out, may have changed.',
          reason.entries.length > 0 && 'A known provider bug also causes such updates.',
          ...saidBy(reason.entries, 'note'),
        ),
        fix: paragraph(...wayOut(reason.entries)),
      }
    case 'write-only':
      return {
        explanation: `The differences in the plan are noise, but ${code(reason.argument)} may have changed too. Plans do not show write-only values.`,
      }
    case 'invokes-actions':
      return {
        explanation: `No value changes in meaning, but applying the update runs ${listed(reason.actions, code, 2, 'action')}.`,
      }
    case 'replace':
      return explainReplacement(reason, result)
    case 'rename':
      return explainRename(reason, result)
    case 'drift':
      return explainDrift(reason.groups, result)
    case 'deleted-outside':
      return {
        explanation:
          'It was deleted outside Terraform. A `-refresh-only` plan records that, and does not create it again.',
        fix: 'Run an ordinary plan to create it again.',
      }
    case 'rule-failed':
      return { explanation: 'Plan Triage could not classify this change, so it counts as real. Read it in the plan.' }
    default:
      return explainCreateOrDelete(reason, result)
  }
}

function describeKept({ action, keptBy }: MaskedResult): string | undefined {
  if (!keptBy) return undefined
  const object = action === 'replace' ? 'The old object' : 'The object'
  const setting = keptBy.when?.[0]?.path
  return paragraph(
    `${object} is not deleted${setting ? `, because of its ${code(setting)}` : ''}: it only leaves the state.`,
    keptBy.note,
  )
}

/** Whether the messages of its risks give each change with both values, and the explanation has nothing else. */
export function repeatsRisks({ reason, risks }: MaskedResult, explanation: string): boolean {
  if (reason.kind !== 'update' || risks.length === 0) return false
  const isTold = (change: MaskedAttribute): boolean =>
    risks.some(
      ({ fact, path }) =>
        fact?.kind === 'setting' && fact.change.how === 'changed' && pathText(path) === pathText(change.path),
    )
  return reason.changes.every(isTold) && explanation === paragraph(describeChanges(reason.changes))
}

/** A result's reason in words, and how to be rid of the finding. */
export function explain(result: MaskedResult): Explanation {
  const { explanation, fix } = explainReason(result)
  return {
    explanation: paragraph(
      explanation,
      describeHints(result),
      describeHistory(result),
      describeKept(result),
      result.isAlwaysReal && 'It counts as real because the config file lists it under `always-real`.',
    ),
    fix: paragraph(fix, adviseOnHints(result)) || undefined,
  }
}
