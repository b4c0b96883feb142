import { literalOf } from '../hcl/literal.ts'
import type { Expression } from '../hcl/syntax.ts'
import type { Plan } from '../input/plan.ts'
import type { Source, SourceAttribute, VariableFile } from '../input/source/model.ts'
import { isEqual, type Json, own } from '../values/json.ts'
import { convertType } from './expression/types.ts'
import { flatten, fromJson } from './value/value.ts'

/** The plan holds a variable's value as it was given or as it was converted, by the engine's version. */
export function givesPlanned(plan: Plan, source: Source, name: string, given: SourceAttribute | undefined): boolean {
  const type = source.modules.get('')?.variables.get(name)?.attributes.get('type')?.value
  const converted = (json: Json): Json => flatten(convertType(fromJson(json), type)).json ?? json
  const [written, planned] = [literalOf(given?.value), own(plan.variables, name)?.value]
  return written !== undefined && planned !== undefined && isEqual(converted(written), converted(planned))
}

/** What sets a root variable when the engine is given no option. */
export function usualAssignment({ variableFiles, modules }: Source, name: string): SourceAttribute | undefined {
  const automatic = variableFiles.findLast(({ isAutomatic, values }) => isAutomatic && values.has(name))
  return automatic?.values.get(name) ?? modules.get('')?.variables.get(name)?.attributes.get('default')
}

/** A plan does not say which `-var-file` it was made with, so a file counts only if all its values are the plan's. */
export function mayBeMadeWith(plan: Plan, source: Source, { values }: VariableFile): boolean {
  const variables = source.modules.get('')?.variables
  return [...values].every(([name, given]) => !variables?.has(name) || givesPlanned(plan, source, name, given))
}

/** Finds what gave a root variable its value. Nothing counts where two places could have. */
export function findAssignment(plan: Plan, source: Source, name: string): Expression | undefined {
  const usual = usualAssignment(source, name)
  const named = source.variableFiles.filter(
    ({ isAutomatic, values }) => !isAutomatic && givesPlanned(plan, source, name, values.get(name)),
  )
  if (givesPlanned(plan, source, name, usual)) return named.length === 0 ? usual?.value : undefined
  const [used, rival] = named.filter((file) => mayBeMadeWith(plan, source, file))
  return rival ? undefined : used?.values.get(name)?.value
}
