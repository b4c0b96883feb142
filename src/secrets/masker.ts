import type { Entry } from '../catalogue/entry.ts'
import type { CameBack } from '../classify/history/model.ts'
import type { AttributeResult, ResourceResult, Significance } from '../classify/model.ts'
import type { PlanContext } from '../classify/plan-context.ts'
import type { Problem, UnknownOrigin } from '../classify/reasons.ts'
import { followsAdvice } from '../classify/result.ts'
import type { Config } from '../config/model.ts'
import type { Stack } from '../input/stack.ts'
import { parseAddress } from '../values/address.ts'
import { isEmpty, type Json } from '../values/json.ts'
import { memoised } from '../values/memoised.ts'
import type { Path } from '../values/path.ts'
import { Disclosure } from './disclosure.ts'
import { saysNothing } from './harmless.ts'
import { HIDDEN, NOT_SHOWN, SENSITIVE } from './masks.ts'
import { Redactor } from './redactor.ts'
import { type MaskedRisk, maskRisks } from './risks.ts'
import { findSecrets, type StackSecrets } from './stack.ts'
import { type UnlistedDigests, unlistedDigests } from './unlisted.ts'

/** Text of the user's that may be published. Only a `Masker` makes one. */
export type Masked = string & { readonly isMasked: unique symbol }

/** An `AttributeResult` that may be published. */
export interface MaskedAttribute {
  /** It stops at a secret, whose keys are secret too. */
  readonly path: Path
  /** `path` leads to a member of a list. */
  readonly isMember: boolean
  /** Undefined where the key or the member is absent. */
  readonly before: Json | undefined
  readonly after: Json | undefined
  readonly unknown: boolean
  /** A mask does not show whether it stands for an empty value. */
  readonly isEmpty: { readonly before: boolean; readonly after: boolean }
  /** Some part of a value is masked or withheld. */
  readonly isMasked: boolean
  /** The attribute is secret, whatever it holds. */
  readonly isSecret: boolean
  /** The plan or the catalogue says so, and not the configuration alone. */
  readonly isMarked: boolean
  readonly significance: Significance
  readonly verdict: AttributeResult['verdict']
  readonly rule: string
  readonly entry?: Entry
  readonly unapplied?: AttributeResult['unapplied']
  /** The configuration already does what `entry` advises. */
  readonly followsAdvice: boolean
  readonly forcesReplacement: boolean
  readonly isProviderDefault?: boolean
  readonly cameBack?: CameBack
  readonly origin?: UnknownOrigin<Masked>
  /** For an unknown that was worked out: how it would differ. */
  readonly edits: readonly MaskedAttribute[]
}

/** Masks each kind of thing that a report holds, knowing the secrets of one stack. */
export interface Masker {
  readonly hidesValues: boolean
  /** The rules that failed in the search for secrets. */
  readonly problems: readonly Problem[]
  readonly attribute: (attribute: AttributeResult) => MaskedAttribute
  readonly risks: (result: ResourceResult) => MaskedRisk[]
  readonly unlisted: UnlistedDigests
  /** A resource's address, which loses only its secret instance keys. */
  readonly address: (address: string) => Masked
  /** What a sentence sets off as code: an address, a type, a path, a file and line. */
  readonly name: (name: string) => Masked
  readonly text: (text: string) => Masked
  /** Whether lines of a file of the source may be published. */
  readonly canQuote: (file: string, lines: readonly string[]) => boolean
}

interface MaskingTools {
  readonly secrets: StackSecrets
  readonly redactor: Redactor
  readonly disclosure: Disclosure
}

type ValuePair = readonly [before: Json | undefined, after: Json | undefined]

/**
 * Another spelling of a secret is one too, and so is what a secret replaces: nothing marks a variable's old value.
 * What replaces a copy is no secret for that.
 */
function masksBothSides(
  { path, before, after, verdict }: AttributeResult,
  shown: ValuePair,
  redactor: Redactor,
): boolean {
  if (verdict === 'noise') return shown.includes(SENSITIVE)
  if (shown[0] === SENSITIVE && redactor.isSecretInItself(before ?? null, path)) return true
  return shown[1] === SENSITIVE && redactor.isTelling(after ?? null, path) && !saysNothing(String(before))
}

function maskValues(
  attribute: AttributeResult,
  secretFrom: number | undefined,
  { secrets, redactor, disclosure }: MaskingTools,
): ValuePair {
  const { path, before, after, unknown } = attribute
  const both = (mask: string): ValuePair => [
    (before ?? null) === null ? before : mask,
    (after ?? null) === null ? after : mask,
  ]
  // Where the path is cut short, that one key is absent says nothing of the value that is named.
  if (secretFrom !== undefined && secretFrom < path.length) return [SENSITIVE, unknown ? null : SENSITIVE]
  if (secretFrom !== undefined || secrets.attributes.has(attribute)) return both(SENSITIVE)
  if (redactor.hidesValues) return both(HIDDEN)
  // What is withheld goes first, so that a secret in the folded part of a document does not mask the rest.
  const show = (side: 'before' | 'after'): Json | undefined => {
    const value = attribute[side]
    if (value === undefined) return undefined
    const disclosed = disclosure.value(attribute, side)
    if (disclosed !== NOT_SHOWN) return redactor.value(disclosed, path)
    return redactor.value(value, path) === SENSITIVE ? SENSITIVE : NOT_SHOWN
  }
  const shown: ValuePair = [show('before'), show('after')]
  return masksBothSides(attribute, shown, redactor) ? both(SENSITIVE) : shown
}

function maskPath(path: Path, isWorkedOut: boolean, { redactor, disclosure }: MaskingTools): Path {
  return path.map((step, at) => {
    if (at === 0 || typeof step === 'number') return step
    const masked = redactor.key(step)
    return masked === step ? disclosure.key(step, isWorkedOut) : masked
  })
}

function maskAttribute(attribute: AttributeResult, tools: MaskingTools, masker: Masker): MaskedAttribute {
  const { path: whole, unknown, significance, verdict, rule, entry, forcesReplacement, trace } = attribute
  const { from: secretFrom, isMarked = false } = tools.secrets.secrecyOf(attribute) ?? {}
  const isSecret = secretFrom !== undefined
  const path = maskPath(
    whole.slice(0, secretFrom),
    attribute.workedOut === 'after' && attribute.before === undefined,
    tools,
  )
  const [before, after] = maskValues(attribute, secretFrom, tools)
  const isMasked = isSecret || before !== attribute.before || after !== attribute.after
  return {
    path,
    isMember: path.length === whole.length && typeof path.at(-1) === 'number',
    before,
    after,
    unknown,
    isEmpty: { before: isEmpty(attribute.before), after: isEmpty(attribute.after) },
    isMasked,
    isSecret,
    isMarked,
    significance,
    verdict,
    rule,
    entry,
    // A condition or a rule that fails tells something of the value.
    unapplied: isMasked ? undefined : attribute.unapplied,
    followsAdvice: followsAdvice(attribute),
    forcesReplacement,
    isProviderDefault: attribute.isProviderDefault,
    cameBack: attribute.cameBack,
    origin: trace && {
      ...trace.origin,
      causes: { ...trace.origin.causes, addresses: trace.origin.causes.addresses.map(masker.name) },
      deferred: trace.origin.deferred.map(masker.name),
      waitsFor: trace.origin.waitsFor.map(masker.name),
    },
    edits: trace?.edits.map(masker.attribute) ?? [],
  }
}

function maskName(name: string, redactor: Redactor): string {
  const address = redactor.address(name)
  const isResource = !redactor.isClean(address) && parseAddress(address)?.type.includes('_')
  return isResource ? address : redactor.text(address)
}

export function createMasker(
  stack: Stack,
  context: PlanContext,
  results: readonly ResourceResult[],
  config: Pick<Config, 'mask' | 'values'>,
): Masker {
  const secrets = findSecrets(stack, context, results)
  const redactor = new Redactor(secrets.known, config)
  const disclosure = new Disclosure(stack)
  const tools = { secrets, redactor, disclosure }
  const masker: Masker = {
    hidesValues: redactor.hidesValues,
    problems: secrets.problems,
    attribute: memoised((attribute: AttributeResult) => maskAttribute(attribute, tools, masker)),
    risks: (result) => maskRisks(result, context, masker),
    unlisted: unlistedDigests(context, redactor, (attribute) => masker.attribute(attribute)),
    address: (address) => redactor.address(address) as Masked,
    name: memoised((name: string) => maskName(name, redactor) as Masked),
    text: (text) => redactor.text(text) as Masked,
    // Lines are read together: a name may give away the value on the next.
    canQuote: (file, lines) => redactor.isClean(lines.join('\n')) && disclosure.canQuote(file, lines),
  }
  return masker
}
