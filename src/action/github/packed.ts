import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type * as z from 'zod'

const MAX_INFLATED_BYTES = 16 * 1024 * 1024

/** JSON, deflated and in base64, for a hidden line of a comment or an issue. */
export const packJson = (data: unknown): string => deflateRawSync(JSON.stringify(data)).toString('base64')

/** Undefined if the text is damaged, or holds something else. */
export function unpackJson<Schema extends z.ZodType>(packed: string, schema: Schema): z.output<Schema> | undefined {
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES })
    return schema.parse(JSON.parse(json.toString()))
  } catch {
    return undefined
  }
}
