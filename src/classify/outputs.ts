import type { ConfiguredModule, Plan } from '../input/plan.ts'
import { withoutKeys } from '../values/address.ts'
import { childOf, own } from '../values/json.ts'
import type { ResourceResult } from './model.ts'

/** The blocks that an output may read, each as the start of their addresses. The plan does not show what a local reads. */
function readBy(name: string, module: ConfiguredModule | undefined, prefix: string): string[] {
  const output = own(module?.outputs, name)
  if (!output) return [prefix]
  const references = childOf(output.expression, 'references')
  const all = Array.isArray(references) ? references.map((one) => withoutKeys(String(one))) : []
  return all.flatMap((reference) => {
    const [kind, label = '', inner] = reference.split('.')
    if (kind === 'local') return prefix
    if (kind !== 'module') return `${prefix}${kind}.${label}.`
    const within = `${prefix}module.${label}.`
    if (inner) return readBy(inner, own(module?.module_calls, label)?.module, within)
    return all.some((other) => other.startsWith(`${reference}.`)) ? [] : within
  })
}

/** The outputs whose update may come of noise, of drift that stays, or of an accepted change, and so comes and goes with that. */
export function incidentalOutputs(plan: Plan, results: readonly ResourceResult[]): Set<string> {
  const updated = Object.keys(plan.outputs).filter((name) => plan.outputs[name]?.actions.join() === 'update')
  if (updated.length === 0) return new Set()
  const needNoReview = results
    .filter(({ verdict, accepted }) => verdict === 'noise' || verdict === 'ignored-drift' || accepted)
    .map(({ resource }) => `${withoutKeys(resource.address)}.`)
  const reads = (start: string): boolean => needNoReview.some((address) => address.startsWith(start))
  return new Set(updated.filter((name) => readBy(name, plan.rootModule, '').some(reads)))
}
