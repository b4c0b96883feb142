import semver from 'semver'
import { filled } from '../../src/catalogue/template.ts'
import { patternKeys } from '../../src/catalogue/trie.ts'
import { createPlanContext, rootChangeOf } from '../../src/classify/plan-context.ts'
import { firstDocumentOf } from '../../src/diff/documents.ts'
import { chooseTargets } from '../../src/observe/targets.ts'
import { isObject } from '../../src/values/json.ts'
import { reportOn } from '../support/planned.ts'
import { risksIn } from '../support/risks.ts'
import { changeOf, classified, configurationOf, planOf, unchanged } from '../support/scenario.ts'

/** Puts a value at an entry's path, inside what the example gives. Lists need not be there, as paths skip them. */
function placed(given, keys, value) {
  if (keys.length === 0) return value
  if (Array.isArray(given)) return [placed(given[0], keys, value), ...given.slice(1)]
  const [key, ...rest] = keys
  if (typeof given === 'string' && given.startsWith('{')) return JSON.stringify(placed(JSON.parse(given), keys, value))
  const object = isObject(given) ? given : {}
  return { ...object, [key]: placed(object[key], rest, value) }
}

/** A version in which the entry holds. */
function versionOf({ versions, fixedIn }) {
  if (versions) return semver.minVersion(versions).version
  if (!fixedIn) return '99.0.0'
  const { major, minor, patch } = semver.parse(fixedIn)
  return patch ? `${major}.${minor}.${patch - 1}` : minor ? `${major}.${minor - 1}.99` : `${major - 1}.999.0`
}

/** An example with its defaults filled in, and ways to run it through the classifier. */
export function trialOf(entry, example, catalogue) {
  const type = example.type ?? entry.types[0].replaceAll('*', 'example_thing')
  const keys = patternKeys(example.at ?? entry.paths?.[0] ?? 'name')
    .filter((key) => key !== '**')
    .map((key) => key.replaceAll('*', 'x'))
  const pair = example.pair ?? ['a', 'b']
  const version = example.version ?? versionOf(entry)
  const [before, after] = pair.map((value) => placed(example.given ?? {}, keys, value))
  const address = `${type}.this`
  const state = (example.state ?? []).map((object, at) => ({
    address: `${object.type}.o${at}`,
    mode: 'managed',
    ...object,
  }))
  const configurationWith = (declared) => configurationOf({ version, set: example.configured ?? [], ...declared })
  const settings = Object.entries(example.provider ?? {}).map(([name, value]) => [name, { constant_value: value }])
  const provider = example.provider && {
    providers: { main: { expressions: Object.fromEntries(settings) } },
    rootModule: { resources: [{ mode: 'managed', type, name: 'this', provider_config_key: 'main' }] },
  }
  const run = (plan, declared, evidence) =>
    classified(plan && { state, ...provider, ...plan }, {
      configuration: configurationWith(declared),
      catalogue,
      ...evidence,
    })
  const first = (...parts) => run(...parts).results[0]
  const rules = (() => {
    const context = createPlanContext(planOf({ state }), catalogue, configurationWith())
    const resource = changeOf(address, before, after)
    return rootChangeOf(context, resource, context.configuration.declarationOf(resource)).rules
  })()
  const field = keys.reduce(
    ({ rules, before, after }, key) => {
      const [a, b] = [before, after].map((side) => (Array.isArray(side) ? side[0] : side))
      const parsed = [a, b].map((side) => firstDocumentOf(side, rules)?.canonical)
      const parent = parsed[0] ? { path: [], before: parsed[0], after: parsed[1] } : { path: [], before: a, after: b }
      return {
        rules: (parsed[0] ? rules.inside() : rules).child(key, parent),
        before: parent.before?.[key],
        after: parent.after?.[key],
      }
    },
    { rules, before, after },
  ).rules
  const risks = (...changes) => {
    const configuration = configurationWith({ set: [keys[0], ...(example.configured ?? [])] })
    return risksIn({ state, changes }, { configuration, catalogue })[address]
  }
  return { risks, example, type, keys, version, before, after, address, run, first, field, catalogue }
}

const updated = ({ first, address, before, after }) => first({ changes: [changeOf(address, before, after)] })
const drifted = ({ first, address, before, after }, declared) =>
  first({ changes: [unchanged(address, after)], drift: [changeOf(address, before, after)] }, declared)
const isNoise = (trial) => updated(trial).verdict === 'noise'
const isNoDrift = (trial) => drifted(trial) === undefined
const covers = (kind) => (trial) => trial.field.covering(kind) !== undefined

function isLikelySpurious({ first, address, before, after, keys }) {
  const result = first({ changes: [changeOf(address, before, after, { replace_paths: [[keys[0]]] })] })
  const isByEntry = result.attributes.every(({ rule }) => rule !== 'new-default')
  return isByEntry && result.verdict === 'spurious-replacement' && result.confidence === 'likely'
}

/** An absent key and an empty one, as the example's `null` cannot say "absent". */
function isNoiseWhenAbsent(trial) {
  const pair = trial.example.pair.map((value) => value ?? undefined)
  const [before, after] = pair.map((value) =>
    JSON.parse(JSON.stringify(placed(trial.example.given ?? {}, trial.keys, value))),
  )
  return isNoise({ ...trial, before, after })
}

/** The objects of the example's `state` stay. */
const othersIn = ({ state = [] }) =>
  state.map(({ type, values }, at) => unchanged(`${type}.o${at}`, { name: 'a', ...values }))

const isRisk = ({ risks, address, before, after, example }, entry) =>
  risks(changeOf(address, before, after), ...othersIn(example)).some(({ fact }) => fact.says === entry.says)

const widensAccess = ({ risks, address, before, after }) =>
  risks(changeOf(address, before, after)).some(({ fact }) =>
    ['access', 'restriction', 'uncompared'].includes(fact.kind),
  )

const isRiskToDelete = ({ risks, address, before, example }) =>
  risks(changeOf(address, before, null), ...othersIn(example)).length > 0

/** The whole resource is the example's pair. Where the entry is only `likely`, a replacement must be spurious. */
function hasSamePorts(trial, entry) {
  const isWhole = isObject(trial.example.pair[0])
  const [before, after] = isWhole ? trial.example.pair : [trial.before, trial.after]
  if (!entry.likely) return isNoise({ ...trial, before, after })
  const keys = isWhole ? Object.keys(after) : trial.keys
  return isLikelySpurious({ ...trial, before, after, keys }) && !isNoise({ ...trial, before, after })
}

/** What the update amounts to, and what its first attribute does, when the attribute turns unknown. */
function turnedUnknown({ first, address, before, keys }, declared) {
  const change = changeOf(address, before, placed(before, keys, null), { after_unknown: placed({}, keys, true) })
  const { verdict, downstream } = first({ changes: [change] }, declared)
  return { verdict, significance: downstream.attributes[0].significance }
}

/** Without an entry, an unknown that the user may have set is taken for the user's. */
const isProvidersOwn = (declared) => (trial) =>
  turnedUnknown(trial, { isSet: () => undefined, ...declared(trial) }).significance === 'incidental'

/** The value is in the state, and a fresh reading has another, such as the schema's default. */
function isBeyondReading({ first, address, example, keys }) {
  const [before, after] = ['set', 'default'].map((value) => placed(example.given ?? {}, keys, value))
  const observed = planOf({ changes: [unchanged(address, after)] })
  return first({ changes: [unchanged(address, before)] }, { set: [keys[0]] }, { observed }) === undefined
}

function isImportedByTemplate({ address, before, version, catalogue }, entry) {
  const plan = planOf({ changes: [unchanged(address, { id: 'plain', ...before })] })
  const [target] = chooseTargets(createPlanContext(plan, catalogue, configurationOf({ version })), true)
  return target?.handles[0].id === filled(entry.template, (name) => before[name] ?? 'plain')
}

/** A resource reads a deferred data source, which asks what another one has already been told. */
function comesBackFromLookup({ type, catalogue }, entry) {
  const given = Object.fromEntries(entry.by.slice(0, 1).map((name) => [name, 'main']))
  const answer = 'arn' in given ? 'id' : 'arn'
  const read = changeOf(`data.${type}.d`, null, given, { actions: ['read'], after_unknown: { [answer]: true } })
  const reader = changeOf('example_reader.this', { value: 'found' }, {}, { after_unknown: { value: true } })
  const twin = { address: `data.${type}.twin`, mode: 'data', type, name: 'twin' }
  const body = Object.keys(given).map((name) => `${name} = "main"`)
  const report = reportOn([{ ...read, mode: 'data' }, reader], {
    source: `data "${type}" "d" { ${body} }\nresource "example_reader" "this" { value = data.${type}.d.${answer} }`,
    state: [{ ...twin, values: { ...given, [answer]: 'found' } }],
    rootModule: { resources: [twin] },
    config: { disable: catalogue(type).entries('lookup').length > 0 ? [] : [entry.id] },
  })
  return report.verdicts[reader.address] === 'noise'
}

/** For each kind, whether an entry has its effect on an example. */
const EFFECTS = {
  added: (trial) => isNoise(trial) || isNoiseWhenAbsent(trial),
  alias: (trial, entry) => {
    if (entry.part ?? entry.field)
      return isNoise({ ...trial, before: trial.example.pair[0], after: trial.example.pair[1] })
    if (trial.keys.at(-1) !== patternKeys(entry.paths[0]).at(-1)) return isNoise(trial)
    const stored = [...trial.keys.slice(0, -1), entry.storedAs]
    const [was, written] = trial.example.pair
    const isGiven = JSON.stringify(trial.example.given ?? {}).includes(JSON.stringify(entry.storedAs))
    if (isGiven) return isNoise(trial) || isNoise({ ...trial, after: placed(trial.after, stored, null) })
    const before = placed(placed(trial.before, trial.keys, null), stored, was)
    return isNoise({ ...trial, before, after: placed(placed(trial.after, trial.keys, written), stored, null) })
  },
  default: isNoise,
  discarded: isNoise,
  empty: isNoiseWhenAbsent,
  inert: isNoise,
  reference: isNoise,
  resolved: isNoise,
  rewrite: isNoise,
  set: isNoise,
  spelling: isNoise,
  synonyms: isNoise,
  verbatim: (trial) => trial.field.verbatim !== undefined && !isNoise(trial),
  structured: isNoise,
  ordered: (trial) => covers('ordered')(trial) && !isNoise(trial),
  presence: (trial) => covers('presence')(trial) && !isNoise(trial),
  // Nothing is guessed from the name of an attribute that `ignore_changes` names, so only the entry can excuse it.
  churn: (trial) => drifted(trial, { ignoredPaths: [{ path: trial.keys.slice(0, 1) }] }) === undefined,
  echo: isNoDrift,
  computed: isProvidersOwn(({ keys }) => ({ set: [keys[0]] })),
  recomputed: (trial) => turnedUnknown(trial).verdict === 'noise',
  inherited: isNoise,
  'filled-in': isNoise,
  'record-name': isNoise,
  'all-ports': hasSamePorts,
  leftover: ({ first, address, after }) => first({ changes: [unchanged(address, after)] })?.verdict === 'ignored-drift',
  revision: (trial) => drifted(trial)?.attributes[0].rule === 'overwritten',
  restless: ({ first, address, before, keys }) =>
    first({
      changes: [changeOf(address, before, placed(before, keys, null), { after_unknown: placed({}, keys, true) })],
    }).links.length > 0,
  mirror: isProvidersOwn(({ keys }) => ({ set: [keys[0]], isSet: () => true })),
  'client-side': isBeyondReading,
  guard: (trial) => updated(trial).guardsAccess === true,
  secret: ({ run, address, before, after }) => {
    const { results, masked } = run({ changes: [changeOf(address, before, after)] })
    return results[0].attributes.some((attribute) => masked(attribute).isSecret)
  },
  suppressed: ({ first, address, before, after, keys: [name] }) =>
    first({ changes: [unchanged(address, before)] }, { values: { [name]: after[name] } })?.verdict === 'ignored-drift',
  lost: isLikelySpurious,
  invented: isLikelySpurious,
  'blind-spot': ({ run, address, before, keys }) =>
    run({ changes: [unchanged(address, before)] }, { set: [keys[0]] }).warnings.length > 0,
  'apply-risk': ({ run, address, before, after, keys }) =>
    run(
      { changes: [changeOf(address, before, after), changeOf('example_reader.this', null, { value: 1 })] },
      { set: ['value'], reads: () => [{ address, path: keys }] },
    ).warnings.some(({ reason }) => reason.code === 'apply-risk'),
  crash: ({ run, address, example }) =>
    run(undefined, {}, { errors: [{ title: '', detail: example.error, address }] }).failures[0].links.length > 0,
  'holds-data': ({ first, address, before }) => first({ changes: [changeOf(address, before, null)] }).holdsData,
  kept: ({ first, address, before }) => first({ changes: [changeOf(address, before, null)] }).kept,
  successor: ({ first, address, before }, entry) =>
    first({ changes: [changeOf(`${entry.of[0]}.this`, before, null), changeOf(address, null, before)] }).verdict ===
    'spurious-replacement',
  policy: widensAccess,
  grant: widensAccess,
  restriction: widensAccess,
  setting: isRisk,
  protection: isRiskToDelete,
  firewall: isRisk,
  'allow-list': isRisk,
  'network-policy': isRisk,
  blockless: isProvidersOwn(() => ({})),
  lookup: comesBackFromLookup,
  'import-id': isImportedByTemplate,
}

export function hasEffect(entry, example, catalogue) {
  return Boolean(EFFECTS[entry.kind](trialOf(entry, example, catalogue), entry))
}
