import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { lockFile, planFile, update } from '../applies.ts'
import { logOf } from '../apply-log.ts'
import { artifact, workflowRun } from '../github/state.ts'
import { events } from './events.ts'

/** A difference that the service respells, on a provider that the catalogue does not know. */
export const respelt = update('acme_user.a', { group: 'admins' }, { group: 'Admins' })

let second = 0

/** The files that one stack's apply leaves in `folder`. By default all is applied, and the next plan is the same. */
export function applyFiles(folder, changes = [respelt], { replan = changes, log = logOf(changes) } = {}) {
  return {
    [`${folder}/plan.json`]: JSON.stringify(planFile(changes, { second: ++second })),
    [`${folder}/replan.json`]: JSON.stringify(planFile(replan, { second: ++second })),
    [`${folder}/apply.log`]: log,
    [`${folder}/.terraform.lock.hcl`]: lockFile(),
  }
}

/** Runs `record` after a merge, on the stacks in `folder`, which may be a glob. */
export function runRecord(world, folder, inputs = {}) {
  const paths = { plan: `${folder}/plan.json`, 'apply-log': `${folder}/apply.log`, replan: `${folder}/replan.json` }
  return world.run({ command: 'record', event: events.merge(), ...paths, ...inputs })
}

/** Does what the workflow's last step does, and returns the artifact. */
export function upload({ github }, { outputs }, run = {}) {
  const files = readdirSync(outputs.history).map((name) => [name, readFileSync(join(outputs.history, name))])
  const uploader = workflowRun(500 + github.artifacts.length, run)
  github.artifacts.push(artifact(outputs['history-artifact'], Object.fromEntries(files), { run: uploader }))
  return github.artifacts.at(-1)
}

/** For each history that a run wrote, after how many applies running its first difference came back. */
export function countsOf({ outputs }) {
  return readdirSync(outputs.history)
    .sort()
    .map((name) => JSON.parse(readFileSync(join(outputs.history, name), 'utf8')).resources[0]?.differences[0].count)
}
