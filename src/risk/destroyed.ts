import { actionOf, type PlanContext } from '../classify/plan-context.ts'
import { childOf, type Json } from '../values/json.ts'
import { weaklyMemoised } from '../values/memoised.ts'
import { valueAt } from '../values/path.ts'
import type { RiskSubject } from './model.ts'

const IDS = ['id', 'arn', 'node_id', 'self_link']

const textsAt = (values: Json | undefined, names: readonly string[]): string[] =>
  names
    .map((name) => childOf(values, name))
    .filter((value): value is string => typeof value === 'string' && value !== '')

/** The ids and names of the objects that a plan deletes. A bucket's settings have its id, so all that have one must go. */
const deletedNames = weaklyMemoised(({ resources, catalogue }: PlanContext): ReadonlySet<string> => {
  const [deleted, staying] = [new Set<string>(), new Set<string>()]
  const isObjectItself = (type: string): boolean =>
    catalogue(type).entries('protection').length === 0 &&
    !(
      type.endsWith('_policy') &&
      catalogue(type)
        .entries('policy')
        .some(({ ifReadable }) => !ifReadable)
    )
  for (const resource of resources) {
    const { before } = resource.change
    if (actionOf(resource) !== 'delete') for (const id of textsAt(before, IDS)) staying.add(id)
    else if (isObjectItself(resource.type)) for (const name of textsAt(before, [...IDS, 'name'])) deleted.add(name)
  }
  return new Set([...deleted].filter((name) => !staying.has(name)))
})

/** Whether the plan also deletes an object that the subject names, other than the subject itself. */
export function goesToo(names: readonly string[], { context, before }: RiskSubject): boolean {
  const own = valueAt(before, ['name'])
  return names.some((name) => name !== own && deletedNames(context).has(name))
}
