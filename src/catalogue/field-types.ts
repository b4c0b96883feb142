import * as z from 'zod'
import { EQUIVALENCE_IDS } from '../equivalence/ids.ts'
import type { Json } from '../values/json.ts'

const json: z.ZodType<Json> = z.json()
const name = z.string().min(1)

const regex = name.refine((pattern) => {
  try {
    return Boolean(new RegExp(pattern))
  } catch {
    return false
  }
}, 'not a regular expression')

const condition = z.strictObject({
  path: name,
  side: z.enum(['before', 'after']).optional(),
  is: z.array(json).optional(),
  isNot: z.array(json).optional(),
  matches: regex.optional(),
  empty: z.boolean().optional(),
  configured: z.boolean().optional(),
})

/** What the fields of an entry are made of. */
export const fieldTypes = {
  // With `z` whole, the bundle would keep all of zod, and every run would load its sixty languages.
  z: {
    array: z.array,
    boolean: z.boolean,
    enum: z.enum,
    int: z.int,
    literal: z.literal,
    number: z.number,
    record: z.record,
    strictObject: z.strictObject,
    string: z.string,
    union: z.union,
  },
  json,
  name,
  /** One name, or a list of them. */
  names: z.union([name.transform((one) => [one]), z.array(name).min(1)]),
  regex,
  condition,
  equivalence: z.enum(EQUIVALENCE_IDS),
  /** Which values, or members of a list, an entry is about. */
  filter: { pattern: regex.optional(), where: z.array(condition).min(1).optional() },
}

export type FieldTypes = typeof fieldTypes
