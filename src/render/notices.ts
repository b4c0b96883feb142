import type { PlanError, PlanReport, Warning } from '../report/schema.ts'
import { entryOf } from '../values/memoised.ts'

/** Something that one or more plans say in the same words. */
export interface Shared<Content> {
  content: Content
  /** Empty in a report of one plan. */
  stacks: string[]
  count: number
}

export function shared<Content>(
  plans: readonly PlanReport[],
  contentsOf: (plan: PlanReport) => Content[],
): Shared<Content>[] {
  const byText = new Map<string, Shared<Content>>()
  for (const plan of plans) {
    for (const content of contentsOf(plan)) {
      const text = JSON.stringify(content)
      const group = entryOf(byText, text, () => ({ content, stacks: [], count: 0 }))
      group.count++
      if (plans.length > 1 && group.stacks.at(-1) !== plan.name) group.stacks.push(plan.name)
    }
  }
  return [...byText.values()]
}

/** A failed plan always has something to show. */
export function errorsOf({ status, errors }: PlanReport): PlanError[] {
  return status === 'failed' && errors.length === 0
    ? [{ title: 'The plan is marked as failed, and no log says why' }]
    : errors
}

export interface WarningGroup extends Warning {
  addresses: string[]
}

/** One warning for all the resources of a plan that it is about. */
export function warningsOf({ warnings }: PlanReport): WarningGroup[] {
  const groups = new Map<string, WarningGroup>()
  for (const warning of warnings) {
    const key = `${warning.code} ${warning.message}`
    const group = entryOf(groups, key, () => ({ ...warning, addresses: [] }))
    if (warning.address !== undefined) group.addresses.push(warning.address)
  }
  return [...groups.values()]
}
