import { HAS_FORM } from '../catalogue/advice.ts'
import type { Entry } from '../catalogue/entry.ts'
import { KINDS } from '../catalogue/kinds/index.ts'
import type { AttributeDiff, RuleMatch } from '../diff/value-change.ts'
import type { ResourceChange } from '../input/plan.ts'
import { isEmpty, isObject, type Json } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { holdsData, keptBy } from './data-loss/destruction.ts'
import type { AttributeResult, ResourceResult, Significance, UnknownTrace, ValueFix } from './model.ts'
import type { ResourceDiff } from './resource-diff.ts'

type Essentials = Pick<ResourceResult, 'verdict' | 'reason'> & Partial<ResourceResult>

/** A block lists every attribute of its schema; a reader wants those that hold something. */
function withoutUnset(value: Json, isBlock: boolean): Json {
  if (Array.isArray(value)) return value.map((member) => withoutUnset(member, true))
  if (!isObject(value)) return value
  const isUnset = (child: Json | undefined): boolean =>
    child === null || (isBlock && (child === '' || (Array.isArray(child) && child.length === 0)))
  const keys = Object.keys(value).filter((key) => !isUnset(value[key]))
  return Object.fromEntries(keys.map((key) => [key, withoutUnset(value[key] as Json, false)]))
}

export function attributeOf(
  difference: AttributeDiff,
  { resource, root }: Pick<ResourceDiff, 'resource' | 'root'>,
  significance: Significance,
  { rule, entry }: RuleMatch,
  trace?: UnknownTrace,
): AttributeResult {
  const { path, before, after, documentAt, rules } = difference
  const shown = (value: Json | undefined): Json | undefined =>
    value === undefined || documentAt !== undefined ? value : withoutUnset(value, typeof path.at(-1) === 'number')
  const document = documentAt === undefined ? undefined : path.slice(0, documentAt)
  return {
    resource,
    root,
    difference,
    path,
    before: shown(before),
    after: shown(after),
    unknown: difference.unknown === true,
    documentAt,
    documents: document && { before: valueAt(root.before, document), after: valueAt(root.after, document) },
    workedOut: rule === 'worked-out' ? 'after' : undefined,
    rules,
    significance,
    verdict: significance === 'noise' ? 'noise' : 'real',
    rule,
    entry,
    forcesReplacement: false,
    trace,
  }
}

/** The sources that some entries cite, each once. */
export function linksOf(entries: readonly (Entry | undefined)[]): string[] {
  return [...new Set(entries.flatMap((entry) => entry?.source ?? []))]
}

/** What a delete or a replacement does to the old object. */
function fateOfObject({ action, resource, root }: ResourceDiff): Partial<ResourceResult> {
  if (action !== 'replace' && action !== 'delete') return { holdsData: false }
  const { subject } = root.rules
  const entry = keptBy(subject)
  return entry ? { holdsData: false, kept: true, keptBy: entry } : { holdsData: holdsData(resource.type, subject) }
}

/** A result with nothing more to show, unless `essentials` has it. */
export function bareResult(resource: ResourceChange, action: string, essentials: Essentials): ResourceResult {
  return { resource, action, confidence: 'proven', attributes: [], fixes: [], causedBy: [], links: [], ...essentials }
}

/** The result for a planned change. `shown` gives its attributes and links. */
export function resultOf(
  resourceDiff: ResourceDiff,
  shown: readonly AttributeResult[],
  essentials: Essentials,
): ResourceResult {
  const { resource, action, declaration } = resourceDiff
  const cited = shown.filter(({ significance }) => significance !== 'real').map(({ entry }) => entry)
  return bareResult(resource, action, {
    attributes: shown.flatMap((attribute) => (attribute.trace ? [attribute, ...attribute.trace.edits] : attribute)),
    // An entry with nothing to add is cited by `--explain` alone.
    links: linksOf(cited.filter((entry) => entry?.note ?? entry?.advice ?? entry?.fixedIn)),
    location: declaration?.location,
    createsFirst: action === 'replace' ? resource.change.actions[0] === 'create' : undefined,
    ...essentials,
    ...fateOfObject(resourceDiff),
  })
}

/** A change is a consequence only if it has no edit of its own. */
export function causedByOf(deciding: readonly AttributeResult[]): string[] {
  const hasOwnEdit = deciding.some(({ significance, trace }) => significance === 'real' && !trace?.causedBy.length)
  return hasOwnEdit ? [] : [...new Set(deciding.flatMap(({ trace }) => trace?.causedBy ?? []))].sort()
}

/** Whether the configuration already does what the entry behind a difference advises. */
export function followsAdvice({ entry, after }: AttributeResult): boolean {
  return entry?.advisedForm !== undefined && after !== undefined && HAS_FORM[entry.advisedForm](after)
}

/** The values to write, so that these differences go. */
export function valueFixesOf(attributes: readonly AttributeResult[]): ValueFix[] {
  return attributes.flatMap((attribute): ValueFix[] => {
    const { entry, rule, significance, before } = attribute
    if (significance !== 'noise' || !entry || isEmpty(before)) return []
    const kind = KINDS[entry.kind].fix
    return kind && rule !== 'repeat' ? [{ kind, attribute }] : []
  })
}
