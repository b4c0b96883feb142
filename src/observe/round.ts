import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readDocuments } from '../evidence/documents.ts'
import { readLog } from '../evidence/log/read-log.ts'
import type { Plan, StateObject } from '../evidence/plan.ts'
import { toPlan } from '../evidence/read-plan.ts'
import type { Diagnostic } from '../evidence/stack.ts'
import type { Json } from '../values/json.ts'
import type { Engine } from './engine.ts'
import { type Import, importBlock } from './imports.ts'
import type { Scratch } from './scratch.ts'
import type { Printed } from './session.ts'
import { standInState } from './stand-in-state.ts'

export interface Round {
  /** By address in the scratch copy. */
  found: Map<string, StateObject>
  errors: Diagnostic[]
  /** The plan was saved and cannot be shown, which one object can cause. */
  isUnreadable?: boolean
}

export interface Setting {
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
export function importer(setting: Setting): (imports: Import[]) => Promise<Round> {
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
