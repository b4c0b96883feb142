import { convertType } from '../../eval/expression/types.ts'
import { flatten, fromJson } from '../../eval/value/value.ts'
import { literalOf } from '../../hcl/literal.ts'
import type { Expression } from '../../hcl/syntax.ts'
import { isEqual, type Json, own } from '../../values/json.ts'
import type { FixContext } from '../model.ts'

/** The plan holds a variable's value as it was given or as it was converted, by the engine's version. */
function givesPlanned({ plan, source }: FixContext, name: string, expression: Expression): boolean {
  const type = source.modules.get('')?.variables.get(name)?.attributes.get('type')?.value
  const converted = (json: Json): Json => flatten(convertType(fromJson(json), type)).json ?? json
  const [written, planned] = [literalOf(expression), own(plan.variables, name)?.value]
  return written !== undefined && planned !== undefined && isEqual(converted(written), converted(planned))
}

/**
 * Finds what gave a root variable its value. A plan does not say which `-var-file` it was made with, so a file counts
 * only if all its values are the plan's, and nothing counts where two places could have.
 */
export function findAssignment(subject: FixContext, name: string): Expression | undefined {
  const { variableFiles, modules } = subject.source
  const variables = modules.get('')?.variables
  const setting = variableFiles.filter(({ values }) => values.has(name))
  const usual =
    setting.findLast(({ isAutomatic }) => isAutomatic)?.values.get(name) ??
    variables?.get(name)?.attributes.get('default')
  const fits = (key: string, given?: { value: Expression }): boolean =>
    !!given && givesPlanned(subject, key, given.value)
  const named = setting.filter(({ isAutomatic, values }) => !isAutomatic && fits(name, values.get(name)))
  if (fits(name, usual)) return named.length === 0 ? usual?.value : undefined
  const [used, rival] = named.filter(({ values }) =>
    [...values].every(([key, given]) => !variables?.has(key) || fits(key, given)),
  )
  return rival ? undefined : used?.values.get(name)?.value
}
