import type { ResourceResult } from '../classify/model.ts'
import { type FixResult, SECRET } from '../fix/model.ts'
import { withoutRepeats } from './attribute.ts'
import type { Finding } from './schema.ts'
import { type Voice, writeSentence } from './sentence.ts'
import { urgencyOf } from './verdicts.ts'

const FLAGS = ['holdsData', 'kept', 'guardsAccess', 'tagsOnly', 'inBaseline', 'unjudged'] as const

/** An edit quotes the source, and cannot be masked and still apply. One finding's edits work only together. */
function publishable(
  repair: FixResult,
  { fixes }: ResourceResult,
  { redactor, attribute, canQuote }: Voice,
): FixResult {
  const isSafe =
    fixes.every((remedy) => !('attribute' in remedy) || !attribute(remedy.attribute).sensitive) &&
    repair.edits.every(
      ({ file, oldLines, newLines }) =>
        !(redactor.hidesValues && oldLines.length > 0) && canQuote(file, oldLines) && canQuote(file, newLines),
    )
  return isSafe ? repair : { edits: [], obstacle: SECRET }
}

export function reportFinding(result: ResourceResult, repair: FixResult | undefined, voice: Voice): Finding {
  const { resource, action, verdict, confidence, fixes, causedBy, links } = result
  const { redactor } = voice
  const finding: Finding = {
    address: redactor.address(resource.address),
    action,
    verdict,
    confidence,
    explanation: writeSentence(result.explanation, voice),
    attributes: withoutRepeats(result.attributes.map(voice.attribute)),
  }
  const moves = fixes.filter((remedy) => remedy.kind === 'move')
  const { edits = [], obstacle } = repair ? publishable(repair, result, voice) : {}
  if (resource.deposed) finding.deposed = resource.deposed
  if (result.fix) finding.fix = writeSentence(result.fix, voice)
  if (moves.length > 0)
    finding.moved = moves.map(({ from, to }) => ({ from: redactor.address(from), to: redactor.address(to) }))
  if (edits.length > 0) finding.edits = edits
  if (obstacle) finding.noEdit = redactor.text(obstacle)
  if (result.location) finding.location = result.location
  if (causedBy.length > 0) finding.causedBy = causedBy.map((address) => redactor.address(address))
  if (links.length > 0) finding.links = links
  if (result.createsFirst !== undefined) finding.createsFirst = result.createsFirst
  for (const flag of FLAGS) if (result[flag]) finding[flag] = true
  return finding
}

const compare = (left = '', right = ''): number => (left < right ? -1 : Number(left > right))

/** The order of a plan's resources changes nothing here. */
export function byUrgency(left: Finding, right: Finding): number {
  return (
    urgencyOf(left) - urgencyOf(right) || compare(left.address, right.address) || compare(left.deposed, right.deposed)
  )
}
