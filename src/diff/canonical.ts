import type { EquivalenceId } from '../equivalence/ids.ts'
import { equivalences } from '../equivalence/index.ts'
import type { Json, Scalar } from '../values/json.ts'

const KEPT = 16
const recent: { id: EquivalenceId; value: Scalar; form: Json | undefined }[] = []

/** A comparison asks for two documents several times, and resources share some, so those last asked for are kept. */
export function canonicalOf(id: EquivalenceId, value: Scalar): Json | undefined {
  const at = recent.findLastIndex((one) => one.id === id && one.value === value)
  const known = at < 0 ? { id, value, form: equivalences[id].canonical(value) } : recent.splice(at, 1)[0]
  if (typeof known?.form === 'object' && recent.push(known) > KEPT) recent.shift()
  return known?.form
}
