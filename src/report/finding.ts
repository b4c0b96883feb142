import type { Judgement } from '../classify/model.ts'
import { withoutRepeats } from './attribute.ts'
import type { Edit, Finding } from './schema.ts'
import { type Voice, writeSentence } from './sentence.ts'
import { urgencyOf } from './verdicts.ts'

const FLAGS = ['holdsData', 'guardsAccess', 'tagsOnly', 'inBaseline', 'unjudged'] as const

/** An edit quotes the source, and cannot be masked and still apply. One finding's edits work only together. */
function publishableEdits(edits: Edit[], { remedies }: Judgement, { redactor, attribute }: Voice): Edit[] {
  const isSafe =
    remedies.every((remedy) => !('attribute' in remedy) || !attribute(remedy.attribute).sensitive) &&
    edits.every(({ oldLines, newLines }) => [oldLines, newLines].every((lines) => redactor.isClean(lines.join('\n'))))
  return isSafe ? edits : []
}

export function reportFinding(judgement: Judgement, edits: Edit[], voice: Voice): Finding {
  const { resource, action, verdict, confidence, remedies, causedBy, links } = judgement
  const { redactor } = voice
  const finding: Finding = {
    address: redactor.address(resource.address),
    action,
    verdict,
    confidence,
    explanation: writeSentence(judgement.explanation, voice),
    attributes: withoutRepeats(judgement.attributes.map(voice.attribute)),
  }
  const moves = remedies.filter((remedy) => remedy.kind === 'move')
  const safeEdits = edits.length > 0 ? publishableEdits(edits, judgement, voice) : edits
  if (resource.deposed) finding.deposed = resource.deposed
  if (judgement.fix) finding.fix = writeSentence(judgement.fix, voice)
  if (moves.length > 0)
    finding.moved = moves.map(({ from, to }) => ({ from: redactor.address(from), to: redactor.address(to) }))
  if (safeEdits.length > 0) finding.edits = safeEdits
  if (judgement.location) finding.location = judgement.location
  if (causedBy.length > 0) finding.causedBy = causedBy.map((address) => redactor.address(address))
  if (links.length > 0) finding.links = links
  if (judgement.createsFirst !== undefined) finding.createsFirst = judgement.createsFirst
  for (const flag of FLAGS) if (judgement[flag]) finding[flag] = true
  return finding
}

const compare = (left = '', right = ''): number => (left < right ? -1 : Number(left > right))

/** The order of a plan's resources changes nothing here. */
export function byUrgency(left: Finding, right: Finding): number {
  return (
    urgencyOf(left) - urgencyOf(right) || compare(left.address, right.address) || compare(left.deposed, right.deposed)
  )
}
