import type { Examination } from '../examination.ts'
import { type Scene, spotOf } from '../scene.ts'
import type { Weighed } from '../standing.ts'
import { deviationsOf, refreshOf, undoneBy } from './deviations.ts'

/** Whether one of these planned differences overwrites something that changed outside Terraform. */
export function undoesDrift({ resource, declaration }: Examination, planned: Weighed[], scene: Scene): boolean {
  const drift = scene.drift.get(resource.address)
  const refresh = drift && refreshOf(drift)
  if (!refresh) return false
  const isUndone = undoneBy(planned.map(({ difference }) => difference))
  return deviationsOf(spotOf(scene, resource, declaration, refresh)).some(isUndone)
}
