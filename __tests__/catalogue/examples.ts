import semver from 'semver'
import { patternKeys } from '../../src/catalogue/trie.ts'
import { holdsInVersion } from '../../src/catalogue/versions.ts'
import { createPlanContext, rootChangeOf } from '../../src/classify/plan-context.ts'
import { firstDocumentOf } from '../../src/diff/documents.ts'
import { isObject } from '../../src/values/json.ts'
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
  const run = (plan, declared, evidence) =>
    classified(plan && { state, ...plan }, { configuration: configurationWith(declared), catalogue, ...evidence })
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
  return { risks, example, type, keys, version, before, after, address, run, first, field, facts: catalogue(type) }
}

const updated = ({ first, address, before, after }) => first({ changes: [changeOf(address, before, after)] })
const drifted = ({ first, address, before, after }, declared) =>
  first({ changes: [unchanged(address, after)], drift: [changeOf(address, before, after)] }, declared)
const isNoise = (trial) => updated(trial).verdict === 'noise'
const isNoDrift = (trial) => drifted(trial) === undefined
const covers = (kind) => (trial) => trial.field.covering(kind) !== undefined
const listed = (kind) => (trial, entry) =>
  trial.facts.entries(kind).some(({ id }) => id === entry.id) && holdsInVersion(entry, trial.version)

function isLikelySpurious({ first, address, before, after, keys }) {
  const result = first({ changes: [changeOf(address, before, after, { replace_paths: [[keys[0]]] })] })
  return result.verdict === 'spurious-replacement' && result.confidence === 'likely'
}

/** An absent key and an empty one, as the example's `null` cannot say "absent". */
function isNoiseWhenAbsent(trial) {
  const pair = trial.example.pair.map((value) => value ?? undefined)
  const [before, after] = pair.map((value) =>
    JSON.parse(JSON.stringify(placed(trial.example.given ?? {}, trial.keys, value))),
  )
  return isNoise({ ...trial, before, after })
}

const isRisk = ({ risks, address, before, after }, entry) =>
  risks(changeOf(address, before, after)).some(({ fact }) => fact.says === entry.says)

/** The objects of the example's `state` stay. */
function isRiskToDelete({ risks, address, before, example }) {
  const others = (example.state ?? []).map(({ type, values }, at) =>
    unchanged(`${type}.o${at}`, { name: 'a', ...values }),
  )
  return risks(changeOf(address, before, null), ...others).length > 0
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
  churn: isNoDrift,
  echo: isNoDrift,
  computed: covers('computed'),
  restless: ({ first, address, before, keys }) =>
    first({
      changes: [changeOf(address, before, placed(before, keys, null), { after_unknown: placed({}, keys, true) })],
    }).links.length > 0,
  mirror: covers('mirror'),
  'client-side': covers('client-side'),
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
  setting: isRisk,
  protection: isRiskToDelete,
  firewall: isRisk,
  'allow-list': isRisk,
  'network-policy': isRisk,
  blockless: listed('blockless'),
  lookup: listed('lookup'),
  'import-id': listed('import-id'),
}

export function hasEffect(entry, example, catalogue) {
  return Boolean(EFFECTS[entry.kind](trialOf(entry, example, catalogue), entry))
}
