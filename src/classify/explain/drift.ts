import { isEmpty } from '../../values/json.ts'
import type { UnrevertedDiff } from '../drift/model.ts'
import type { AttributeResult, Message } from '../model.ts'
import { after, before, code, listed, pathOf, say } from './sentence.ts'
import { describeTraffic } from './traffic.ts'

function describeDeviation(attribute: AttributeResult, against: UnrevertedDiff['against']): Message {
  const wanted = against === 'state' ? 'last applied' : 'configured'
  const isMember = typeof attribute.path.at(-1) === 'number'
  const path = pathOf(isMember ? { ...attribute, path: attribute.path.slice(0, -1) } : attribute)
  if (attribute.secretFrom !== undefined) return say`the secret in ${path} is not the one that was ${wanted}`
  if (isEmpty(attribute.before)) return say`${path} ${isMember ? 'has gained' : 'is now'} ${after(attribute)}`
  if (isEmpty(attribute.after)) return say`${path} has lost ${before(attribute)}`
  return say`${path} is ${after(attribute)}, not ${before(attribute)} as ${wanted}`
}

export function describeDeviations(attributes: AttributeResult[], against: UnrevertedDiff['against']): Message {
  const describe = (attribute: AttributeResult): Message => describeDeviation(attribute, against)
  return describeTraffic(attributes, describe, 2) ?? listed(attributes, describe, 2, 'difference')
}

const LOOK_ALIKES =
  'Either an earlier apply absorbed a change made by hand, or the configuration moved on: the two look alike.'

export function describeWhyLeft({ why, ignored, against, deviation }: UnrevertedDiff): Message {
  const ignoreChanges = code('ignore_changes')
  const history = against === 'configuration' ? ` ${LOOK_ALIKES}` : ''
  switch (why) {
    case 'ignore-changes': {
      const line = ignored?.location ? say` at ${code(`${ignored.location.file}:${ignored.location.line}`)}` : []
      return say`The plan leaves that because of ${ignoreChanges}${line}.${history}`
    }
    case 'not-configured':
      return deviation.rules.covering('echo')
        ? say`No resource here manages that, and the provider accepts whatever it finds.`
        : say`That is not configured, so the provider accepts whatever it finds.`
    case 'suppressed':
      return say`The provider suppresses the difference, so no plan will put it right.`
    case 'not-read':
      return say`The provider does not read that back, so only a fresh reading of the object shows it.`
    case 'refresh-only':
      return say`A ${code('-refresh-only')} plan records that, and does not put it back.`
    case 'untold':
      return say`The plan leaves that, most likely because of ${ignoreChanges}; the source would tell.${history}`
  }
}

export function describeDriftFix({ why }: UnrevertedDiff): Message {
  switch (why) {
    case 'ignore-changes':
    case 'untold':
      return say`If it is wanted, accept it in the config file. If not, take the attribute out of ${code('ignore_changes')} for one apply.`
    case 'not-configured':
      return say`If it is wanted, add it to the configuration. If not, undo it by hand, or configure the attribute so that Terraform does.`
    case 'refresh-only':
      return say`Run an ordinary plan to put it back, or change the configuration to match.`
    default:
      return say`Put it right by hand, as no plan will, or change the configuration to match.`
  }
}
