import type { DriftGroup } from '../../classify/reasons.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { describeMembers } from './attributes.ts'
import {
  after,
  before,
  canQuote,
  code,
  type Explanation,
  entriesOf,
  listedClauses,
  listOf,
  paragraph,
  saidBy,
  wayOut,
} from './words.ts'

type MaskedDriftGroup = DriftGroup<Masked, MaskedAttribute>

const ACCEPT = "list it under `accept` in Plan Triage's config file"
const LOOK_ALIKES =
  'Either someone changed it outside Terraform before an earlier apply, or the configuration was edited and never took effect.'

function describeDeviations({ attributes, against, why }: MaskedDriftGroup): string {
  const wanted = against === 'state' ? 'last applied' : 'configured'
  const describe = (attribute: MaskedAttribute): string => {
    const path = listOf(attribute)
    if (why === 'left-over' || why === 'block-removed') return `${path} holds ${after(attribute)}`
    if (attribute.isMarked) return `the secret in ${path} is not the one that was ${wanted}`
    if (attribute.isEmpty.before && attribute.isMember) return `${path} has gained ${after(attribute)}`
    if (attribute.isEmpty.before) return `${path} is now ${canQuote(attribute) ? after(attribute) : 'set'}`
    if (attribute.isEmpty.after) return `${path} has lost ${before(attribute)}`
    if (!canQuote(attribute)) return `${path} differs from what was ${wanted}`
    return `${path} is ${after(attribute)}, not ${before(attribute)} as ${wanted}`
  }
  const gained = why === 'left-over' || why === 'block-removed' ? 'holds' : 'has gained'
  return describeMembers(attributes, [gained, 'has lost'], 2) ?? listedClauses(attributes, describe, 2, 'difference')
}

function describeWhyLeft({ why, ignoredAt, against, isEcho }: MaskedDriftGroup): string {
  const history = against === 'configuration' ? ` ${LOOK_ALIKES}` : ''
  switch (why) {
    case 'ignore-changes':
      return `The plan does not undo this, because of \`ignore_changes\`${ignoredAt ? ` at ${code(ignoredAt)}` : ''}.${history}`
    case 'not-configured':
      return isEcho
        ? 'No resource in this configuration manages that, so the plan does not undo it.'
        : 'The configuration does not set that, so the plan does not undo it.'
    case 'suppressed':
      return 'The provider suppresses the difference, so no plan will undo it.'
    case 'not-read':
      return 'The provider does not read that back, so no plan shows it. `plan-triage observe` found it.'
    case 'ignore-tags':
      return "The provider's `ignore_tags` keeps that out of every plan. `plan-triage observe` found it."
    case 'overwritten':
      return 'It was overwritten outside Terraform, and the plan does not write it again.'
    case 'left-over':
      return 'The configuration does not have that, and the plan does not remove it. It was taken out of the configuration, added by hand, or is managed elsewhere.'
    case 'block-removed':
      return 'The base branch has that block and this one does not, but the provider keeps it, so applying removes nothing.'
    case 'refresh-only':
      return 'A `-refresh-only` plan saves this to the state, and does not undo it.'
    case 'untold':
      return `The plan does not undo this, probably because of \`ignore_changes\`. Without the source, that could not be checked.${history}`
  }
}

function describeDriftFix(group: MaskedDriftGroup | undefined): string {
  switch (group?.why) {
    case 'ignore-changes':
    case 'untold':
      return `If it is wanted, ${ACCEPT}. If not, take the attribute out of \`ignore_changes\` for one apply.`
    case 'not-configured':
      // To set an attribute that other resources fill would set the two against each other.
      return `If it is wanted, add it to the configuration. If not, undo it by hand${group.isEcho ? '' : ', or configure the attribute so that Terraform does'}.`
    case 'ignore-tags':
      return `If it is wanted, ${ACCEPT}. If not, remove the tag by hand.`
    case 'left-over':
    case 'block-removed':
      return `If it is wanted, add it to the configuration, or ${ACCEPT}. If not, set the attribute to \`[]\` where the provider allows that, or remove it by hand.`
    case 'refresh-only':
      return 'Run an ordinary plan to undo it, or change the configuration to match.'
    default:
      return 'Undo it by hand, or change the configuration to match.'
  }
}

export function explainDrift(groups: readonly MaskedDriftGroup[], { attributes }: MaskedResult): Explanation {
  const entries = entriesOf(attributes)
  return {
    explanation: paragraph(
      ...groups.map((group) => `${describeDeviations(group)}. ${describeWhyLeft(group)}`),
      ...saidBy(entries, 'note'),
    ),
    fix: paragraph(...wayOut(entries)) || describeDriftFix(groups[0]),
  }
}
