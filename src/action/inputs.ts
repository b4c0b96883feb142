import * as z from 'zod'
import { DEFAULT_CONFIG_PATH } from '../config/load.ts'
import { InputError } from '../errors.ts'
import { DEFAULT_FAIL_ON, parseFailOn } from '../report/decide.ts'
import { parseExpected } from './expected.ts'

export const DEFAULT_STATUS_NAME = 'Plan Triage'

const text = z.string()
const lines = text.transform((value) => value.split(/\s*[\r\n]\s*/))
const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' })
const positive = text.regex(/^[1-9]\d{0,14}$/, 'must be a positive whole number').transform(Number)

const COMMANDS = ['triage', 'verify', 'record'] as const

const shape = {
  command: text
    .toLowerCase()
    .pipe(z.enum(COMMANDS, `must be one of ${COMMANDS.join(', ')}`))
    .default('triage'),
  plan: lines.optional(),
  artifact: lines.optional(),
  'run-id': positive.optional(),
  source: text.optional(),
  log: text.optional(),
  baseline: text.optional(),
  observed: text.optional(),
  observe: flag.default(false),
  'apply-log': lines.optional(),
  replan: lines.optional(),
  history: text.optional(),
  'history-workflow': text.transform((value) => value.split(/\s*[,\r\n]\s*/)).optional(),
  config: text.default(DEFAULT_CONFIG_PATH),
  name: text.optional(),
  'plan-result': text.optional(),
  'expect-plans': text.transform(parseExpected).optional(),
  publish: flag.default(true),
  'fail-on': text.transform(parseFailOn).default(DEFAULT_FAIL_ON),
  'accept-label': text.default('plan-triage:accept'),
  approve: text.optional(),
  comment: text
    .toLowerCase()
    .pipe(z.enum(['always', 'changes', 'never'], 'must be always, changes or never'))
    .default('always'),
  status: flag.default(true),
  'status-name': text.default(DEFAULT_STATUS_NAME),
  suggest: flag.default(false),
  labels: flag.default(false),
  issue: flag.default(false),
  id: text.optional(),
  matrix: text.optional(),
  'pr-number': positive.optional(),
  token: text.default(''),
}

const inputsSchema = z.object(shape)

export type Inputs = z.output<typeof inputsSchema>

function problemWith(name: string, schema: z.ZodType, value: string): string | undefined {
  try {
    const issue = schema.safeParse(value).error?.issues[0]
    return issue && `The \`${name}\` input ${issue.message}.`
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}

/** A wrong input is an error and takes its default, so that the run can still say that it failed. */
export function readInputs(getInput: (name: string) => string): { inputs: Inputs; errors: string[] } {
  const sound: Record<string, string> = {}
  const errors: string[] = []
  for (const [name, schema] of Object.entries(shape)) {
    const value = getInput(name)
    if (value === '') continue
    const problem = problemWith(name, schema, value)
    if (problem) errors.push(problem)
    else sound[name] = value
  }
  return { inputs: inputsSchema.parse(sound), errors }
}
