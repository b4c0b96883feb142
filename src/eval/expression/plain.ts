import type { Json } from '../../values/json.ts'
import { asText } from '../value/convert.ts'

/** A function of wholly known values. Undefined where the result would not be exact. */
export type Plain = (...operands: Json[]) => Json | undefined

export function allOf<Item>(list: Json | undefined, convert: (json: Json) => Item | undefined): Item[] | undefined {
  const items = Array.isArray(list) ? list.map(convert) : undefined
  return items?.every((item) => item !== undefined) ? items : undefined
}

export function onText(apply: (...texts: string[]) => Json | undefined): Plain {
  return (...operands) => {
    const texts = allOf(operands, asText)
    return texts?.length === apply.length ? apply(...texts) : undefined
  }
}

/** The engine normalises keys too, which can make two of them one. */
export function hasNormalKeys(json: Json): boolean {
  if (typeof json !== 'object' || json === null) return true
  return Object.entries(json).every(
    ([key, member]) => key === key.normalize() && !/\p{Cs}/u.test(key) && hasNormalKeys(member),
  )
}

/** The engine's numbers are finer than floats. They agree on whole numbers, and on small multiples of 1/1024. */
export function isExact(number: number): boolean {
  return Number.isSafeInteger(number) || (Math.abs(number) < 2 ** 16 && Number.isInteger(number * 1024))
}
