import type { ResourceChange } from '../evidence/plan.ts'
import { inDependencyOrder } from '../values/order.ts'
import type { Upstream } from './causes.ts'
import { type Examination, examine, upstreamOf } from './examination.ts'
import { judgeExistence } from './existence.ts'
import { say } from './explain/sentence.ts'
import type { Guard } from './guard.ts'
import type { Judgement } from './model.ts'
import { judgeRelocation, onlyRelocates, type Travels } from './renames/judge.ts'
import { findRelocations } from './renames/pairing.ts'
import { judgeReplacement } from './replacement.ts'
import { actionOf, type Scene } from './scene.ts'
import type { Ruling } from './standing.ts'
import { judgeUpdate } from './update.ts'
import { weigh } from './weigh.ts'

function ruleOn(examination: Examination, travels: Travels, upstream: Upstream): Ruling {
  const formerSelf = travels.arrival?.from.resource
  if (onlyRelocates(examination, travels)) {
    return { judgement: judgeRelocation(examination, travels), weighed: [], computed: 'renewed', formerSelf }
  }
  switch (examination.action) {
    case 'update':
      return judgeUpdate(examination, weigh(examination, upstream), upstream.scene)
    case 'replace':
      return { ...judgeReplacement(examination, weigh(examination, upstream), upstream), formerSelf }
    default:
      return { judgement: judgeExistence(examination, upstream.scene), weighed: [], computed: 'real' }
  }
}

/** What is left when a rule fails on a change. */
function unjudged(resource: ResourceChange): Ruling {
  const action = actionOf(resource)
  const judgement: Judgement = {
    resource,
    action,
    verdict: 'real',
    confidence: 'proven',
    explanation: say`This change could not be judged, so it counts as real. Read it in the plan.`,
    attributes: [],
    remedies: [],
    causedBy: [],
    links: [],
    unjudged: action === 'replace' || action === 'delete',
  }
  return { judgement, weighed: [], computed: 'real' }
}

/** A ruling on each planned change, causes before their consequences. */
export function judgePlanned(scene: Scene, guard: Guard): Ruling[] {
  const all: Ruling[] = []
  const examinations: Examination[] = []
  for (const resource of scene.resources.filter((one) => actionOf(one) !== 'no-op')) {
    const examination = guard(resource.address, () => examine(resource, scene))
    if (examination) examinations.push(examination)
    else all.push(unjudged(resource))
  }

  const arrivals = guard('the search for renames', () => findRelocations(examinations, scene))
  const departures = new Map([...(arrivals?.values() ?? [])].map((relocation) => [relocation.from, relocation]))
  const current = new Map(
    examinations.filter(({ resource }) => !resource.deposed).map((one) => [one.resource.address, one]),
  )
  const rulings = new Map<string, Ruling>()
  for (const examination of inDependencyOrder(examinations, (one) =>
    upstreamOf(one)
      .map((at) => current.get(at))
      .filter((other) => other !== undefined),
  )) {
    const { resource } = examination
    const travels = resource.deposed
      ? {}
      : { departure: departures.get(examination), arrival: arrivals?.get(resource.address) }
    const ruling = guard(resource.address, () => ruleOn(examination, travels, { scene, rulings })) ?? unjudged(resource)
    if (!resource.deposed) rulings.set(resource.address, ruling)
    all.push(ruling)
  }
  return all
}
