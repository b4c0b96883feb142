import { sha256 } from '../../values/digest.ts'

/** A short name for some data, safe inside an HTML comment. */
export function digestOf(data: unknown, length: number): string {
  return sha256(JSON.stringify(data), length)
}

/** Fits text into `length` characters, and keeps apart two texts that differ only in what is cut. */
export function shortened(text: string, length: number): string {
  const characters = [...text]
  return characters.length <= length ? text : `${characters.slice(0, length - 7).join('')}-${digestOf(text, 6)}`
}
