import { withoutKeys } from '../../values/address.ts'
import type { PlanSummary } from '../stack.ts'

const COUNTS = /^(?:\{.{0,30}"@message":\s*")?Plan: (?:\d+ to import, )?(\d+) to add, (\d+) to change, (\d+) to destroy/
const NO_CHANGES = /^No changes\. (?:Your infrastructure|Infrastructure is|No objects need)/
const RESOURCE = /^ {2}# (\S.{0,2000}?) (?:will be (?:created|destroyed|updated in-place)|must be replaced)$/
const TARGETED = /^(?:\S{1,3} |\{.{0,30}"@message":\s*")?Warning: Resource targeting is in effect/

/** What each run of `plan` in one stream of a log says that it planned. */
export function summariesOf(lines: string[], unit: string | undefined): PlanSummary[] {
  const summaries: PlanSummary[] = []
  const isTargeted = lines.some((line) => TARGETED.test(line))
  let blocks: string[] = []
  for (const line of lines) {
    const address = RESOURCE.exec(line)?.[1]
    if (address) blocks.push(withoutKeys(address).replace(/ \(deposed object.*/, ''))
    const counts = COUNTS.exec(line)
    if (!counts && !NO_CHANGES.test(line)) continue
    const [add = 0, change = 0, destroy = 0] = counts?.slice(1).map(Number) ?? []
    summaries.push({ add, change, destroy, blocks, isTargeted, unit })
    blocks = []
  }
  return summaries
}
