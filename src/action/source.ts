import { resolve } from 'node:path'
import { nearestFolder } from '../input/files.ts'
import { holds, readCheckout } from './checkout.ts'
import { checksOutDefaultBranch } from './github/event.ts'
import type { Job } from './job.ts'

const UNUSED = 'The source is left unused, since the commit that is checked out is not the one that was planned.'

/** The `source` option for triage: a folder, undefined for each plan's own, or false for none. */
export function chooseSource({ inputs, event, target, workspace }: Job): { source?: string | false; notes: string[] } {
  // What lies beside a plan in an artifact is not known to be the repository's.
  if (inputs.artifact && !inputs.source) return { source: false, notes: [] }
  const source = inputs.source && resolve(workspace, inputs.source)
  if (!checksOutDefaultBranch(event)) return { source, notes: [] }
  const places = source ? [source] : (inputs.plan ?? []).filter((pattern) => !pattern.startsWith('!'))
  const wasPlanned = places.every((place) => {
    const checkout = readCheckout(nearestFolder(resolve(workspace, place)))
    return checkout && holds(checkout, target.sha ?? event.sha)
  })
  return wasPlanned ? { source, notes: [] } : { source: false, notes: [UNUSED] }
}
