import { childOf, isEmpty, isObject, isScalar, type Json } from '../../values/json.ts'
import { holdsPieces } from '../../values/wildcard.ts'
import { type Collection, entriesOf, isMap, itemsOf, type Value, type ValueComparison } from './value.ts'

const OTHER_PART = { edit: 'a part of it that is known differs from the old value' }
const OTHER_TEXT = { edit: 'the text around its unknown parts differs from the old value' }

/** Services fold case and white space, so a difference in those shows no edit. */
function fold(text: string): string {
  return text.replace(/\s+/g, '').toLowerCase()
}

/** `pieces` is the fixed text before, between and after the unevaluated parts. */
export function compareText(pieces: string[], unevaluatedParts: Value[], old: Json): ValueComparison {
  if (!isScalar(old)) return undefined
  const text = String(old)
  if (!holdsPieces(fold(text), pieces.map(fold))) return OTHER_TEXT
  const [before = '', after = ''] = pieces
  if (unevaluatedParts.length > 1 || !holdsPieces(text, pieces)) return undefined
  return unevaluatedParts[0]?.compare?.(text.slice(before.length, text.length - after.length))
}

function mapDiffers(value: Collection, old: Json): boolean {
  if (!isObject(old)) return !Array.isArray(old)
  const isDropped = (key: string): boolean => !isEmpty(old[key]) && !value.members.get(key)
  if (value.kind === 'map' && Object.keys(old).some(isDropped)) return true
  return entriesOf(value).some(([key, member]) => differs(member, childOf(old, key) ?? null))
}

/** Order and repeats are not counted, as the list may be a set. */
function listDiffers(value: Collection, old: Json): boolean {
  const olds = Array.isArray(old) ? old : [old]
  const texts = new Set(olds.map((each) => (isScalar(each) ? fold(String(each)) : undefined)))
  const items = itemsOf(value)
  const isNew = (item: Value): boolean =>
    item.kind === 'scalar' ? !texts.has(fold(String(item.value))) : olds.every((each) => differs(item, each))
  return olds.length > items.length || items.some(isNew)
}

function differs(value: Value, old: Json): boolean {
  if (value.kind === 'unevaluated') return typeof value.compare?.(old) === 'object'
  if (value.policy) return false
  if (value.kind !== 'scalar') return isMap(value) ? mapDiffers(value, old) : listDiffers(value, old)
  if (isEmpty(value.value)) return false
  const only = Array.isArray(old) && old.length === 1 ? old[0] : old
  return !isScalar(only) || fold(String(only)) !== fold(String(value.value))
}

/** For a value that is, or holds, an unevaluated value. */
export function compareWith(value: Value, old: Json): ValueComparison {
  if (value.kind === 'unevaluated') return value.compare?.(old)
  return differs(value, old) ? OTHER_PART : undefined
}
