import { describeNotObserved } from '../../input/not-observed.ts'
import type { Plan } from '../../input/plan.ts'
import { say } from '../explain/sentence.ts'
import type { RawWarning } from '../model.ts'
import type { PlanContext } from '../plan-context.ts'

/** Warns of each object that a fresh reading set out to read and could not, lest silence pass for a clean reading. */
export function notObserved(observed: Plan | undefined, context: PlanContext): RawWarning[] {
  return (observed?.notObserved ?? []).flatMap(({ address, reason }): RawWarning[] => {
    const resource = context.changes.get(address)
    if (!resource) return []
    const message = say`The fresh reading says nothing of it: ${describeNotObserved(reason)}.`
    const location = context.configuration.declarationOf(resource)?.location
    return [{ code: 'not-observed', address, message, links: [], location }]
  })
}
