import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { InputError } from '../errors.ts'
import type { JsonObject } from '../values/json.ts'
import { readDocuments } from './documents.ts'
import { decodeText, type InputFile, readBytes, STANDARD_INPUT } from './files.ts'
import { checkSize, MAX_FILE_BYTES } from './limits.ts'
import type { Plan } from './plan.ts'
import { readPlan, toPlan } from './read-plan.ts'
import { MAKE_PLAN } from './wrong-file.ts'

/** The programs that may be able to read a saved plan; none if the file is not one. */
function programsFor(bytes: Buffer, { shown }: InputFile): string[] {
  const head = bytes.toString('latin1', 0, 4096)
  if (head.startsWith('{"meta":') && head.includes('"encrypted_data":')) return ['tofu']
  if (!head.startsWith('PK\x03\x04')) return []
  // A zip's first entry is named at this offset.
  if (head.startsWith('tfplan', 30)) return ['terraform', 'tofu']
  throw new InputError(`${shown} is a zip archive, not a plan. Unpack it, and pass the plan inside.`)
}

/**
 * Runs `show -json` in the first of `folders` that has been initialised. A saved plan opens only in the very release
 * that wrote it, so each program is tried in turn. What they print on failure is dropped: it can quote secrets.
 */
async function showPlan({ path, shown }: InputFile, programs: string[], folders: string[]): Promise<Buffer> {
  if (path === STANDARD_INPUT) throw new InputError(`${shown} is a binary plan, which must be a file. ${MAKE_PLAN}`)
  const run = promisify((await import('node:child_process')).execFile)
  const cwd = folders.find((folder) => existsSync(join(folder, '.terraform'))) ?? folders[0]
  const failed: string[] = []
  for (const program of programs) {
    try {
      return (await run(program, ['show', '-json', path], { cwd, encoding: 'buffer', maxBuffer: MAX_FILE_BYTES }))
        .stdout
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') checkSize(Number.POSITIVE_INFINITY, shown)
      if (code !== 'ENOENT') failed.push(program)
    }
  }
  const cause =
    failed.length === 0
      ? `no ${programs.join(' or ')} is on the PATH`
      : `${failed.join(' and ')} could not show it: that takes the release that wrote it, in its initialised folder, with any encryption key`
  throw new InputError(`${shown} is a binary plan, and ${cause}. ${MAKE_PLAN}`)
}

export interface ReadOptions {
  cwd: string
  /** The root module's folder, if it was given. */
  sourceFolder?: string
  allowBinary: boolean
}

/** A stored report is handed on unchecked. */
export type Content = { plan: Plan; unit?: string } | { report: JsonObject }

async function readJson(file: InputFile, { cwd, sourceFolder, allowBinary }: ReadOptions): Promise<Buffer> {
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
export async function readPlanFile(file: InputFile, reading: ReadOptions): Promise<Content[]> {
  // No variable holds the bytes, so that they can be freed while the text is parsed.
  const text = await readJson(file, reading).then(decodeText)
  return readDocuments(text, file.shown).map(({ data, unit }) =>
    isReport(data) ? { report: data } : { plan: toPlan(data, file.shown), unit },
  )
}

/** A baseline or a fresh reading. */
export async function readOnePlan(file: InputFile, reading: ReadOptions): Promise<Plan> {
  const [plan, surplus] = readPlan(await readJson(file, reading), file.shown)
  if (plan && !surplus) return plan
  throw new InputError(`${file.shown} holds several plans. Save each stack's plan to a file of its own.`)
}
