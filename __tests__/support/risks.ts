import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { createPlanContext } from '../../src/classify/plan-context.ts'
import { risksOf } from '../../src/risk/index.ts'
import { riskMessage } from '../../src/risk/message.ts'
import { Quote } from '../../src/risk/model.ts'
import { configurationOf, planOf } from './scenario.ts'

const builtIn = createCatalogue()

/** Sets every attribute, so that no value is a provider's default. */
const allSet = configurationOf({ isSet: () => true })

const unmasked = (fact) => JSON.parse(JSON.stringify(fact, (_, value) => (value instanceof Quote ? value.text : value)))

/** The risks of each resource's change, or else its drift, by address, each with its message. Nothing is masked. */
export function risksIn(plan, { configuration = allSet, catalogue = builtIn } = {}) {
  const context = createPlanContext(planOf(plan), catalogue, configuration)
  const judge = (isDrift) => (resource) => {
    const { before, after, after_unknown: unknown } = resource.change
    const risks = risksOf({
      resource,
      context,
      facts: catalogue(resource.type),
      before: before ?? undefined,
      after: after ?? undefined,
      unknown,
      isDrift,
      declaration: () => configuration.declarationOf(resource),
    })
    return [resource.address, risks.map((risk) => ({ ...risk, message: riskMessage(unmasked(risk.fact)) }))]
  }
  const changes = context.resources.filter(({ change }) => change.actions[0] !== 'no-op')
  return Object.fromEntries([...context.plan.drift.map(judge(true)), ...changes.map(judge(false))])
}
