import type { DriftGroup, WhyUnreverted } from '../../classify/reasons.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { describeMembers } from './attributes.ts'
import { after, before, code, type Explanation, entriesOf, listed, listOf, paragraph, saidBy, wayOut } from './words.ts'

type MaskedDriftGroup = DriftGroup<Masked, MaskedAttribute>

const LOOK_ALIKES =
  'Either an earlier apply absorbed a change made by hand, or the configuration moved on: the two look alike.'

function describeDeviations({ attributes, against, why }: MaskedDriftGroup): string {
  const wanted = against === 'state' ? 'last applied' : 'configured'
  const describe = (attribute: MaskedAttribute): string => {
    const path = listOf(attribute)
    if (why === 'left-over' || why === 'block-removed') return `${path} holds ${after(attribute)}`
    if (attribute.isMarked) return `the secret in ${path} is not the one that was ${wanted}`
    if (attribute.isEmpty.before) return `${path} ${attribute.isMember ? 'has gained' : 'is now'} ${after(attribute)}`
    if (attribute.isEmpty.after) return `${path} has lost ${before(attribute)}`
    return `${path} is ${after(attribute)}, not ${before(attribute)} as ${wanted}`
  }
  return describeMembers(attributes, describe, 2) ?? listed(attributes, describe, 2, 'difference')
}

function describeWhyLeft({ why, ignoredAt, against, isEcho }: MaskedDriftGroup): string {
  const history = against === 'configuration' ? ` ${LOOK_ALIKES}` : ''
  switch (why) {
    case 'ignore-changes':
      return `The plan leaves that because of \`ignore_changes\`${ignoredAt ? ` at ${code(ignoredAt)}` : ''}.${history}`
    case 'not-configured':
      return isEcho
        ? 'No resource here manages that, and the provider accepts whatever it finds.'
        : 'That is not configured, so the provider accepts whatever it finds.'
    case 'suppressed':
      return 'The provider suppresses the difference, so no plan will put it right.'
    case 'not-read':
      return 'The provider does not read that back, so only a fresh reading of the object shows it.'
    case 'ignore-tags':
      return "The provider's `ignore_tags` keeps that out of every plan, so only a fresh reading of the object shows it."
    case 'overwritten':
      return 'So it was written to outside Terraform, and the plan does not write it again.'
    case 'left-over':
      return 'The configuration does not have that, and no resource here manages it, but the provider keeps it. It was taken out of the configuration, added by hand, or is managed elsewhere.'
    case 'block-removed':
      return 'The base branch has that block and this one does not, but the provider keeps it, so applying removes nothing.'
    case 'refresh-only':
      return 'A `-refresh-only` plan records that, and does not put it back.'
    case 'untold':
      return `The plan leaves that, most likely because of \`ignore_changes\`; the source would tell.${history}`
  }
}

function describeDriftFix(why: WhyUnreverted | undefined): string {
  switch (why) {
    case 'ignore-changes':
    case 'untold':
      return 'If it is wanted, accept it in the config file. If not, take the attribute out of `ignore_changes` for one apply.'
    case 'not-configured':
      return 'If it is wanted, add it to the configuration. If not, undo it by hand, or configure the attribute so that Terraform does.'
    case 'ignore-tags':
      return 'If it is wanted, accept it in the config file. If not, remove the tag by hand.'
    case 'left-over':
    case 'block-removed':
      return 'If it is wanted, write it in the configuration, or accept it in the config file. If not, set the attribute to `[]` where the provider allows that, or remove it by hand.'
    case 'refresh-only':
      return 'Run an ordinary plan to put it back, or change the configuration to match.'
    default:
      return 'Put it right by hand, as no plan will, or change the configuration to match.'
  }
}

export function explainDrift(groups: readonly MaskedDriftGroup[], { attributes }: MaskedResult): Explanation {
  const entries = entriesOf(attributes)
  return {
    explanation: paragraph(
      ...groups.map((group) => `${describeDeviations(group)}. ${describeWhyLeft(group)}`),
      ...saidBy(entries, 'note'),
    ),
    fix: paragraph(...wayOut(entries)) || describeDriftFix(groups[0]?.why),
  }
}
