import type { ResourceChange } from '../evidence/plan.ts'
import { flatMap } from '../values/flat.ts'
import { holdsData, keptBy } from './data-loss/destruction.ts'
import type { Examination } from './examination.ts'
import { saidBy } from './explain/entries.ts'
import { code, paragraph, say } from './explain/sentence.ts'
import type { Judgement } from './model.ts'
import type { Weighed } from './standing.ts'

type Essentials = Pick<Judgement, 'verdict' | 'explanation'> & Partial<Judgement>

/** What a delete or a replacement does to the old object. */
function fateOfObject(
  { action, resource, root }: Examination,
  explanation: Judgement['explanation'],
): Partial<Judgement> {
  if (action !== 'replace' && action !== 'delete') return { holdsData: false }
  const { subject } = root.reading
  const entry = keptBy(subject)
  if (!entry) return { holdsData: holdsData(resource.type, subject) }
  const object = action === 'replace' ? 'The old object' : 'The object'
  const setting = entry.when?.[0]?.path
  const stays = setting ? say`${object} stays alive, because of its ${code(setting)}.` : `${object} stays alive.`
  return { holdsData: false, kept: true, explanation: paragraph(explanation, stays, entry.note) }
}

/** A judgement with nothing more to show, unless `essentials` has it. */
export function bareJudgement(resource: ResourceChange, action: string, essentials: Essentials): Judgement {
  return {
    resource,
    action,
    confidence: 'proven',
    attributes: [],
    remedies: [],
    causedBy: [],
    links: [],
    ...essentials,
  }
}

/** A judgement on a planned change. `shown` gives its attributes, links and causes. */
export function judgementOf(examination: Examination, shown: Weighed[], essentials: Essentials): Judgement {
  const { resource, action, declaration } = examination
  const cited = shown.filter(({ standing }) => standing !== 'real').map(({ reason }) => reason.entry)
  return bareJudgement(resource, action, {
    attributes: flatMap(shown, ({ attribute, edits = [] }) => [attribute, ...edits]),
    // An entry with nothing to add is cited by `--explain` alone.
    links: saidBy(
      cited.filter((entry) => entry?.note ?? entry?.advice ?? entry?.fixedIn),
      'source',
    ),
    location: declaration?.location,
    createsFirst: action === 'replace' ? resource.change.actions[0] === 'create' : undefined,
    ...essentials,
    ...fateOfObject(examination, essentials.explanation),
  })
}

/** A change is a consequence only if it has no edit of its own. */
export function causesOf(deciding: Weighed[]): string[] {
  const hasOwnEdit = deciding.some(({ standing, causes }) => standing === 'real' && causes.length === 0)
  return hasOwnEdit ? [] : [...new Set(flatMap(deciding, ({ causes }) => causes))].sort()
}
