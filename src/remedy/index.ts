import type { Attribute, Judgement, Remedy } from '../classify/model.ts'
import { leavesResourcesOut } from '../evidence/extent.ts'
import type { Stack } from '../evidence/stack.ts'
import { memoised } from '../values/memoised.ts'
import { type Edit, LISTED, MADE, type Outcome, type Repair, SECRET, type Splice, type Subject } from './model.ts'
import { relocate } from './moves/index.ts'
import { toEdits } from './text/edits.ts'
import { reviseValues } from './values/index.ts'
import { createTracer } from './values/world.ts'

type IsSecret = (attribute: Attribute) => boolean

const LONGEST_REPEATED = 2000
const PARTIAL = 'The plan failed or leaves resources out, so it does not show all that an edit would change.'
const UNPROVEN = 'Only you can tell whether the two are one object.'
const UNPARSED = 'The edit would leave a file that does not parse.'

function resolve(judgements: Judgement[], subject: Subject, isSecret: IsSecret): Map<Remedy, Outcome> {
  const tracer = createTracer(subject)
  const wishes = judgements.flatMap(({ resource, remedies }) =>
    remedies.flatMap((remedy) => ('attribute' in remedy && !isSecret(remedy.attribute) ? [{ resource, remedy }] : [])),
  )
  const { outcomes, revised } = reviseValues(wishes, subject, tracer)
  const relocations = judgements.flatMap(({ remedies, confidence }) =>
    remedies.flatMap((remedy) =>
      'from' in remedy ? [{ ...remedy, remedy, isAmbiguous: confidence === 'likely' }] : [],
    ),
  )
  if (relocations.length === 0) return outcomes
  const proven = relocations.filter(({ isUnproven }) => !isUnproven)
  const outcomeOf = relocate(proven, subject, tracer, (origin) => revised.has(origin))
  for (const one of relocations) outcomes.set(one.remedy, one.isUnproven ? UNPROVEN : outcomeOf(one))
  return outcomes
}

function repairOf(outcome: Outcome, editsOf: (splice: Splice) => Edit[]): Repair {
  if (typeof outcome === 'string') return { edits: [], obstacle: outcome }
  const edits = outcome.map(editsOf)
  return edits.some(({ length }) => length === 0)
    ? { edits: [], obstacle: UNPARSED }
    : { edits: [...new Set(edits.flat())] }
}

/** A thousand moves in one place are one edit, which a thousand findings must not each repeat. */
function createLister(): (repair: Repair) => Repair {
  const listed = new Set<Edit>()
  const lengthOf = memoised(({ oldLines, newLines }: Edit) => oldLines.join().length + newLines.join().length)
  return (repair) => {
    const { edits } = repair
    const isLong = edits.reduce((sum, edit) => sum + lengthOf(edit), 0) > LONGEST_REPEATED
    if (isLong && edits.every((edit) => listed.has(edit))) return { edits: [], obstacle: LISTED }
    for (const edit of edits) listed.add(edit)
    return repair
  }
}

function combine(repairs: Repair[]): Repair {
  const edits = [...new Set(repairs.flatMap((repair) => repair.edits))]
  const obstacles = repairs.flatMap(({ obstacle }) => obstacle ?? [])
  const ifNone = edits.length === 0 ? (obstacles[0] ?? MADE) : undefined
  return { edits, obstacle: obstacles.find((obstacle) => obstacle !== LISTED) ?? ifNone }
}

/** The edits that remove each finding. They are worked out together, so that all of them can be made at once. */
export function findRepairs(
  { plan, source }: Stack,
  judgements: Judgement[],
  isSecret: IsSecret,
): Map<Judgement, Repair> {
  const mendable = judgements.filter(({ remedies }) => remedies.length > 0)
  if (!plan || !source || mendable.length === 0) return new Map()
  if (plan.errored || leavesResourcesOut(plan, source))
    return new Map(mendable.map((each) => [each, { edits: [], obstacle: PARTIAL }]))
  const outcomes = resolve(mendable, { plan, source }, isSecret)
  const editsOf = toEdits(
    [...new Set(outcomes.values())].flatMap((outcome) => (typeof outcome === 'string' ? [] : outcome)),
  )
  const repairFor = memoised((outcome: Outcome) => repairOf(outcome, editsOf))
  const list = createLister()
  const repairsOf = ({ remedies }: Judgement): Repair[] =>
    remedies.map((remedy) => list(repairFor(outcomes.get(remedy) ?? SECRET)))
  return new Map(mendable.map((judgement) => [judgement, combine(repairsOf(judgement))]))
}
