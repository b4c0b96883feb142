import { isTimestamp } from '../../history/differences.ts'
import { type ChangeEvidence, evidenceFor } from '../../history/evidence.ts'
import type { Recall } from '../../history/recall.ts'
import { isEmpty, leavesOf } from '../../values/json.ts'
import { hasMark, maskAt } from '../../values/path.ts'
import type { AttributeResult, ResourceResult } from '../model.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { writeOnlyArgument } from '../write-only.ts'
import { APPLIES_FOR_NOISE, CAME_BACK, isRespelled, withHistory } from './attributes.ts'

const NAMES_FILE =
  /(?:^|_)(?:file|filename|filepath|dir|directory|folder|source|chart|context|command|script)s?(?:_path)?$/
const READS_AS_FILE = /^\.{1,2}[/\\]|^(?:\/|[A-Za-z]:\\)\S*\.\w{1,5}$/

/** Whether what the provider is given can change while the plan looks the same: a secret, or a local file's content. */
function hasUnseenInput({ resource: { change }, declaration }: ResourceDiff): boolean {
  return leavesOf(change.after).some(({ path, value }) => {
    if (isEmpty(value) || declaration?.isSet(path.slice(0, 1)) === false) return false
    const name = String(path.findLast((step) => typeof step === 'string'))
    const isFile = typeof value === 'string' && (NAMES_FILE.test(name) || READS_AS_FILE.test(value))
    return isFile || hasMark(path.reduce(maskAt, change.after_sensitive))
  })
}

/** Whether the change does something that no difference shows, and so no history can. */
function doesMore(resourceDiff: ResourceDiff, { context }: Recall): boolean {
  const { address } = resourceDiff.resource
  return (
    context.plan.invocations.some(({ triggeredBy }) => triggeredBy === address) ||
    writeOnlyArgument(resourceDiff) !== undefined
  )
}

/** An update of computed values alone, which were the same after each apply. */
function withComputed(result: ResourceResult, applies: number): ResourceResult {
  const cameBack = { applies, isProven: true }
  const { attributes, downstream } = result
  if (applies < APPLIES_FOR_NOISE)
    return { ...result, recurs: true, attributes: attributes.map((one) => ({ ...one, cameBack })) }
  const noise = attributes.map(
    (one): AttributeResult => ({ ...one, cameBack, significance: 'noise', verdict: 'noise', rule: CAME_BACK }),
  )
  // A timestamp does move, so what reads one really changes.
  const forReaders = noise.map((one): AttributeResult => {
    const moves = leavesOf(one.before).some(({ path, value }) => isTimestamp([...one.path, ...path], value))
    return moves ? { ...one, significance: 'real' } : one
  })
  return {
    ...result,
    verdict: 'noise',
    reason: { kind: 'noise', noise },
    attributes: noise,
    downstream: downstream && { ...downstream, attributes: forReaders, computed: 'noise' },
  }
}

function isAllProven({ reason }: ResourceResult): boolean {
  if (reason.kind === 'replace' && (reason.replaceReason || reason.unseen.length > 0)) return false
  const shown =
    reason.kind === 'replace' ? [...reason.forcing, ...reason.others] : reason.kind === 'update' ? reason.changes : []
  const real = shown.filter(({ significance }) => significance !== 'noise')
  return real.length > 0 && real.every(({ cameBack }) => cameBack?.isProven)
}

function withRecurrence(
  result: ResourceResult,
  resourceDiff: ResourceDiff,
  { computed, isOfOtherVersion }: ChangeEvidence,
  recall: Recall,
): ResourceResult {
  if (isOfOtherVersion && result.verdict === 'real') return { ...result, historyDoubt: 'provider-version' }
  if (!computed && !result.attributes.some(({ cameBack }) => cameBack)) return result
  if (recall.newChangesUpstream(result.resource).length > 0) {
    const confidence = result.verdict === 'spurious-replacement' ? 'likely' : result.confidence
    return { ...result, confidence, historyDoubt: 'changed-dependency' }
  }
  if (result.verdict !== 'real' || doesMore(resourceDiff, recall)) return result
  if (!computed) return isAllProven(result) ? { ...result, recurs: true } : result
  const isOnlyComputed = result.reason.kind === 'unseen-update' && result.attributes.every(({ unknown }) => unknown)
  return isOnlyComputed && !hasUnseenInput(resourceDiff) ? withComputed(result, computed.count) : result
}

/** Classifies an update or a replacement by `classifyChange`, in the light of what earlier applies showed. */
export function classifyWithHistory(
  resourceDiff: ResourceDiff,
  attributes: readonly AttributeResult[],
  recall: Recall | undefined,
  classifyChange: (attributes: readonly AttributeResult[]) => ResourceResult,
): ResourceResult {
  const evidence = recall && evidenceFor(resourceDiff.resource, recall)
  if (!recall || !evidence) return classifyChange(attributes)
  const result = classifyChange(withHistory(resourceDiff, attributes, evidence, recall))
  const mendable = result.attributes.filter(
    (one) => one.rule === CAME_BACK && one.significance === 'noise' && !isEmpty(one.before) && isRespelled(one),
  )
  const fixes = [...result.fixes, ...mendable.map((attribute) => ({ kind: 'respell' as const, attribute }))]
  return withRecurrence({ ...result, fixes }, resourceDiff, evidence, recall)
}
