import { patternKeys } from '../catalogue/field.ts'
import { documentsOf } from '../diff/documents.ts'
import type { Reading } from '../diff/reading.ts'
import type { Difference, Spot } from '../diff/spot.ts'
import { isEmpty, isObject, type Json } from '../values/json.ts'
import { hasMark, maskAt } from '../values/mask.ts'

function holdsSecret(value: Json | undefined, reading: Reading): boolean {
  if (isEmpty(value)) return false
  if (reading.first('secret')) return true
  if (Array.isArray(value)) return value.some((member) => holdsSecret(member, reading))
  if (!isObject(value))
    return documentsOf(value, reading).some(({ canonical }) => holdsSecret(canonical, reading.inside()))
  const parent = { path: [], before: value, after: value }
  return Object.entries(value).some(([key, child]) => holdsSecret(child, reading.child(key, parent)))
}

/** The engine does not carry a mark over to the attribute in which the provider repeats the value. */
function mirrorsSecret({ path, reading }: Difference, root: Spot): boolean {
  const within = root.reading.subject.facts
    .entries('mirror')
    .filter(({ paths }) => paths.some((at) => patternKeys(at)[0] === path[0]))
  return [reading.covering('mirror'), ...within]
    .flatMap((entry) => entry?.of ?? [])
    .flatMap((original) => patternKeys(original).slice(0, 1))
    .some(
      (name) =>
        hasMark(maskAt(root.beforeSensitive, name)) ||
        hasMark(maskAt(root.afterSensitive, name)) ||
        root.reading.child(name).first('secret'),
    )
}

/** How many steps of a difference's path may be shown, if its value is secret. */
export function secretFrom(difference: Difference, root: Spot): number | undefined {
  const { path, before, after, reading } = difference
  if (root.beforeSensitive === true || root.afterSensitive === true || mirrorsSecret(difference, root)) return 1
  const isSecret = (): boolean =>
    hasMark(difference.beforeSensitive) ||
    hasMark(difference.afterSensitive) ||
    holdsSecret(before, reading) ||
    holdsSecret(after, reading)
  return difference.secretFrom ?? (isSecret() ? path.length : undefined)
}
