import validRange from 'semver/ranges/valid.js'
import * as z from 'zod'
import { EQUIVALENCE_IDS } from '../equivalence/ids.ts'
import type { Json } from '../values/json.ts'

// docs/catalogue.md explains each kind.

const json: z.ZodType<Json> = z.json()
const name = z.string().min(1)
const names = z.union([name.transform((one) => [one]), z.array(name).min(1)])
const equivalence = z.enum(EQUIVALENCE_IDS)

export const regexSchema = name.refine((pattern) => {
  try {
    return Boolean(new RegExp(pattern))
  } catch {
    return false
  }
}, 'not a regular expression')

const conditionSchema = z.strictObject({
  path: name,
  side: z.enum(['before', 'after']).optional(),
  is: z.array(json).optional(),
  isNot: z.array(json).optional(),
  matches: regexSchema.optional(),
  empty: z.boolean().optional(),
  configured: z.boolean().optional(),
})

/** Which values, or members of a list, an entry is about. */
const filter = { pattern: regexSchema.optional(), where: z.array(conditionSchema).min(1).optional() }

const common = {
  id: z.string().regex(/^[a-z0-9][a-z0-9/._-]*$/),
  types: names,
  versions: name.refine((range) => validRange(range) !== null, 'not a version range').optional(),
  fixedIn: name.optional(),
  when: z.array(conditionSchema).optional(),
  source: z.url({ protocol: /^https$/ }).optional(),
  note: name.optional(),
  advice: name.optional(),
  effect: name.optional(),
}

function entryOf<Extra extends z.ZodRawShape>(extra: Extra) {
  const onType = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
    z.strictObject({ kind: z.literal(kind), ...common, ...shape }).extend(extra)
  const onPath = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
    onType(kind, { paths: names, ...shape })

  return z.discriminatedUnion('kind', [
    onPath('spelling', { as: equivalence }),
    onPath('synonyms', { groups: z.array(z.array(json).min(2)).min(1) }),
    onPath('rewrite', { pattern: regexSchema, to: z.string() }),
    onPath('reference', { targets: names, names, within: regexSchema.optional() }),
    onPath('default', { value: json }),
    onPath('empty', {}),
    onPath('set', { key: names.optional(), spread: names.optional() }),
    onPath('alias', {
      storedAs: name,
      ...filter,
      field: name.optional(),
      asMember: z.boolean().optional(),
      part: regexSchema.optional(),
    }),
    onPath('added', { ...filter, upTo: z.int().optional() }),
    onPath('inert', filter).refine((entry) => 'pattern' in entry || 'where' in entry, 'needs `pattern` or `where`'),
    onPath('resolved', { actual: name, partial: regexSchema.optional() }),
    onPath('discarded', {}),
    onPath('verbatim', {}),
    onPath('structured', {}),
    onPath('ordered', {}),
    onPath('presence', {}),
    onPath('computed', {}),
    onPath('restless', {}),
    onPath('churn', {}),
    onPath('mirror', { of: names }),
    onPath('echo', {
      child: names,
      link: z.record(name, name),
      where: z.array(conditionSchema).optional(),
      member: z.union([name, z.record(name, name)]).optional(),
    }),
    onPath('guard', {}),
    onPath('secret', {}),
    onPath('client-side', {}),
    onPath('suppressed', {}),
    onPath('lost', { unless: z.strictObject({ type: name, key: name, empty: name }).optional() }),
    onPath('invented', {
      pattern: regexSchema.optional(),
      cuts: regexSchema.optional(),
      within: regexSchema.optional(),
    }),
    onPath('blind-spot', {}),
    onPath('apply-risk', { as: equivalence }),
    onType('crash', { error: regexSchema }),
    onType('holds-data', { value: z.union([z.boolean(), z.literal('inferred')]).optional() }),
    onType('kept', { value: z.boolean().optional() }),
    onType('blockless', {}),
    onType('successor', { of: names }),
    onType('lookup', { by: z.array(name) }),
    onType('import-id', { template: name }),
  ])
}

const pair = z.tuple([json, json])
const values = z.record(z.string(), json)
const exampleSchema = z.union([
  pair.transform((values) => ({ pair: values })),
  z.strictObject({
    pair: pair.optional(),
    type: name.optional(),
    at: name.optional(),
    version: name.optional(),
    given: values.optional(),
    configured: z.array(name).optional(),
    state: z.array(z.strictObject({ type: name, values })).optional(),
    error: name.optional(),
  }),
])

export const entrySchema = entryOf({})

/** Ours must also name a source, and prove themselves on two examples. */
export const builtInEntrySchema = entryOf({
  source: common.source.unwrap(),
  accepts: exampleSchema,
  refuses: exampleSchema,
})

export type Entry = z.output<typeof entrySchema>
export type BuiltInEntry = z.output<typeof builtInEntrySchema>
export type Kind = Entry['kind']
export type EntryOf<K extends Kind> = Extract<Entry, { kind: K }>
export type Condition = z.output<typeof conditionSchema>
