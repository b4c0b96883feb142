import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { InputError } from '../errors.ts'
import type { InputFile } from '../input/files.ts'
import type { Plan } from '../input/plan.ts'
import type { ImportResult } from './attempts.ts'

/** The scratch plan at the real addresses, without the variables and the stand-in state. */
function asPlan(results: ImportResult[], plan: Plan): object {
  const changes = results.flatMap((result) => {
    if (!('live' in result)) return []
    const { address, module_address, mode, type, name, index, provider_name } = result.resource
    const { values: before, sensitive_values: before_sensitive } = result.live
    const change = { actions: ['no-op'], before, before_sensitive, importing: {} }
    return [{ address, module_address, mode, type, name, index, provider_name, change }]
  })
  return {
    format_version: '1.2',
    terraform_version: plan.engineVersion,
    resource_changes: changes,
    not_observed: results.flatMap((result) =>
      'obstacle' in result ? [{ address: result.resource.address, reason: result.obstacle }] : [],
    ),
  }
}

/** It holds live values in clear, so it is the user's alone, also where an earlier file was not. */
export function saveReading({ path, shown }: InputFile, results: ImportResult[], plan: Plan): void {
  const draft = `${path}.${process.pid}`
  try {
    writeFileSync(draft, `${JSON.stringify(asPlan(results, plan))}\n`, { mode: 0o600, flag: 'wx' })
    try {
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new InputError(`${shown} could not be written (${code}). Choose a file in a folder that you may write to.`)
  }
}
