import type { Judgement } from '../classify/model.ts'
import { type Repair, SECRET } from '../remedy/model.ts'
import { withoutRepeats } from './attribute.ts'
import type { Finding } from './schema.ts'
import { type Voice, writeSentence } from './sentence.ts'
import { urgencyOf } from './verdicts.ts'

const FLAGS = ['holdsData', 'kept', 'guardsAccess', 'tagsOnly', 'inBaseline', 'unjudged'] as const

/** An edit quotes the source, and cannot be masked and still apply. One finding's edits work only together. */
function publishable(repair: Repair, { remedies }: Judgement, { redactor, attribute, canQuote }: Voice): Repair {
  const isSafe =
    remedies.every((remedy) => !('attribute' in remedy) || !attribute(remedy.attribute).sensitive) &&
    repair.edits.every(
      ({ file, oldLines, newLines }) =>
        !(redactor.hidesValues && oldLines.length > 0) && canQuote(file, oldLines) && canQuote(file, newLines),
    )
  return isSafe ? repair : { edits: [], obstacle: SECRET }
}

export function reportFinding(judgement: Judgement, repair: Repair | undefined, voice: Voice): Finding {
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
  const { edits = [], obstacle } = repair ? publishable(repair, judgement, voice) : {}
  if (resource.deposed) finding.deposed = resource.deposed
  if (judgement.fix) finding.fix = writeSentence(judgement.fix, voice)
  if (moves.length > 0)
    finding.moved = moves.map(({ from, to }) => ({ from: redactor.address(from), to: redactor.address(to) }))
  if (edits.length > 0) finding.edits = edits
  if (obstacle) finding.noEdit = redactor.text(obstacle)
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
