import type { AttributeResult, ResourceResult } from '../classify/model.ts'
import type { Json } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import type { MaskedAttribute, Masker } from './masker.ts'
import { isMask } from './masks.ts'

export interface MaskedContext {
  /** Empty for the resource itself. */
  readonly path: Path
  readonly values: Readonly<Record<string, Json>>
}

/** Nothing is said of a secret's parts: even their number would tell of it. */
export function maskPartlyKnown(
  { partlyKnown = [], attributes, action }: ResourceResult,
  masker: Masker,
): [AttributeResult, MaskedAttribute][] {
  return partlyKnown.flatMap((one): [AttributeResult, MaskedAttribute][] => {
    const masked = masker.attribute(one)
    if (action !== 'create') return masked.isSecret || masker.hidesValues ? [] : [[one, masked]]
    if (!isMask(masked.after)) return [[one, masked]]
    // That the configuration sets it is still worth a line, unless the plan's own value has one.
    return attributes.some(({ path }) => path[0] === one.path[0])
      ? []
      : [[one, { ...masked, after: undefined, unknown: true }]]
  })
}

/** The plan may not print these fields, so each is left out unless all of it may be shown. */
export function maskContexts({ contexts = [] }: ResourceResult, { attribute }: Masker): MaskedContext[] {
  return contexts.flatMap(({ changed, fields }) => {
    const isWithinSecret = fields[0]?.path.length !== 1 && attribute(changed).isSecret
    const shown = isWithinSecret ? [] : fields.map(attribute).filter(({ isMasked }) => !isMasked)
    const values = Object.fromEntries(shown.map(({ path, before = null }) => [String(path.at(-1)), before]))
    return shown[0] ? [{ path: shown[0].path.slice(0, -1), values }] : []
  })
}
