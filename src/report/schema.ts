import * as z from 'zod'
import type { Edit } from '../fix/model.ts'
import { RISK_CODES } from '../risk/codes.ts'
import type { Json } from '../values/json.ts'
import { type FAIL_ON, VERDICTS } from './verdicts.ts'

// Sentences (explanations, fixes, messages) are plain text in which backticks set off code, as in CommonMark.

// Reports come from a JSON parser, so whatever is there is a value. `z.json()` would drop a key named `__proto__`.
const value = z.custom<Json>((data) => data !== undefined)
const texts = z.array(z.string())
const flag = z.boolean().optional()
const location = z.object({ file: z.string(), line: z.int().positive() })
const accepted = z.object({ reason: z.string(), until: z.string().optional() }).optional()
/** A digest of the masked values that the report does not list. */
const unlisted = z.string().optional()

const attribute = z.object({
  path: z.string(),
  before: value,
  after: value,
  verdict: z.enum(VERDICTS),
  rule: z.string(),
  entry: z.string().optional(),
  source: z.string().optional(),
  notApplied: z.array(z.object({ entry: z.string(), reason: z.string() })).optional(),
  /** For a real difference: what it has in common with noise. */
  looksLike: z.string().optional(),
  forcesReplacement: flag,
  unknown: flag,
  sensitive: flag,
  risky: flag,
  providerDefault: flag,
})

const risk = z.object({ code: z.enum(RISK_CODES), message: z.string(), path: z.string().optional(), accepted })

const edit = z.object({
  file: z.string(),
  startLine: z.int().positive(),
  endLine: z.int().nonnegative(),
  oldLines: texts,
  newLines: texts,
}) satisfies z.ZodType<Edit>

const finding = z.object({
  address: z.string(),
  deposed: z.string().optional(),
  action: z.string(),
  verdict: z.enum(VERDICTS),
  confidence: z.enum(['proven', 'likely']),
  explanation: z.string(),
  attributes: z.array(attribute),
  /** What the configuration shows of unknown values. `${aws_sqs_queue.jobs.arn}` stands for a part that is unknown. */
  partlyKnown: z.array(attribute).optional(),
  /** The unchanged fields of each rule or statement in which something changes. The resource's own have an empty path. */
  context: z.array(z.object({ path: z.string(), values: z.record(z.string(), value) })).optional(),
  risks: z.array(risk).optional(),
  fix: z.string().optional(),
  moved: z.array(z.object({ from: z.string(), to: z.string() })).optional(),
  edits: z.array(edit).optional(),
  /** Why the fix, or a part of it, has no edits. */
  noEdit: z.string().optional(),
  editsIn: z.enum(['source', 'another-finding']).optional(),
  location: location.optional(),
  causedBy: texts.optional(),
  links: texts.optional(),
  new: flag,
  repeatsRisks: flag,
  createsFirst: flag,
  holdsData: flag,
  kept: flag,
  guardsAccess: flag,
  tagsOnly: flag,
  inBaseline: flag,
  recurs: flag,
  unjudged: flag,
  accepted,
  acceptedPaths: texts.optional(),
  unlisted,
})

const warning = z.object({
  code: z.string(),
  address: z.string().optional(),
  message: z.string(),
  links: texts.optional(),
  location: location.optional(),
})

const planError = z.object({
  title: z.string(),
  address: z.string().optional(),
  path: z.string().optional(),
  location: location.optional(),
  message: z.string().optional(),
  advice: z.string().optional(),
  links: texts.optional(),
})

const planReport = z.object({
  name: z.string(),
  status: z.enum(['ok', 'failed']),
  engine: z.enum(['terraform', 'opentofu']).optional(),
  findings: z.array(finding),
  warnings: z.array(warning),
  errors: z.array(planError),
  /** The warnings in the plan's log, such as deprecations. */
  engineWarnings: z.array(z.object({ title: z.string(), addresses: texts })).optional(),
  /** Applying this very plan would write a value of Terragrunt's `mock_outputs`. */
  holdsMocks: flag,
  moves: z.array(z.object({ from: z.string(), to: z.string() })).default([]),
  imports: z.array(z.object({ address: z.string(), unlisted })).default([]),
  outputs: z.array(z.object({ name: z.string(), action: z.string(), incidental: flag })).default([]),
  checks: z.array(z.object({ address: z.string(), messages: texts })).default([]),
  deferred: z.array(z.object({ address: z.string(), reason: z.string() })).default([]),
  invocations: z
    .array(z.object({ address: z.string(), triggeredBy: z.string().optional(), accepted, unlisted }))
    .default([]),
  /** The evidence that was at hand, and a sentence for each piece that would have told more. `noHistory` says why the Action found none. */
  evidence: z
    .object({ used: texts, wanted: texts, noHistory: z.string().optional() })
    .default({ used: [], wanted: [] }),
})

export const reportSchema = z.object({
  version: z.literal(1),
  conclusion: z.enum(['pass', 'fail']),
  /** Why it fails, or would fail but for the label. */
  reasons: texts.default([]),
  /** The label that passes it in spite of `fail-on`. */
  acceptedByLabel: z.string().optional(),
  /** The login of whoever added that label. */
  labelAddedBy: z.string().optional(),
  /** What fails the run apart from its plans: bad input, a plan that never arrived. */
  errors: texts.default([]),
  /** What a reader should know of the run as a whole. */
  notes: texts.default([]),
  plans: z.array(planReport),
})

export type Report = z.output<typeof reportSchema>
export type PlanReport = z.output<typeof planReport>
export type Finding = z.output<typeof finding>
export type ReportedAttribute = z.output<typeof attribute>
export type ReportedRisk = z.output<typeof risk>
export type Warning = z.output<typeof warning>
export type PlanError = z.output<typeof planError>
export type FailOn = (typeof FAIL_ON)[number]
