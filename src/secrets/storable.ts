import { classify } from '../classify/index.ts'
import { contextOf } from '../classify/plan-context.ts'
import { diffPlan } from '../classify/resource-diff.ts'
import { attributeOf } from '../classify/result.ts'
import type { Config } from '../config/model.ts'
import { fieldOf, memberOf, type ValueChange } from '../diff/value-change.ts'
import type { ChangedPart, TrackedResource } from '../history/differences.ts'
import type { Stack } from '../input/stack.ts'
import { groupBy } from '../values/collections.ts'
import { formatPath, overlaps } from '../values/path.ts'
import { createMasker } from './masker.ts'

/** What a stack's report would show, for what is printed or stored without a report. */
export interface ReportMasks {
  address(address: string): string
  /** Whether the report would show the path and both values whole. */
  shows(tracked: TrackedResource, part: ChangedPart): boolean
}

/** In a part's path, an empty step leads into a JSON document. */
function changeAt(root: ValueChange, { path, before, after }: ChangedPart): ValueChange {
  const documentAt = path.indexOf('')
  const outer = (documentAt < 0 ? path : path.slice(0, documentAt)).reduce(
    (at, step) => (typeof step === 'string' ? fieldOf(at, step) : memberOf(at, step, step)),
    root,
  )
  return { ...outer, path: path.filter((step) => step !== ''), before, after, unknown: undefined }
}

export function reportMasksOf(stack: Stack, config: Config): ReportMasks {
  const context = contextOf(stack, config)
  const classification = classify(stack, context, diffPlan(context))
  const masker = createMasker(stack, context, classification.results, config)
  const results = groupBy(classification.results, ({ resource }) => resource)
  return {
    address: masker.address,
    shows({ resource, root }, part) {
      const attribute = attributeOf(changeAt(root, part), { resource, root }, 'real', { rule: 'changed' })
      const masked = masker.attribute(attribute)
      const isSecret = results
        .get(resource)
        ?.some(({ attributes }) =>
          attributes.some((one) => overlaps(one.path, attribute.path) && masker.attribute(one).isSecret),
        )
      return !isSecret && !masked.isMasked && formatPath(masked.path) === formatPath(attribute.path)
    },
  }
}
