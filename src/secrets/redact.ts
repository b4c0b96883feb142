import type {
  AttributeResult,
  Classification,
  MoveFix,
  RawError,
  RawWarning,
  ResourceResult,
  ResultFacts,
  ValueFix,
} from '../classify/model.ts'
import type { PlanContents, StackOverview } from '../classify/overview.ts'
import type { Problem, RenamedObject, ReplaceReason, ResultReason, WarningReason } from '../classify/reasons.ts'
import { type Edit, type FixResult, SECRET } from '../fix/model.ts'
import { overlaps } from '../values/path.ts'
import { type MaskedContext, maskContexts, maskPartlyKnown } from './details.ts'
import { type MaskedHints, maskHints } from './hints.ts'
import type { Masked, MaskedAttribute, Masker } from './masker.ts'
import { HIDDEN } from './masks.ts'
import type { MaskedRisk } from './risks.ts'

export type MaskedReason = ResultReason<Masked, MaskedAttribute>

export interface MaskedResult extends ResultFacts {
  readonly address: Masked
  readonly type: Masked
  readonly deposed?: string
  readonly reason: MaskedReason
  readonly attributes: readonly MaskedAttribute[]
  readonly fixes: readonly (MoveFix<Masked> | ValueFix<MaskedAttribute>)[]
  readonly risks: readonly MaskedRisk[]
  /** Those of `attributes` and `partlyKnown` that a risk is in. */
  readonly risky: ReadonlySet<MaskedAttribute>
  readonly hints?: MaskedHints
  readonly partlyKnown: readonly MaskedAttribute[]
  readonly contexts: readonly MaskedContext[]
  readonly unlisted?: string
  readonly edits: readonly Edit[]
  /** Why the fix, or a part of it, has no edits. */
  readonly noEdit?: Masked
  readonly editsIn?: FixResult['editsIn']
  readonly causedBy: readonly Masked[]
}

export interface MaskedWarning extends Pick<RawWarning, 'links' | 'location'> {
  readonly reason: WarningReason<Masked, MaskedAttribute>
  readonly address?: Masked
}

/** An error without its detail: a log has no marks, and errors quote secrets. */
export interface MaskedError extends Pick<RawError, 'location' | 'entries' | 'links'> {
  readonly title: Masked
  readonly address?: Masked
  readonly path?: Masked
  readonly message?: Masked
}

/** All that the report is written from. */
export interface MaskedStack {
  readonly overview: StackOverview<Masked>
  readonly results: readonly MaskedResult[]
  readonly warnings: readonly MaskedWarning[]
  readonly failures: readonly MaskedError[]
  readonly problems: readonly Problem<Masked>[]
}

export interface UnmaskedStack extends Classification {
  readonly overview: StackOverview
  readonly edits?: ReadonlyMap<ResourceResult, FixResult>
}

function ifGiven(text: string | undefined, mask: (text: string) => Masked): Masked | undefined {
  return text ? mask(text) : undefined
}

function maskReplaceReason(reason: ReplaceReason, { name }: Masker): ReplaceReason<Masked> {
  if (reason.kind === 'other') return { ...reason, actionReason: name(reason.actionReason) }
  if (reason.kind !== 'triggered') return reason
  return { ...reason, causes: { ...reason.causes, addresses: reason.causes.addresses.map(name) } }
}

function maskModule(module: MoveFix['module'], { address }: Masker): MoveFix<Masked>['module'] {
  return module && { from: address(module.from), to: address(module.to) }
}

function maskRenamed(object: RenamedObject, masker: Masker): RenamedObject<Masked, MaskedAttribute> {
  const { name, attribute } = masker
  return {
    ...object,
    module: maskModule(object.module, masker),
    from: name(object.from),
    to: name(object.to),
    names: object.names.map(attribute),
  }
}

function maskReason(reason: ResultReason, masker: Masker): MaskedReason {
  const { name, attribute } = masker
  switch (reason.kind) {
    case 'noise':
      return { ...reason, noise: reason.noise.map(attribute) }
    case 'update':
      return { ...reason, changes: reason.changes.map(attribute), noise: reason.noise.map(attribute) }
    case 'replace':
      return {
        ...reason,
        replaceReason: reason.replaceReason && maskReplaceReason(reason.replaceReason, masker),
        forcing: reason.forcing.map(attribute),
        others: reason.others.map(attribute),
        unseen: reason.unseen.map(name),
      }
    case 'rename':
      return {
        ...reason,
        departure: reason.departure && maskRenamed(reason.departure, masker),
        arrival: reason.arrival && maskRenamed(reason.arrival, masker),
      }
    case 'write-only':
      return { ...reason, argument: name(reason.argument) }
    case 'invokes-actions':
      return { ...reason, actions: reason.actions.map(name) }
    case 'drift':
      return {
        ...reason,
        groups: reason.groups.map((group) => ({
          ...group,
          attributes: group.attributes.map(attribute),
          ignoredAt: ifGiven(group.ignoredAt, name),
        })),
      }
    case 'unseen-update':
    case 'deleted-outside':
    case 'rule-failed':
      return reason
    default:
      return {
        ...reason,
        names: reason.names.map(attribute),
        namesake: reason.namesake && {
          address: masker.address(reason.namesake.address),
          names: reason.namesake.names.map(attribute),
          differsIn: reason.namesake.differsIn.map(name),
        },
      }
  }
}

/** An edit quotes the source, and cannot be masked and still apply. One finding's edits work only together. */
function publishable(found: FixResult, { fixes }: ResourceResult, masker: Masker): FixResult {
  const { attribute, canQuote, hidesValues } = masker
  const isSafe =
    fixes.every((fix) => !('attribute' in fix) || !attribute(fix.attribute).isMasked) &&
    found.edits.every(
      ({ file, oldLines, newLines }) =>
        !(hidesValues && oldLines.length > 0) && canQuote(file, oldLines) && canQuote(file, newLines),
    )
  return isSafe ? found : { edits: [], obstacle: SECRET }
}

const NONE_RISKY: ReadonlySet<MaskedAttribute> = new Set()

function maskResult(result: ResourceResult, found: FixResult | undefined, masker: Masker): MaskedResult {
  const {
    resource,
    reason,
    attributes,
    fixes,
    causedBy,
    risks = [],
    hints,
    partlyKnown: _raw,
    contexts: _unmasked,
    downstream: _,
    ...facts
  } = result
  const { address, attribute } = masker
  const partlyKnown = maskPartlyKnown(result, masker)
  const isRisky = (one: AttributeResult): boolean =>
    one.verdict !== 'noise' && risks.some(({ path }) => path.length > 0 && overlaps(path, one.path))
  const { edits = [], obstacle, editsIn } = found ? publishable(found, result, masker) : {}
  return {
    address: address(resource.address),
    type: masker.name(resource.type),
    deposed: resource.deposed,
    reason: maskReason(reason, masker),
    attributes: attributes.map(attribute),
    risks: masker.risks(result),
    risky:
      risks.length > 0
        ? new Set([
            ...attributes.filter(isRisky).map(attribute),
            ...partlyKnown.flatMap(([raw, masked]) => (isRisky(raw) ? [masked] : [])),
          ])
        : NONE_RISKY,
    partlyKnown: partlyKnown.map(([, masked]) => masked),
    contexts: maskContexts(result, masker),
    fixes: fixes.map((fix) =>
      'attribute' in fix
        ? { ...fix, attribute: attribute(fix.attribute) }
        : { ...fix, from: address(fix.from), to: address(fix.to), module: maskModule(fix.module, masker) },
    ),
    hints: hints && maskHints(hints, masker),
    edits,
    noEdit: ifGiven(obstacle, masker.text),
    editsIn,
    causedBy: causedBy.map(address),
    unlisted: masker.unlisted.ofResult(result),
    ...facts,
  }
}

function maskWarningReason(reason: WarningReason, { name, text, attribute }: Masker): MaskedWarning['reason'] {
  switch (reason.code) {
    case 'never-applies':
      return { ...reason, attributes: reason.attributes.map(attribute), rivals: reason.rivals.map(name) }
    case 'apply-risk':
      return { ...reason, values: reason.values.map(name) }
    case 'blind-spot':
      return { ...reason, paths: reason.paths.map(name) }
    case 'stale-plan':
      return { ...reason, contradiction: text(reason.contradiction) }
    default:
      return reason
  }
}

function maskTitle(title: string, { text, hidesValues }: Masker): Masked {
  return hidesValues ? (text(title).replace(/"[^"]*"/g, HIDDEN) as Masked) : text(title)
}

function maskError({ diagnostic, ...known }: RawError, masker: Masker): MaskedError {
  const { address, text } = masker
  return {
    ...known,
    title: maskTitle(diagnostic.title, masker),
    address: ifGiven(diagnostic.address, address),
    path: ifGiven(diagnostic.path, text),
    message: ifGiven(diagnostic.conditionMessage, text),
  }
}

function maskProblem(problem: Problem, { text }: Masker): Problem<Masked> {
  switch (problem.kind) {
    case 'unread-source':
    case 'unread-history':
      return { ...problem, message: text(problem.message) }
    case 'missing-blocks':
      return { ...problem, example: text(problem.example) }
    case 'rule-failed':
      return { ...problem, address: ifGiven(problem.address, text) }
  }
}

function maskContents(contents: PlanContents, { address, text, unlisted }: Masker): PlanContents<Masked> {
  const digest = (of: string | undefined): { unlisted?: string } => (of ? { unlisted: of } : {})
  return {
    moves: contents.moves.map(({ from, to }) => ({ from: address(from), to: address(to) })),
    imports: contents.imports.map((one) => ({
      address: address(one.address),
      ...digest(unlisted.ofImport(one.address)),
    })),
    outputs: contents.outputs,
    checks: contents.checks.map((one) => ({ address: address(one.address), messages: one.messages.map(text) })),
    deferred: contents.deferred.map((one) => ({ ...one, address: address(one.address) })),
    invocations: contents.invocations.map(({ triggeredBy, accepted, ...one }) => ({
      address: address(one.address),
      ...(triggeredBy ? { triggeredBy: address(triggeredBy) } : {}),
      ...(accepted && { accepted }),
      ...digest(unlisted.ofAction(one.address)),
    })),
  }
}

/** The redact stage: the same results, with every path, value and text of the user's masked. */
export function redact(
  { overview, results, edits, warnings, failures, problems }: UnmaskedStack,
  masker: Masker,
): MaskedStack {
  return {
    results: results.map((result) => maskResult(result, edits?.get(result), masker)),
    warnings: warnings.map((warning) => ({
      ...warning,
      address: ifGiven(warning.address, masker.address),
      reason: maskWarningReason(warning.reason, masker),
    })),
    problems: problems.map((problem) => maskProblem(problem, masker)),
    failures: failures.map((failure) => maskError(failure, masker)),
    overview: {
      ...overview,
      contents: maskContents(overview.contents, masker),
      engineWarnings: overview.engineWarnings.map(({ title, address }) => ({
        title: maskTitle(title, masker),
        address: ifGiven(address, masker.address),
      })),
    },
  }
}
