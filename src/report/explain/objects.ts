import type { CreateOrDeleteReason, RenamedObject, RenameReason } from '../../classify/reasons.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { modulePrefix } from '../../values/address.ts'
import { own } from '../../values/json.ts'
import { codeSpan } from '../../values/words.ts'
import { after, before, canQuote, code, type Explanation, listed, paragraph, wayOut } from './words.ts'

// Objects that come or go as a whole: creates, deletes and renames.

const DELETE_REASONS: Record<string, string> = {
  delete_because_no_resource_config: ', as its block is gone from the configuration',
  delete_because_no_module: ', as its module is gone from the configuration',
  delete_because_wrong_repetition: ', as `count` or `for_each` was added, removed or swapped',
  delete_because_count_index: ', as `count` no longer includes its index',
  delete_because_each_key: ', as its key is no longer in `for_each`',
  delete_because_no_move_target: ', as it was moved to an address that is not configured',
  delete_because_enabled_false: ', as it is no longer enabled',
}

const RENAME_DOUBTS = {
  unnamed: 'Their arguments are equal, but none of them is a name or an id, so these may be two different objects.',
  'provider-configuration':
    'The provider is configured more than once, and the plan does not show that both are in the same account and region.',
}

/** The object in a reader's words: its type, and its name if it has one that may be shown. */
function describeObject(type: Masked, names: readonly MaskedAttribute[]): string {
  const name = names.find(canQuote)
  if (!name) return `the ${code(type)}`
  return `the ${code(type)} ${name.after === undefined ? before(name) : after(name)}`
}

function whyDeleted(actionReason: string, { address, deposed }: MaskedResult): string {
  if (deposed) return ', which an earlier replacement left behind'
  // The engine gives this reason too where the call stays, and only one of its instances goes.
  if (actionReason === 'delete_because_no_module' && modulePrefix(address).includes('['))
    return ', as that instance of its module is gone from the configuration'
  return own(DELETE_REASONS, actionReason) ?? ''
}

function describeCreateOrDelete(
  { kind, names, actionReason = '' }: CreateOrDeleteReason<Masked, MaskedAttribute>,
  result: MaskedResult,
): string {
  const { type, action, kept } = result
  const object = describeObject(type, names)
  const isNamed = names.some(canQuote)
  switch (kind) {
    case 'create':
      return isNamed ? `Creates ${object}.` : `Creates a new ${code(type)}.`
    case 'create-again':
      return `Creates ${object} again, which undoes its deletion outside Terraform.`
    case 'forget':
      return `Removes ${object} from the state. It is not destroyed, and Terraform no longer manages it.`
    case 'create-and-forget':
      return `Creates ${object} in place of the old one. The old one is not destroyed, and Terraform no longer manages it.`
    case 'unknown-action':
      return `Plans ${code(action)} for ${object}. Plan Triage does not know that action, so it counts as real.`
    case 'delete':
      return `${kept ? 'Stops managing' : 'Destroys'} ${object}${whyDeleted(actionReason, result)}.`
  }
}

function adviseOnNamesake(
  address: Masked,
  { actionReason }: CreateOrDeleteReason<Masked, MaskedAttribute>,
  result: MaskedResult,
): string {
  const [from, to] = [modulePrefix(result.address), modulePrefix(address)]
  const isInSamePlace = from !== '' && to !== '' && result.address.slice(from.length) === address.slice(to.length)
  return actionReason === 'delete_because_no_module' && isInSamePlace
    ? `If the module is only renamed, add a \`moved\` block from ${codeSpan(from.slice(0, -1))} to ${codeSpan(to.slice(0, -1))}`
    : 'If that is meant to be the same object, add a `moved` block'
}

export function explainCreateOrDelete(
  reason: CreateOrDeleteReason<Masked, MaskedAttribute>,
  result: MaskedResult,
): Explanation {
  const explanation = describeCreateOrDelete(reason, result)
  const { namesake } = reason
  // To say that two names are the same would give away the one that is secret.
  if (!namesake || namesake.names.some(({ isMasked }) => isMasked)) return { explanation }
  const { address, differsIn } = namesake
  const differs = differsIn.length > 0 ? `, which differs in ${listed(differsIn, code, 3, 'attribute')}` : ''
  return {
    explanation: `${explanation} The plan creates one of the same name as ${code(address)}${differs}.`,
    fix: `${adviseOnNamesake(address, reason, result)}, and plan again to see what changes in it.`,
  }
}

function describeMove(object: RenamedObject<Masked, MaskedAttribute>, isLikely: boolean): string {
  const ends = object.module ?? object
  const [from, to] = [code(ends.from), code(ends.to)]
  const lead = isLikely ? 'If this is a rename, ' : ''
  switch (object.way) {
    case 'move':
      return paragraph(
        `${lead}add a \`moved\` block from ${from} to ${to}.`,
        object.module && 'That block moves everything in the module.',
        object.dependsOnVariables &&
          "This move holds for this plan's variables only. If another workspace or stack uses the same code, check its plan first, or run `state mv` in each instead.",
      )
    case 'shift':
      return paragraph(
        `${lead}keep each item at its old index, or key them with \`for_each\` and add a \`moved\` block for each. Otherwise, run \`state mv\` from ${from} to ${to}.`,
      )
    case 'change-of-type':
      return paragraph(
        `${lead}add a \`removed\` block for ${from} with \`destroy = false\`, and an \`import\` block for ${to}.`,
        ...wayOut(object.successors),
      )
  }
}

export function explainRename(
  { departure, arrival, isAmbiguous, doubt }: RenameReason<Masked, MaskedAttribute>,
  { type, confidence, kept }: MaskedResult,
): Explanation {
  const object = departure ?? arrival
  const module = object?.module
  return {
    explanation: paragraph(
      departure &&
        `${kept ? 'Stops managing' : 'Destroys'} ${describeObject(type, departure.names)}, only to create it again as ${code(departure.to)}.`,
      arrival && `Creates ${describeObject(type, arrival.names)} that until now was ${code(arrival.from)}.`,
      isAmbiguous
        ? 'Other objects in this plan have the same values, so this pairing is ambiguous: check it.'
        : !doubt &&
            (module
              ? `Only its module is renamed, from ${code(module.from)} to ${code(module.to)}.`
              : 'Only its address changes.'),
      doubt && RENAME_DOUBTS[doubt],
    ),
    fix: object && describeMove(object, confidence === 'likely'),
  }
}
