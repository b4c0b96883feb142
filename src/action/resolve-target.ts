import { holds, readCheckout } from './checkout.ts'
import type { GitHub } from './github/client.ts'
import { isGatedByStatusAlone, type WorkflowEvent } from './github/event.ts'
import { findTarget, type Target, targetOfEvent } from './github/target.ts'
import { describeError, warn } from './problems.ts'

/** A comment asks for a plan of whatever is the head by then. If it has moved on, the verdict stays with the old one. */
function asPlanned(target: Target, event: WorkflowEvent, repositoryRoot: string): Target {
  if (!target.pull || event.name === 'push' || event.payload.workflow_run) return target
  const checkout = readCheckout(repositoryRoot)
  const isOfPull = checkout && (checkout.sha !== event.sha || event.name === 'workflow_dispatch')
  return isOfPull && !holds(checkout, target.sha) ? { ...target, sha: checkout.sha } : target
}

/** Finds the commit and the pull request to report on. Where the status is the only gate, not knowing is an error. */
export async function resolveTarget(
  github: GitHub,
  event: WorkflowEvent,
  repositoryRoot: string,
  pullNumber?: number,
): Promise<{ target: Target; errors: string[] }> {
  try {
    return { target: asPlanned(await findTarget(github, event, pullNumber), event, repositoryRoot), errors: [] }
  } catch (error) {
    const target = targetOfEvent(event)
    if (isGatedByStatusAlone(event)) return { target, errors: [describeError(error)] }
    warn(describeError(error))
    return { target, errors: [] }
  }
}
