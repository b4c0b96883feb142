import { childOf, isObject, type Json } from '../values/json.ts'
import { isZero } from '../values/leaves.ts'

/** Splits each rule into one for every value of the given fields, so that the grouping of rules no longer shows. */
export function spreadMembers(members: Json[], fields: readonly string[] = []): Json[] {
  return members.flatMap((member): Json[] => {
    if (!isObject(member)) return [member]
    const shared = Object.fromEntries(Object.entries(member).filter(([key]) => !fields.includes(key)))
    const singles = fields.flatMap((field): Json[] => {
      const value = childOf(member, field) ?? null
      if (Array.isArray(value)) return value.map((item) => ({ ...shared, [field]: [item] }))
      return isZero(value) ? [] : [{ ...shared, [field]: value }]
    })
    return singles.length > 0 ? singles : [member]
  })
}
