import { addressOf } from '../../render/wording.ts'
import type { Finding, PlanReport, Report } from '../../report/schema.ts'
import { isPartial, isStale, isWhollyAccepted } from '../../report/verdicts.ts'
import { codeSpan } from '../../values/words.ts'
import { withoutVolatile } from '../../verify/changes.ts'
import { digestOf } from '../github/digest.ts'

/** One thing that needs review. It is made of the masked report, so not even its digests depend on a secret. */
export interface OpenItem {
  /** Empty for a failure, which any run that does not fail clears. */
  stack: string
  /** With backticks around code. */
  label: string
  /** Digests of what it is, and of what it now says. */
  key: string
  content: string
}

function itemOf(stack: string, label: string, kind: string, content: unknown = null): OpenItem {
  return { stack, label, key: digestOf([stack, label, kind], 10), content: digestOf(content, 8) }
}

/** A count that an autoscaler moves every night is no news. A port is, so numbers count wherever access or a risk is at stake. */
function contentOf(finding: Finding): unknown {
  const { verdict, action, guardsAccess, risks = [] } = finding
  const isAtStake = guardsAccess || risks.length > 0
  const values = withoutVolatile(
    finding,
    finding.attributes.filter((attribute) => attribute.verdict !== 'noise'),
  ).map(({ path, before, after }) =>
    !isAtStake && typeof before === 'number' && typeof after === 'number' ? [path] : [path, before, after],
  )
  return [verdict, action, values]
}

function itemsOfPlan(plan: PlanReport): OpenItem[] {
  const { name, findings } = plan
  const about = (kind: string, address: string, content?: unknown): OpenItem =>
    itemOf(name, `the ${kind} ${codeSpan(address)}`, kind, content)
  const outputs = plan.outputs.filter(({ incidental }) => !incidental)
  return [
    ...findings
      .filter((finding) => finding.verdict !== 'noise' && !isWhollyAccepted(finding))
      .map((finding) => {
        const kind = finding.verdict === 'ignored-drift' ? 'drift' : 'change'
        return itemOf(name, codeSpan(addressOf(finding)), kind, contentOf(finding))
      }),
    ...plan.invocations.filter(({ accepted }) => !accepted).map(({ address }) => about('action', address)),
    ...plan.checks.map(({ address }) => about('failed check of', address)),
    ...plan.deferred.map(({ address }) => about('deferred change to', address)),
    ...plan.imports.map(({ address }) => about('import of', address)),
    ...plan.moves.map(({ from, to }) => about('move to', to, from)),
    ...outputs.map((output) => about('output', output.name, output.action)),
  ]
}

/** Why the plan cannot show that an earlier finding is gone. */
function shortfallOf(plan: PlanReport): string | undefined {
  if (plan.status === 'failed') return 'failed'
  return isStale(plan) ? 'stale' : isPartial(plan) ? 'incomplete' : undefined
}

/** The names of the stacks whose findings are all in the report. */
export function wholeStacksOf({ plans }: Report): Set<string> {
  return new Set(plans.filter((plan) => !shortfallOf(plan)).map(({ name }) => name))
}

/** What keeps the tracking issue open. */
export function openItemsOf({ plans, errors }: Report): OpenItem[] {
  const failures = plans.flatMap((plan) => {
    const shortfall = shortfallOf(plan)
    return shortfall ? [`the ${shortfall} plan of ${codeSpan(plan.name)}`] : []
  })
  if (errors.length > 0) failures.push('the run that could not be checked in full')
  return [...failures.map((label) => itemOf('', label, 'failure')), ...plans.flatMap(itemsOfPlan)]
}
