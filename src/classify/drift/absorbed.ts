import { patternKeys } from '../../catalogue/trie.ts'
import type { AttributeDiff } from '../../diff/value-change.ts'
import type { Declaration } from '../../eval/model.ts'
import { isEmpty, isScalar } from '../../values/json.ts'
import { rootChangeOf } from '../plan-context.ts'
import { deviationsFromConfiguration } from './configured.ts'
import { withoutEchoes } from './echo.ts'
import { type DriftContext, ignoredPathOf, type UnrevertedDiff } from './model.ts'

/** The attributes on which a quiet plan does not prove that the object is as configured. */
function suspectNames(declaration: Declaration, { context, resource }: DriftContext): string[] {
  const { hasSource, ignoredPaths } = declaration
  if (!hasSource || ignoredPaths.some(({ path }) => path.length === 0)) return declaration.visibleNames()
  const entries = context.catalogue(resource.type).entries('suppressed')
  if (ignoredPaths.length + entries.length === 0) return []
  const suppressed = entries.flatMap(({ paths }) => paths.map(patternKeys))
  return [...new Set([...ignoredPaths.map(({ path }) => path), ...suppressed].map(([name]) => String(name)))]
}

function whyLeft(deviation: AttributeDiff, declaration: Declaration): UnrevertedDiff['why'] | undefined {
  if (ignoredPathOf(deviation, declaration)) return 'ignore-changes'
  if (deviation.rules.covering('suppressed')) return 'suppressed'
  // With no `lifecycle` to go by, only one plain value against another is telling enough.
  const isPlain = [deviation.before, deviation.after].every((value) => isScalar(value) && !isEmpty(value))
  return !declaration.hasSource && isPlain ? 'untold' : undefined
}

/** Drift that the state already holds, so that only the configuration shows it. */
export function absorbedDrift(driftContext: DriftContext): UnrevertedDiff[] {
  const { context, resource, declaration } = driftContext
  if (!declaration) return []
  return suspectNames(declaration, driftContext).flatMap((name) => {
    const deviations = deviationsFromConfiguration(name, resource, declaration, context) ?? []
    const first = deviations[0]
    if (!first) return []
    const { before, after } = first.rules.subject
    const root = rootChangeOf(context, resource, declaration, {
      ...resource.change,
      before,
      after,
      after_unknown: undefined,
    })
    return withoutEchoes(deviations, root, driftContext, resource.change.after).flatMap(
      (deviation): UnrevertedDiff[] => {
        const why = whyLeft(deviation, declaration)
        return why
          ? [{ deviation, root, why, against: 'configuration', ignored: ignoredPathOf(deviation, declaration) }]
          : []
      },
    )
  })
}
