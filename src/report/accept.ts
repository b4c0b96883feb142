import type { ResourceResult } from '../classify/model.ts'
import type { Acceptance } from '../config/model.ts'
import { formatPath } from '../values/path.ts'
import { wildcard } from '../values/wildcard.ts'
import { codeSpan } from '../values/words.ts'
import type { Finding, Warning } from './schema.ts'
import { destroys } from './verdicts.ts'

function staysWithin({ action, attributes }: ResourceResult, patterns: ((path: string) => boolean)[]): boolean {
  // No path accounts for a create, a delete, or a replacement that no attribute forces.
  const isByAttributes = action === 'update' || action === 'drift' || attributes.some((one) => one.forcesReplacement)
  const meaningful = attributes.filter(({ verdict, forcesReplacement }) => verdict !== 'noise' || forcesReplacement)
  const isCovered = ({ path }: ResourceResult['attributes'][number]): boolean =>
    path.some((_, at) => patterns.some((matches) => matches(formatPath(path.slice(0, at + 1)))))
  return isByAttributes && meaningful.length > 0 && meaningful.every(isCovered)
}

function matcher({ address, verdict, paths }: Acceptance): (result: ResourceResult) => boolean {
  const matches = wildcard(address)
  // `tags["Commit"]` and `tags.Commit` are one path.
  const patterns = paths?.map((path) => wildcard(path.replace(/\["([A-Za-z_][\w-]*)"\]/g, '.$1')))
  return (result) =>
    (matches(result.resource.address) || matches(result.resource.type)) &&
    (verdict === undefined || verdict === result.verdict) &&
    (patterns === undefined || staysWithin(result, patterns))
}

/** An entry written for a harmless update must not pass the day on which the object is destroyed. */
function allowsDestroy({ destroy, verdict }: Acceptance, result: ResourceResult): boolean {
  if (destroy) return true
  if (result.verdict === 'spurious-replacement') return verdict === 'spurious-replacement'
  return !destroys(result)
}

function toAccepted(acceptance: Acceptance | undefined): Finding['accepted'] {
  return acceptance && { reason: acceptance.reason, ...(acceptance.until && { until: acceptance.until }) }
}

/** Gives the acceptance that holds for a finding. */
export function acceptor(accept: readonly Acceptance[]): (result: ResourceResult) => Finding['accepted'] {
  const current = accept.filter(({ hasExpired }) => !hasExpired).map((one) => ({ ...one, matches: matcher(one) }))
  return (result) => toAccepted(current.find((one) => one.matches(result) && allowsDestroy(one, result)))
}

/** An action has no attributes, so an entry with `paths` never covers it. */
export function acceptanceOfAction(accept: readonly Acceptance[], action: string): Finding['accepted'] {
  return toAccepted(
    accept.find(
      ({ address, verdict = 'real', paths, hasExpired }) =>
        !hasExpired && !paths && verdict === 'real' && wildcard(address)(action),
    ),
  )
}

function whyNotAccepted({ address, until, hasExpired }: Acceptance): Warning {
  return hasExpired
    ? {
        code: 'acceptance-expired',
        message: `The acceptance of ${codeSpan(address)} ended on ${until}, so its findings count again. Renew or remove it in the config file.`,
      }
    : {
        code: 'destroy-not-accepted',
        message: `The acceptance of ${codeSpan(address)} does not cover a delete or a replacement. If that is meant, add \`destroy: true\` to it in the config file.`,
      }
}

/** Warns of each entry that matches a finding of this plan, and yet leaves it open. */
export function acceptanceWarnings(accept: readonly Acceptance[], results: readonly ResourceResult[]): Warning[] {
  if (accept.length === 0) return []
  const acceptanceOf = acceptor(accept)
  const open = results.filter((result) => !acceptanceOf(result))
  return accept.filter((one) => (one.hasExpired ? results : open).some(matcher(one))).map(whyNotAccepted)
}
