import { judge } from '../assess.ts'
import { attributeOf } from '../classify/attribute.ts'
import type { Config } from '../config/model.ts'
import { fieldOf, memberOf, type ValueChange } from '../diff/value-change.ts'
import type { ChangedPart, TrackedResource } from '../history/differences.ts'
import type { Stack } from '../input/stack.ts'
import { createVoice } from '../report/build.ts'
import { groupBy } from '../values/collections.ts'
import { formatPath, overlaps } from '../values/path.ts'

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
  const classification = judge(stack, config)
  const voice = createVoice(stack, classification, config)
  const results = groupBy(classification.results, ({ resource }) => resource)
  return {
    address: (address) => voice.redactor.address(address),
    shows({ resource, root }, part) {
      const attribute = attributeOf(changeAt(root, part), root, 'real', { rule: 'changed' })
      const reported = voice.attribute(attribute)
      const isSecret = results
        .get(resource)
        ?.some(({ attributes }) =>
          attributes.some((one) => one.secretFrom !== undefined && overlaps(one.path, attribute.path)),
        )
      return !isSecret && !reported.sensitive && reported.path === formatPath(attribute.path)
    },
  }
}
