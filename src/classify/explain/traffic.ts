import { isEmpty } from '../../values/json.ts'
import { formatPath } from '../../values/path.ts'
import type { AttributeResult, Message } from '../model.ts'
import { after, before, listed } from './sentence.ts'

/** What happens to a list, such as `ports+`, if this is one member's coming or going. */
function trafficOf({ path, before, after, unknown, secretFrom }: AttributeResult): string | undefined {
  const isMember = typeof path.at(-1) === 'number' && !unknown && secretFrom === undefined
  return isMember && isEmpty(before) !== isEmpty(after)
    ? formatPath(path.slice(0, -1)) + (isEmpty(before) ? '+' : '-')
    : undefined
}

/** Names the list once, if all these are members that it gains, or all members that it loses. */
export function describeTraffic(
  attributes: AttributeResult[],
  describe: (attribute: AttributeResult) => Message,
  most: number,
): Message | undefined {
  const [first] = attributes
  const common = first && trafficOf(first)
  if (!common || attributes.some((one) => trafficOf(one) !== common)) return undefined
  const side = isEmpty(first.before) ? after : before
  return listed(attributes, (one) => (one === first ? describe(one) : side(one)), most, 'member')
}
