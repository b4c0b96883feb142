import { dirname } from 'node:path'
import { InputError } from '../errors.ts'
import type { JsonObject } from '../values/json.ts'
import { programsFor, showPlan } from './binary.ts'
import { readDocuments } from './documents.ts'
import { type InputFile, readBytes } from './files.ts'
import type { Plan } from './plan.ts'
import { readPlan, toPlan } from './read-plan.ts'
import { decodeText } from './text.ts'
import { MAKE_PLAN } from './wrong-file.ts'

export interface Reading {
  cwd: string
  /** The root module's folder, if it was given. */
  sourceFolder?: string
  allowBinary: boolean
}

/** A stored report is handed on unchecked. */
export type Content = { plan: Plan; unit?: string } | { report: JsonObject }

async function readJson(file: InputFile, { cwd, sourceFolder, allowBinary }: Reading): Promise<Buffer> {
  const bytes = await readBytes(file, MAKE_PLAN)
  const programs = programsFor(bytes, file)
  if (programs.length === 0) return bytes
  if (!allowBinary) {
    throw new InputError(
      `${file.shown} is a binary plan, and reading one runs its providers, which is not safe here. ${MAKE_PLAN}`,
    )
  }
  return showPlan(file, programs, [sourceFolder ?? dirname(file.path), dirname(file.path), cwd])
}

function isReport(data: JsonObject): boolean {
  return 'conclusion' in data && 'plans' in data && !('resource_changes' in data)
}

/** All that a file given as a plan holds. */
export async function readPlanFile(file: InputFile, reading: Reading): Promise<Content[]> {
  // No variable holds the bytes, so that they can be freed while the text is parsed.
  const text = await readJson(file, reading).then(decodeText)
  return readDocuments(text, file.shown).map(({ data, unit }) =>
    isReport(data) ? { report: data } : { plan: toPlan(data, file.shown), unit },
  )
}

/** A baseline or a fresh reading. */
export async function readOnePlan(file: InputFile, reading: Reading): Promise<Plan> {
  const [plan, surplus] = readPlan(await readJson(file, reading), file.shown)
  if (plan && !surplus) return plan
  throw new InputError(`${file.shown} holds several plans. Save each stack's plan to a file of its own.`)
}
