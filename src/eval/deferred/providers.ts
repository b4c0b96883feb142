import type { Plan } from '../../input/plan.ts'
import { providerOfType } from '../../values/address.ts'
import { childOf, own, stableText } from '../../values/json.ts'
import { memoised, weaklyMemoised } from '../../values/memoised.ts'

const soleProviders = weaklyMemoised((plan: Plan) =>
  memoised((name: string) => {
    // A module that only inherits a provider may be listed too, with nothing set.
    const [only, other] = Object.entries(plan.providers).filter(
      ([key, provider]) => provider.name === name && (provider.expressions || !key.includes(':')),
    )
    const settings = Object.entries(only?.[1].expressions ?? {}).flatMap(([setting, expression]) => {
      const value = childOf(expression, 'constant_value')
      return typeof value === 'string' ? [[setting, value] as const] : []
    })
    return other ? undefined : new Map(settings)
  }),
)

/** The constant settings of a type's provider. Undefined if it is configured twice, as for two accounts. */
export function soleProvider(plan: Plan, type: string): ReadonlyMap<string, string> | undefined {
  return soleProviders(plan)(providerOfType(type))
}

/** Text that differs between two plans if their providers are set up differently. */
export function providerSettings({ providers, variables }: Plan): string {
  const settings = stableText(Object.values(providers).map(({ expressions }) => expressions ?? null))
  const values = [...settings.matchAll(/"var\.([\w-]+)/g)].map(([, name = '']) => own(variables, name)?.value ?? null)
  return settings + stableText(values)
}
