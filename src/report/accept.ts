import type { Judgement } from '../classify/model.ts'
import type { Acceptance } from '../config/model.ts'
import { formatPath } from '../values/path.ts'
import { wildcard } from '../values/wildcard.ts'
import { codeSpan } from '../values/words.ts'
import type { Finding, Warning } from './schema.ts'

function staysWithin({ action, attributes }: Judgement, patterns: ((path: string) => boolean)[]): boolean {
  // No path accounts for a create, a delete, or a replacement that no attribute forces.
  const isByAttributes = action === 'update' || action === 'drift' || attributes.some((one) => one.forcesReplacement)
  const meaningful = attributes.filter(({ verdict, forcesReplacement }) => verdict !== 'noise' || forcesReplacement)
  const isCovered = ({ path }: Judgement['attributes'][number]): boolean =>
    path.some((_, at) => patterns.some((matches) => matches(formatPath(path.slice(0, at + 1)))))
  return isByAttributes && meaningful.length > 0 && meaningful.every(isCovered)
}

function matcher({ address, verdict, paths }: Acceptance): (judgement: Judgement) => boolean {
  const matches = wildcard(address)
  // `tags["Commit"]` and `tags.Commit` are one path.
  const patterns = paths?.map((path) => wildcard(path.replace(/\["([A-Za-z_][\w-]*)"\]/g, '.$1')))
  return (judgement) =>
    (matches(judgement.resource.address) || matches(judgement.resource.type)) &&
    (verdict === undefined || verdict === judgement.verdict) &&
    (patterns === undefined || staysWithin(judgement, patterns))
}

/** Gives the acceptance that holds for a finding. */
export function acceptor(accept: readonly Acceptance[]): (judgement: Judgement) => Finding['accepted'] {
  const current = accept.filter(({ hasExpired }) => !hasExpired).map((one) => ({ ...one, matches: matcher(one) }))
  return (judgement) => {
    const found = current.find(({ matches }) => matches(judgement))
    return found && { reason: found.reason, ...(found.until && { until: found.until }) }
  }
}

/** Warns of an expired acceptance only in a plan to which it would have applied. */
export function expiryWarnings(accept: readonly Acceptance[], judgements: readonly Judgement[]): Warning[] {
  return accept
    .filter((one) => one.hasExpired && judgements.some(matcher(one)))
    .map(({ address, until }) => ({
      code: 'acceptance-expired',
      message: `The acceptance of ${codeSpan(address)} ended on ${until}, so its findings count again. Renew or remove it in the config file.`,
    }))
}
