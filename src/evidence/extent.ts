import { weaklyMemoised } from '../values/memoised.ts'
import type { Plan } from './plan.ts'

/** OpenTofu, and Terraform before 1.8, do not say. A whole plan lists every object, or none under `-refresh-only`. */
export const isIncomplete = weaklyMemoised(({ complete, changes, state }: Plan): boolean => {
  if (complete !== undefined) return !complete
  const listed = new Set(changes.filter(({ mode }) => mode === 'managed').map(({ address }) => address))
  return listed.size > 0 && state.some(({ mode, address }) => mode === 'managed' && !listed.has(address))
})
