import type { Read, Replay } from '../../eval/model.ts'
import type { Trace } from '../causes.ts'
import type { Message } from '../model.ts'
import type { Ruling } from '../significance.ts'
import { code, listed, say } from './sentence.ts'

const HAPPENINGS: Record<string, string> = { create: 'is created', replace: 'is replaced', update: 'changes' }

export function describeCauses(reads: Read[], rulings: ReadonlyMap<string, Ruling>): Message {
  const addresses = [...new Set(reads.map(({ address }) => address))]
  const named = listed(addresses, code, 2, 'resource')
  const result = addresses.length === 1 ? rulings.get(addresses[0] ?? '')?.result : undefined
  if (!result) return named
  if (result.verdict === 'noise') return say`${named}, whose update is noise`
  const isNeedless = result.verdict === 'spurious-replacement'
  return say`${named}, which ${isNeedless ? 'is replaced for no real change' : (HAPPENINGS[result.action] ?? 'changes')}`
}

function describeDeferral({ deferred }: Replay): Message {
  const sources = listed(deferred, ({ address }) => code(address), 1, 'data source')
  const waitsFor = [...new Set(deferred.flatMap(({ waitsFor }) => waitsFor))]
  return waitsFor.length > 0
    ? say`${sources} is read only after ${listed(waitsFor, code, 2, 'resource')}`
    : say`${sources} is read only during apply`
}

/** Completes a sentence that starts with the unknown attribute's path. */
export function describeOrigin(
  { significance, causes }: Trace,
  replay: Replay,
  rulings: ReadonlyMap<string, Ruling>,
): Message {
  if (replay.edit) return say`is shown as unknown, and will not be what it was: ${replay.edit}`
  const reads = causes.length > 0 && say`it reads ${describeCauses(causes, rulings)}`
  const deferral = replay.deferred.length > 0 && describeDeferral(replay)
  const cause = reads || deferral
  if (!cause) return say`is known only after apply${replay.obstacle ? ` (${replay.obstacle})` : ''}`
  if (significance === 'noise')
    return say`is unknown only because ${cause}; worked out from the source, it comes back as it was`
  if (significance !== 'unproven') return say`gets a new value because ${cause}`
  const obstacle = replay.obstacle ?? 'what it reads is itself in doubt'
  return say`is unknown, most likely only because ${cause}; that it comes back is not verified, as ${obstacle}`
}
