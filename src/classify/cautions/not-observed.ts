import { describeObstacle } from '../../evidence/obstacle.ts'
import type { Plan } from '../../evidence/plan.ts'
import { say } from '../explain/sentence.ts'
import type { Caution } from '../model.ts'
import type { Scene } from '../scene.ts'

/** Warns of each object that a fresh reading set out to read and could not, lest silence pass for a clean reading. */
export function notObserved(observed: Plan | undefined, scene: Scene): Caution[] {
  return (observed?.notObserved ?? []).flatMap(({ address, reason }): Caution[] => {
    const resource = scene.changes.get(address)
    if (!resource) return []
    const message = say`The fresh reading says nothing of it: ${describeObstacle(reason)}.`
    const location = scene.configuration.declarationOf(resource)?.location
    return [{ code: 'not-observed', address, message, links: [], location }]
  })
}
