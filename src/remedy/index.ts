import type { Attribute, Judgement, Remedy } from '../classify/model.ts'
import type { Stack } from '../evidence/stack.ts'
import { MADE, type Outcome, type Repair, SECRET, type Subject } from './model.ts'
import { relocate } from './moves/index.ts'
import { toEdits } from './text/edits.ts'
import { reviseValues } from './values/index.ts'
import { createTracer } from './values/world.ts'

type IsSecret = (attribute: Attribute) => boolean

const PARTIAL = 'The plan failed or leaves resources out, so it does not show all that an edit would change.'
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
  const outcomeOf = relocate(relocations, subject, tracer, (origin) => revised.has(origin))
  for (const relocation of relocations) outcomes.set(relocation.remedy, outcomeOf(relocation))
  return outcomes
}

/** The edits that remove each finding. They are worked out together, so that all of them can be made at once. */
export function findRepairs(
  { plan, source }: Stack,
  judgements: Judgement[],
  isSecret: IsSecret,
): Map<Judgement, Repair> {
  const mendable = judgements.filter(({ remedies }) => remedies.length > 0)
  if (!plan || !source || mendable.length === 0) return new Map()
  if (plan.errored || plan.complete === false)
    return new Map(mendable.map((each) => [each, { edits: [], obstacle: PARTIAL }]))
  const outcomes = resolve(mendable, { plan, source }, isSecret)
  const distinct = [...new Set(outcomes.values())]
  const editsOf = toEdits(distinct.flatMap((outcome) => (typeof outcome === 'string' ? [] : outcome)))
  const repairOf = (outcome: Outcome): Repair => {
    if (typeof outcome === 'string') return { edits: [], obstacle: outcome }
    const edits = outcome.map(editsOf)
    return edits.some(({ length }) => length === 0)
      ? { edits: [], obstacle: UNPARSED }
      : { edits: [...new Set(edits.flat())] }
  }
  const repairs = new Map(distinct.map((outcome) => [outcome, repairOf(outcome)]))
  return new Map(
    mendable.map((judgement) => {
      const own = judgement.remedies.map((remedy) => repairs.get(outcomes.get(remedy) ?? SECRET) ?? repairOf(SECRET))
      const edits = [...new Set(own.flatMap((repair) => repair.edits))]
      const obstacle = own.find((repair) => repair.obstacle)?.obstacle ?? (edits.length === 0 ? MADE : undefined)
      return [judgement, { edits, obstacle }]
    }),
  )
}
