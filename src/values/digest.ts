import { hash } from 'node:crypto'
import { type Json, stableText } from './json.ts'

export function sha256(text: string, digits: number): string {
  return hash('sha256', text).slice(0, digits)
}

/** 128 bits, whatever the order of the keys. */
export const digestOfJson = (value: Json): string => sha256(stableText(value), 32)
