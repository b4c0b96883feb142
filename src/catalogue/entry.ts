import validRange from 'semver/ranges/valid.js'
import * as z from 'zod'
import { ADVISED_FORMS } from './advice.ts'
import { fieldTypes } from './field-types.ts'
import { KINDS, type Kind, type KindDefinitions } from './kinds/index.ts'

export type { Kind }

const { json, name, names, condition } = fieldTypes

export const regexSchema = fieldTypes.regex

const common = {
  id: z.string().regex(/^[a-z0-9][a-z0-9/._-]*$/),
  types: names,
  versions: name.refine((range) => validRange(range) !== null, 'not a version range').optional(),
  fixedIn: name.optional(),
  when: z.array(condition).optional(),
  source: z.url({ protocol: /^https$/ }).optional(),
  note: name.optional(),
  advice: name.optional(),
  advisedForm: z.enum(ADVISED_FORMS).optional(),
  effect: name.optional(),
}

type ShapeOf<K extends Kind> = { kind: z.ZodLiteral<K> } & typeof common &
  (KindDefinitions[K]['scope'] extends 'attribute' ? { paths: typeof names } : unknown) &
  ReturnType<KindDefinitions[K]['fields']>

type SchemaOf<Extra extends z.ZodRawShape> = {
  [K in Kind]: z.ZodObject<z.util.Writeable<Omit<ShapeOf<K>, keyof Extra> & Extra>, z.core.$strict>
}[Kind]

/** One object for each kind in the registry. */
function entryOf<Extra extends z.ZodRawShape>(extra: Extra) {
  const schemas = Object.entries(KINDS).map(([kind, { scope, fields, needsOneOf }]): z.ZodType => {
    const paths = scope === 'attribute' ? { paths: names } : undefined
    const schema = z.strictObject({ kind: z.literal(kind), ...common, ...paths, ...fields(fieldTypes), ...extra })
    if (!needsOneOf) return schema
    const message = `needs ${needsOneOf.map((field) => `\`${field}\``).join(' or ')}`
    return schema.refine((entry) => needsOneOf.some((field) => field in entry), message)
  })
  return z.discriminatedUnion('kind', schemas as [SchemaOf<Extra>, ...SchemaOf<Extra>[]])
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
    provider: values.optional(),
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
export type EntryOf<K extends Kind> = Extract<Entry, { kind: K }>
export type Condition = z.output<typeof condition>
