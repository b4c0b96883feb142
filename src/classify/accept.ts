import type { Acceptance } from '../config/model.ts'
import { destroys } from '../report/verdicts.ts'
import { formatPath } from '../values/path.ts'
import { type PathTest, underAny } from '../values/path-pattern.ts'
import { wildcard } from '../values/wildcard.ts'
import type { AcceptedRisk, Classification, RawWarning, ResourceResult } from './model.ts'

/** The entries that hold in a stack. */
export function acceptancesIn(name: string, accept: readonly Acceptance[]): Acceptance[] {
  return accept.filter(({ stack }) => stack === undefined || wildcard(stack)(name))
}

function staysWithin({ action, attributes }: ResourceResult, isUnder: PathTest): boolean {
  // No path accounts for a create, a delete, or a replacement that no attribute forces.
  const isByAttributes = action === 'update' || action === 'drift' || attributes.some((one) => one.forcesReplacement)
  const meaningful = attributes.filter(({ verdict, forcesReplacement }) => verdict !== 'noise' || forcesReplacement)
  return isByAttributes && meaningful.length > 0 && meaningful.every(({ path }) => isUnder(formatPath(path)))
}

function matcher({ address, verdict, paths }: Acceptance): (result: ResourceResult) => boolean {
  const matches = wildcard(address)
  const isUnder = paths && underAny(paths)
  return (result) =>
    (matches(result.resource.address) || matches(result.resource.type)) &&
    (verdict === undefined || verdict === result.verdict) &&
    (isUnder === undefined || staysWithin(result, isUnder))
}

/** An entry written for a harmless update must not pass the day on which the object is destroyed. */
function allowsDestroy({ destroy, verdict }: Acceptance, result: ResourceResult): boolean {
  if (destroy) return true
  if (result.verdict === 'spurious-replacement') return verdict === 'spurious-replacement'
  return !destroys(result)
}

function toAccepted(acceptance: Acceptance | undefined): ResourceResult['accepted'] {
  return acceptance && { reason: acceptance.reason, ...(acceptance.until && { until: acceptance.until }) }
}

/** Gives the acceptance that holds for a finding. */
function acceptor(accept: readonly Acceptance[]): (result: ResourceResult) => ResourceResult['accepted'] {
  const current = accept
    .filter(({ hasExpired, risks }) => !hasExpired && !risks)
    .map((one) => ({ ...one, matches: matcher(one) }))
  return (result) => toAccepted(current.find((one) => one.matches(result) && allowsDestroy(one, result)))
}

/** Gives the `paths` of the entries that name a resource, whether or not its change stays within them. */
function pathsAcceptor(accept: readonly Acceptance[]): (result: ResourceResult) => string[] | undefined {
  const current = accept.flatMap(({ paths, verdict = 'real', ...one }) =>
    paths && verdict === 'real' && !one.hasExpired && !one.risks ? [{ paths, matches: matcher(one) }] : [],
  )
  return (result) => {
    const paths = current.flatMap((one) => (one.matches(result) ? one.paths : []))
    return paths.length > 0 ? paths : undefined
  }
}

/** With `risks`, an entry's `paths` say where the risk may be. */
function namesRisk(acceptance: Acceptance, result: ResourceResult, { code, path }: AcceptedRisk): boolean {
  const { risks, paths, ...rest } = acceptance
  return !!risks?.includes(code) && matcher(rest)(result) && (!paths || underAny(paths)(formatPath(path)))
}

function withAcceptedRisks(result: ResourceResult, accept: readonly Acceptance[]): ResourceResult['risks'] {
  return result.risks?.map((risk) => ({
    ...risk,
    accepted: toAccepted(accept.find((one) => !one.hasExpired && namesRisk(one, result, risk))),
  }))
}

/** An action has no attributes, so an entry with `paths` never covers it. */
export function acceptanceOfAction(accept: readonly Acceptance[], action: string): ResourceResult['accepted'] {
  return toAccepted(
    accept.find(
      ({ address, verdict = 'real', paths, risks, hasExpired }) =>
        !hasExpired && !paths && !risks && verdict === 'real' && wildcard(address)(action),
    ),
  )
}

function whyNotAccepted({ address, until, hasExpired }: Acceptance): RawWarning {
  return { reason: { code: hasExpired ? 'acceptance-expired' : 'destroy-not-accepted', pattern: address, until } }
}

/** Notes the acceptance that holds for each result, and warns of each entry that matches one and yet leaves it open. */
export function applyAcceptances(classification: Classification, accept: readonly Acceptance[]): Classification {
  if (accept.length === 0) return classification
  const [acceptanceOf, pathsOf] = [acceptor(accept), pathsAcceptor(accept)]
  const results = classification.results.map((result) => ({
    ...result,
    accepted: acceptanceOf(result),
    acceptedPaths: pathsOf(result),
    risks: withAcceptedRisks(result, accept),
  }))
  const open = results.filter(({ accepted }) => !accepted)
  const unused = accept.filter((one) =>
    one.risks
      ? one.hasExpired && results.some((result) => result.risks?.some((risk) => namesRisk(one, result, risk)))
      : (one.hasExpired ? results : open).some(matcher(one)),
  )
  return { ...classification, results, warnings: [...classification.warnings, ...unused.map(whyNotAccepted)] }
}
