import type { ResourceChange } from '../input/plan.ts'
import { flatMap } from '../values/flat.ts'
import { holdsData, keptBy } from './data-loss/destruction.ts'
import { saidBy } from './explain/entries.ts'
import { code, paragraph, say } from './explain/sentence.ts'
import type { ResourceResult } from './model.ts'
import type { ResourceDiff } from './resource-diff.ts'
import type { ClassifiedDiff } from './significance.ts'

type Essentials = Pick<ResourceResult, 'verdict' | 'explanation'> & Partial<ResourceResult>

/** What a delete or a replacement does to the old object. */
function fateOfObject(
  { action, resource, root }: ResourceDiff,
  explanation: ResourceResult['explanation'],
): Partial<ResourceResult> {
  if (action !== 'replace' && action !== 'delete') return { holdsData: false }
  const { subject } = root.rules
  const entry = keptBy(subject)
  if (!entry) return { holdsData: holdsData(resource.type, subject) }
  const object = action === 'replace' ? 'The old object' : 'The object'
  const setting = entry.when?.[0]?.path
  const stays = setting ? say`${object} stays alive, because of its ${code(setting)}.` : `${object} stays alive.`
  return { holdsData: false, kept: true, explanation: paragraph(explanation, stays, entry.note) }
}

/** A judgement with nothing more to show, unless `essentials` has it. */
export function bareResult(resource: ResourceChange, action: string, essentials: Essentials): ResourceResult {
  return {
    resource,
    action,
    confidence: 'proven',
    attributes: [],
    fixes: [],
    causedBy: [],
    links: [],
    ...essentials,
  }
}

/** A judgement on a planned change. `shown` gives its attributes, links and causes. */
export function resultOf(resourceDiff: ResourceDiff, shown: ClassifiedDiff[], essentials: Essentials): ResourceResult {
  const { resource, action, declaration } = resourceDiff
  const cited = shown.filter(({ significance }) => significance !== 'real').map(({ reason }) => reason.entry)
  return bareResult(resource, action, {
    attributes: flatMap(shown, ({ attribute, edits = [] }) => [attribute, ...edits]),
    // An entry with nothing to add is cited by `--explain` alone.
    links: saidBy(
      cited.filter((entry) => entry?.note ?? entry?.advice ?? entry?.fixedIn),
      'source',
    ),
    location: declaration?.location,
    createsFirst: action === 'replace' ? resource.change.actions[0] === 'create' : undefined,
    ...essentials,
    ...fateOfObject(resourceDiff, essentials.explanation),
  })
}

/** A change is a consequence only if it has no edit of its own. */
export function causesOf(deciding: ClassifiedDiff[]): string[] {
  const hasOwnEdit = deciding.some(({ significance, causes }) => significance === 'real' && causes.length === 0)
  return hasOwnEdit ? [] : [...new Set(flatMap(deciding, ({ causes }) => causes))].sort()
}
