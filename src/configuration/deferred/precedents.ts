import type { Plan } from '../../evidence/plan.ts'
import { plannedBlock } from '../../evidence/source/locate.ts'
import { groupBy } from '../../values/group.ts'
import { childOf, isEmpty, type JsonObject, stableText } from '../../values/json.ts'
import { memoised, once } from '../../values/memoised.ts'
import { fromState, type Instance } from '../scope/instances.ts'
import { providerSettings, soleProvider } from './providers.ts'

/** Objects that hold the arguments which a deferred data source is given, and so may show its answer. */
export interface Precedents {
  /** Resources and read data sources of its type, under the same provider configuration. */
  peers(instance: Instance, given: JsonObject): Instance[]
  /** The same data source, as the baseline read it. */
  inBaseline(instance: Instance, given: JsonObject): Instance | undefined
}

/** With no arguments to compare, only another block that has none asks the same question. */
function fingerprint({ address, mode, after }: Instance, names: string[], plan: Plan): string {
  if (names.length > 0) return stableText(names.map((name) => childOf(after, name) ?? null))
  const block = mode === 'data' ? plannedBlock(plan, address) : undefined
  return block && isEmpty(block.expressions) ? stableText([]) : ''
}

export function createPrecedents(
  plan: Plan,
  baseline: Plan | undefined,
  instances: () => Map<string, Instance>,
): Precedents {
  const providerOf = ({ type, address }: Instance): string | undefined =>
    soleProvider(plan, type) ? '' : plannedBlock(plan, address)?.provider_config_key

  const indexOf = memoised((type: string) =>
    memoised((names: string) => {
      const peers = [...instances().values()].filter((peer) => peer.type === type && !peer.actions.includes('read'))
      const keys = names.split(' ').filter(Boolean)
      return groupBy(peers, (peer) => `${providerOf(peer)} ${fingerprint(peer, keys, plan)}`)
    }),
  )
  const baselineState = once(() => {
    const isComparable = baseline && providerSettings(baseline) === providerSettings(plan)
    return new Map(isComparable ? baseline.state.map((object) => [object.address, object]) : [])
  })

  return {
    peers(instance, given) {
      const provider = providerOf(instance)
      const index = indexOf(instance.type)(Object.keys(given).join(' '))
      return (provider !== undefined && index.get(`${provider} ${stableText(Object.values(given))}`)) || []
    },
    inBaseline({ address }, given) {
      const object = baselineState().get(address)
      if (!object || !baseline) return undefined
      const isSameProvider =
        plannedBlock(baseline, address)?.provider_config_key === plannedBlock(plan, address)?.provider_config_key
      const isSameQuestion =
        fingerprint(fromState(object), Object.keys(given), baseline) === stableText(Object.values(given))
      return isSameProvider && isSameQuestion ? fromState(object) : undefined
    },
  }
}
