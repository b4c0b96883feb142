import * as z from 'zod'
import { entrySchema, regexSchema } from '../catalogue/entry.ts'
import { RISK_CODES } from '../risk/codes.ts'

const text = z.string().trim().min(1)

/** A key whose items are all commented out is `null` in YAML. */
const listOf = <Item extends z.ZodType>(item: Item, description: string) =>
  z.array(item).nullish().describe(description)

const acceptance = z.strictObject({
  address: text.describe('An address or a resource type. * stands for any text.'),
  stack: text.optional().describe('Only in the stacks of this name. * stands for any text.'),
  verdict: z
    .enum(['real', 'spurious-replacement', 'ignored-drift'])
    .optional()
    .describe('Only this verdict is accepted.'),
  paths: z.array(text).min(1).optional().describe('All that changes in meaning must lie under these attribute paths.'),
  destroy: z.boolean().optional().describe('true lets the entry cover a delete or a replacement.'),
  risks: z.array(z.enum(RISK_CODES)).min(1).optional().describe('The entry accepts these risks, and nothing else.'),
  reason: text.describe('Why it is accepted. The report shows it.'),
  until: z.iso.date('expected a date, as YYYY-MM-DD').optional().describe('The last day on which it holds, in UTC.'),
})

export const configSchema = z
  .strictObject({
    version: z.literal(1).optional(),
    catalogue: listOf(entrySchema, 'Your own catalogue entries.'),
    disable: listOf(text, 'The ids of built-in catalogue entries to turn off.'),
    'always-real': listOf(text, 'Addresses or resource types whose changes are never noise. * stands for any text.'),
    mask: listOf(regexSchema, 'Regular expressions. A value that matches one is never shown.'),
    values: z.enum(['show', 'hide']).default('show').describe('hide shows the paths that change, and no values.'),
    accept: listOf(acceptance, 'Findings that stay in the report, but no longer fail the check.'),
  })
  .meta({ title: 'Plan Triage config' })
