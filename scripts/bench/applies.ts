import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RECORDED, writePlan } from './plans.ts'

interface PlannedChange {
  address: string
  mode: string
  change: { actions: string[]; before: unknown; after: unknown; after_unknown: unknown }
}

const WORDS: Record<string, [start: string, end: string]> = {
  create: ['Creating', 'Creation'],
  update: ['Modifying', 'Modifications'],
  delete: ['Destroying', 'Destruction'],
}

function linesOf({ address, change }: PlannedChange): string[] {
  return change.actions.flatMap((action) => {
    const [start, end] = WORDS[action] ?? []
    return start ? [`${address}: ${start}...`, `${address}: ${end} complete after 1s`] : []
  })
}

/** Writes the files of one apply into `folder`. Every update and replacement comes back, which is the most work to record. */
export function writeApply(folder: string, resources: number): { plan: string; log: string; replan: string } {
  const files = {
    plan: writePlan(folder, resources, false),
    log: join(folder, 'apply.txt'),
    replan: join(folder, 'replan.json'),
  }
  const plan = JSON.parse(readFileSync(files.plan, 'utf8'))
  const changes = (plan.resource_changes as PlannedChange[]).filter(({ mode }) => mode === 'managed')
  writeFileSync(files.log, [...changes.flatMap(linesOf), 'Apply complete! Resources: some.\n'].join('\n'))
  const left = changes
    .filter(({ change }) => change.after)
    .map(({ change, ...resource }) => ({
      ...resource,
      change: change.before ? change : { ...change, actions: ['no-op'], before: change.after, after_unknown: {} },
    }))
  writeFileSync(files.replan, JSON.stringify({ ...plan, resource_changes: left }))
  copyFileSync(join(RECORDED, 'source/.terraform.lock.hcl'), join(folder, '.terraform.lock.hcl'))
  return files
}
