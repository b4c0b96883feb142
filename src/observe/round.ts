import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readDocuments } from '../input/documents.ts'
import { readLog } from '../input/log/read-log.ts'
import type { NotObservedReason } from '../input/not-observed.ts'
import type { Plan, StateObject } from '../input/plan.ts'
import { toPlan } from '../input/read-plan.ts'
import type { Diagnostic } from '../input/stack.ts'
import type { Json } from '../values/json.ts'
import type { Scratch } from './scratch.ts'
import type { Engine, Printed } from './session.ts'
import { standInState } from './stand-in-state.ts'
import type { ImportKey, ImportTarget } from './targets.ts'

/** One attempt to read one object. */
export interface Import {
  target: ImportTarget
  handle: ImportKey
  /** Its address in the scratch copy. */
  to: string
  /** Absent for an import to the object's own address, where the user's own block chooses the provider. */
  provider?: string
}

const ESCAPES: Record<string, string> = { '\\b': '\\u0008', '\\f': '\\u000c', '${': '$${', '%{': '%%{' }

/** JSON is HCL, but for two escapes and the signs that open a template. */
function literal(value: Json): string {
  return JSON.stringify(value).replace(/\\.|[$%]\{/g, (piece) => ESCAPES[piece] ?? piece)
}

export function importBlock({ to, handle, provider }: Import): string {
  const by = 'id' in handle ? `id = ${literal(handle.id)}` : `identity = ${literal(handle.identity)}`
  return `import {\n  to = ${to}\n  ${by}\n${provider ? `  provider = ${provider}\n` : ''}}\n`
}

// An error can quote a secret, even in its title. So only its kind is kept.
const SIGNS: [NotObservedReason, RegExp][] = [
  ['crashed', /plugin did not respond|plugin crashed|request cancelled|engine crashed/i],
  ['no-import', /(?:doesn't|does not) support import|import not implemented/i],
  ['not-found', /cannot import non-existent/i],
  ['variable', /no value for required variable/i],
  ['not-installed', /module not installed|dependency lock file|required plugins|plugin schemas|source has changed/i],
  ['denied', /credential|access ?denied|unauthori[sz]ed|forbidden|expired ?token|(?:status ?code:?|error) 40[13]\b/i],
  ['wrong-id', /(?:format|invalid|unexpected|pars).{0,40}\b(?:id|identifier|identity)\b|import id/i],
]

export function obstacleIn(errors: Diagnostic[]): NotObservedReason {
  return SIGNS.find(([, sign]) => errors.some(({ title, detail }) => sign.test(`${title} ${detail}`)))?.[0] ?? 'failed'
}

function mentions(text: string, name: string): boolean {
  const around = text.split(name)
  return around.slice(1).some((after, at) => !/^[\w-]/.test(after) && !/[\w-]$/.test(around[at] ?? ''))
}

/** The engine gives most errors of an import no address, but their text names the address, the id or the type. */
export function isAbout(error: Diagnostic, { to, handle, target }: Import): boolean {
  const text = `${error.title} ${error.detail}`
  if (error.address) return error.address === to
  if (obstacleIn([error]) === 'no-import') return mentions(text, target.resource.type)
  return mentions(text, to) || ('id' in handle && mentions(text, handle.id.replace(/@[\w-]+$/, '')))
}

export interface Round {
  /** By address in the scratch copy. */
  found: Map<string, StateObject>
  errors: Diagnostic[]
  /** The plan was saved and cannot be shown, which one object can cause. */
  isUnreadable?: boolean
}

export interface ImportContext {
  plan: Plan
  engine: Engine
  scratch: Scratch
  /** Whether the providers are configured from the state. */
  needsState: boolean
  onRead: () => void
}

/** No file of the user's has such a name, so no write goes through a link. */
const OWN = `plan-triage-${process.pid}`
const [IMPORTS, VARIABLES, GENERATED, PLAN] = [`${OWN}.tf`, `${OWN}.tfvars.json`, `${OWN}.generated`, `${OWN}.tfplan`]

function errorsIn({ output, errors }: Printed): Diagnostic[] {
  return readLog(`${output}\n${errors}`)
}

/** A fault in one `import` block stops the whole plan, and its error gives only a line. */
function withAddresses(errors: Diagnostic[], imports: Import[]): Diagnostic[] {
  const byLine = imports.flatMap((one) => importBlock(one).split('\n').fill(one.to))
  return errors.map((error) => (error.file === IMPORTS ? { ...error, address: byLine[(error.line ?? 0) - 1] } : error))
}

/**
 * Each call plans some imports. An object goes to a new address, for which the engine makes up the configuration, so
 * that it waits for no other. That configuration is often invalid, but the failed plan is saved with all that was read.
 */
export function importer(setting: ImportContext): (imports: Import[]) => Promise<Round> {
  const { plan, engine, scratch, needsState, onRead } = setting
  const pathOf = (name: string): string => join(scratch.root, name)
  const variables = Object.entries(plan.variables).map(([name, { value = null }]) => [name, value])
  let schemas: Json | undefined

  return async (imports) => {
    for (const name of [IMPORTS, VARIABLES, GENERATED, PLAN]) rmSync(pathOf(name), { force: true })
    rmSync(scratch.statePath, { force: true })
    const inPlace = new Set(imports.flatMap(({ to, provider }) => (provider ? [] : to)))
    if (needsState || inPlace.size > 0) {
      if (!schemas) {
        const printed = await engine('providers', ['schema', '-json', '-no-color'])
        if (!printed.succeeded) return { found: new Map(), errors: errorsIn(printed) }
        schemas = readDocuments(printed.output, "The providers' schema")[0]?.data ?? {}
      }
      writeFileSync(scratch.statePath, JSON.stringify(standInState(plan, schemas, inPlace)))
    }
    writeFileSync(pathOf(IMPORTS), imports.map(importBlock).join('\n'))
    writeFileSync(pathOf(VARIABLES), JSON.stringify(Object.fromEntries(variables)))

    const files = [`-var-file=${VARIABLES}`, `-generate-config-out=${GENERATED}`, `-out=${PLAN}`]
    const targets = imports.map(({ to }) => `-target=${to}`)
    const planned = await engine('plan', ['-json', '-lock=false', '-refresh=false', ...files, ...targets], (line) => {
      if (line.includes('"type":"refresh_complete"')) onRead()
    })
    const errors = withAddresses(errorsIn(planned), imports)
    if (!existsSync(pathOf(PLAN))) return { found: new Map(), errors }
    const shown = await engine('show', ['-json', PLAN])
    if (!shown.succeeded) return { found: new Map(), errors, isUnreadable: true }
    const objects = readDocuments(shown.output, 'The scratch plan').flatMap(
      ({ data }) => toPlan(data, 'The scratch plan').state,
    )
    return { found: new Map(objects.map((object) => [object.address, object])), errors }
  }
}
