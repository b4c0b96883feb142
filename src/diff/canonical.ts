import type { EquivalenceId } from '../equivalence/ids.ts'
import { equivalences } from '../equivalence/index.ts'
import type { Json, Scalar } from '../values/json.ts'

const KEPT = 8
const recent: { id: EquivalenceId; value: Scalar; form: Json | undefined }[] = []

/** A comparison asks for the same two documents several times in a row, so the latest few are kept. */
export function canonicalOf(id: EquivalenceId, value: Scalar): Json | undefined {
  const known = recent.find((one) => one.id === id && one.value === value)
  if (known) return known.form
  const form = equivalences[id].canonical(value)
  if (typeof form === 'object' && recent.push({ id, value, form }) > KEPT) recent.shift()
  return form
}
