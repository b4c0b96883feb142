import type { ResourceChange } from '../evidence/plan.ts'
import { inDependencyOrder } from '../values/order.ts'
import { fateOf, type Upstream } from './causes.ts'
import { type Examination, examine, upstreamOf } from './examination.ts'
import { judgeExistence } from './existence.ts'
import { say } from './explain/sentence.ts'
import type { Guard } from './guard.ts'
import { bareJudgement } from './judgement.ts'
import { judgeRelocation, onlyRelocates, type Travels } from './renames/judge.ts'
import { findRelocations, type Relocation } from './renames/pairing.ts'
import { tiedAddresses } from './renames/ties.ts'
import { judgeReplacement } from './replacement.ts'
import { actionOf, type Scene } from './scene.ts'
import type { Ruling } from './standing.ts'
import { judgeUpdate } from './update.ts'
import { weigh } from './weigh.ts'

/** What reads a renamed object is worked out again, from the values that the object had at its old address. */
function replayAfterRenames(examinations: Examination[], arrivals: Map<string, Relocation>, scene: Scene): void {
  const declarationOf = scene.configuration.afterRenames((at) => arrivals.get(at)?.from.resource.change.before)
  for (const { resource, replays } of examinations) {
    for (const [difference, { assumed }] of replays) {
      if (!assumed.some(({ address }) => arrivals.has(address))) continue
      const replay = declarationOf(resource)?.replay(difference.path, difference.before)
      if (replay) replays.set(difference, replay)
    }
  }
}

function ruleOn(examination: Examination, { departure, arrival }: Travels, upstream: Upstream): Ruling {
  const ifItHolds = (relocation: Relocation | undefined): Relocation | undefined =>
    relocation?.premises.every((read) => fateOf(read, upstream) !== 'real') ? relocation : undefined
  const travels = { departure: ifItHolds(departure), arrival: ifItHolds(arrival) }
  const formerSelf = travels.arrival?.from.resource
  if (onlyRelocates(examination, travels)) {
    return { judgement: judgeRelocation(examination, travels), weighed: [], computed: 'renewed', formerSelf }
  }
  switch (examination.action) {
    case 'update':
      return {
        differences: examination.differences,
        ...judgeUpdate(examination, weigh(examination, upstream), upstream.scene),
      }
    case 'replace':
      return { formerSelf, ...judgeReplacement(examination, weigh(examination, upstream), upstream) }
    default:
      return { judgement: judgeExistence(examination, upstream.scene), weighed: [], computed: 'real' }
  }
}

/** What is left when a rule fails on a change. */
function unjudged(resource: ResourceChange): Ruling {
  const action = actionOf(resource)
  const judgement = bareJudgement(resource, action, {
    verdict: 'real',
    explanation: say`This change could not be judged, so it counts as real. Read it in the plan.`,
    unjudged: action === 'replace' || action === 'delete',
  })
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

  const arrivals = guard('the search for renames', () => {
    const found = findRelocations(examinations, scene)
    if (found.size === 0) return found
    replayAfterRenames(examinations, found, scene)
    const tied = tiedAddresses(found, examinations, scene)
    return new Map(
      [...found].map(([at, one]): [string, Relocation] => [at, tied.has(at) ? one : { ...one, doubt: 'unnamed' }]),
    )
  })
  const departures = new Map([...(arrivals?.values() ?? [])].map((relocation) => [relocation.from, relocation]))
  const current = new Map(
    examinations.filter(({ resource }) => !resource.deposed).map((one) => [one.resource.address, one]),
  )
  const rulings = new Map<string, Ruling>()
  const travelsOf = (one: Examination): Travels =>
    one.resource.deposed ? {} : { departure: departures.get(one), arrival: arrivals?.get(one.resource.address) }
  const waitsFor = (one: Examination): Examination[] => {
    const { departure, arrival } = travelsOf(one)
    const premises = [...(departure?.premises ?? []), ...(arrival?.premises ?? [])].map(({ address }) => address)
    return [...upstreamOf(one), ...premises].map((at) => current.get(at)).filter((cause) => cause !== undefined)
  }
  for (const examination of inDependencyOrder(examinations, waitsFor)) {
    const { resource } = examination
    const travels = travelsOf(examination)
    const ruling = guard(resource.address, () => ruleOn(examination, travels, { scene, rulings })) ?? unjudged(resource)
    if (!resource.deposed) rulings.set(resource.address, ruling)
    all.push(ruling)
  }
  return all
}
