import type { DraftEntry, Hint, LooksLike } from '../../classify/hints/model.ts'
import type { LikenessWay } from '../../history/alike.ts'
import type { MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { groupBy } from '../../values/collections.ts'
import { sha256 } from '../../values/digest.ts'
import { loadYaml } from '../../values/parsers.cjs'
import { codeSpan } from '../../values/words.ts'
import { WAYS } from './history.ts'
import { listed, listOf, paragraph } from './words.ts'

function describeHint(looksLike: readonly LooksLike[], hints: readonly Hint<MaskedAttribute>[]): string {
  const names = [...new Set(hints.map(({ attribute }) => listOf(attribute)))]
  const places = listed(names, String, 2, 'attribute')
  switch (looksLike[0]) {
    case 'computed':
      return 'Only values that the provider computes turn unknown.'
    case 'not-configured':
      return hints.some(({ attribute }) => typeof attribute.after === 'string' && /^\s*[[{]/.test(attribute.after))
        ? `In ${places}, the old document differs only by keys that the configuration does not set.`
        : `The configuration does not set ${places}.`
    case 'empty-block':
      return `In ${places}, the block holds nothing but empty values, \`false\` or \`0\`.`
    case 'short-form':
      return `In ${places}, one value has only a part of the other.`
    case 'name-or-id':
      return `In ${places}, one side has what looks like an id where the other has a name.`
    case 'other-field':
      return `The same value moves between ${places}.`
    case 'zero':
      return `In ${places}, one side is unset, and the other is empty, \`false\` or \`0\`.`
    case 'not-in-state':
      return `The state has no value for ${places}, as when a provider does not read it back.`
    default: {
      const ways = listed(looksLike as LikenessWay[], (way) => WAYS[way], looksLike.length, '')
      return `In ${places}, only ${ways} ${looksLike.length > 1 ? 'differ' : 'differs'}.`
    }
  }
}

/** The plain facts that a real change has in common with noise. */
export function describeHints({ hints }: MaskedResult): string {
  const groups = [...groupBy(hints?.each ?? [], ({ looksLike }) => looksLike.join()).values()]
  return paragraph(...groups.map((same) => describeHint(same[0]?.looksLike ?? [], same)))
}

/** One line of YAML, to be a member of `catalogue`. */
function entryText({ kind, ...fields }: DraftEntry, type: string): string {
  const [path = '', ...others] = 'paths' in fields ? fields.paths : []
  // Ids must differ, and one attribute can have several entries.
  const digest = sha256(JSON.stringify([type, kind, fields]), 6)
  const id = `local/${`${path}-${digest}`.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`
  const entry = { id, kind, types: type, ...fields, paths: others.length > 0 ? [path, ...others] : path }
  const style = {
    collectionStyle: 'flow',
    lineWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedAsJSON: true,
  } as const
  return loadYaml().stringify(entry, style).trim()
}

/** How to settle a change of which every difference has a hint. */
export function adviseOnHints({ hints, type, action }: MaskedResult): string | undefined {
  if (!hints?.isWhole) return undefined
  const entries = hints.entries.map((entry) => codeSpan(`- ${entryText(entry, type)}`))
  // An apply is no way to find out whether a replacement was needed.
  const record =
    action === 'replace'
      ? 'If no one meant to change this, do not apply yet: check whether the service takes the old and the new as the same.'
      : 'If this is in every plan, record your applies (`plan-triage record`), so that it is set apart.'
  if (entries.length === 0) return record
  const condition = action === 'replace' ? 'If it does' : 'Or, if you know that it changes nothing'
  return `${record} ${condition}, add this under \`catalogue\` in the config file: ${entries.join(' and ')}`
}
