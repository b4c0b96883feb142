import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { record, triage } from '../../src/index.ts'
import { parseAddress } from '../../src/values/address.ts'
import { logOf } from './apply-log.ts'
import { folderWith } from './folder.ts'
import { changeOf } from './scenario.ts'

const PROVIDER = 'registry.terraform.io/example/acme'

export const lockFile = (version = '1.0.0') => `provider "${PROVIDER}" {\n  version = "${version}"\n}\n`

/** An update of one object from `before` to `after`, which gain its id. */
export const update = (address, before, after, more) =>
  changeOf(address, { id: 'i-1', ...before }, { id: 'i-1', ...after }, more)

/** What `show -json` prints. A change may say what it `dependsOn`, and which arguments the configuration `sets`. */
export function planFile(changes, { drift = [], unlisted = [], second = 0, ...more } = {}) {
  const marked = (one) => ({
    provider_name: PROVIDER,
    ...one,
    change: { before_sensitive: {}, after_sensitive: {}, ...one.change },
  })
  const objects = [...changes, ...unlisted].filter(({ change }) => change.before)
  const block = ({
    address,
    mode,
    type,
    name,
    change,
    sets = Object.keys(change.after ?? {}).filter((key) => key !== 'id'),
  }) => ({
    address,
    mode,
    type,
    name,
    expressions: Object.fromEntries(
      sets.map((key) => [
        key,
        change.after[key] == null ? { references: ['local.other'] } : { constant_value: change.after[key] },
      ]),
    ),
  })
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    timestamp: new Date(Date.UTC(2030, 0, 1, 0, 0, second)).toISOString().replace('.000', ''),
    resource_changes: changes.map((one) => marked({ index: parseAddress(one.address).key, ...one })),
    resource_drift: drift.map(marked),
    prior_state: {
      values: {
        root_module: {
          resources: objects.map(({ address, mode, type, name, change, dependsOn }) => ({
            address,
            mode,
            type,
            name,
            values: change.before,
            sensitive_values: {},
            depends_on: dependsOn,
          })),
        },
      },
    },
    configuration: { root_module: { resources: changes.filter(({ change }) => change.after).map(block) } },
    ...more,
  }
}

/** A stack on a provider that the catalogue does not know, to apply and to plan. */
export function stackWithHistory() {
  const history = join(folderWith(), 'history.json')
  let second = 0
  return {
    history,
    stored: () => JSON.parse(readFileSync(history, 'utf8')),
    /** By default all is applied, and the next plan is the same. */
    async apply(changes, { replan = changes, log = logOf(changes), drift, unlisted, version, files, ...options } = {}) {
      const cwd = folderWith({
        'plan.json': planFile(changes, { drift, unlisted, second: ++second }),
        'replan.json': planFile(replan || [], { drift, unlisted, second: ++second }),
        'apply.log': log,
        '.terraform.lock.hcl': lockFile(version),
        ...files,
      })
      const given = {
        cwd,
        plan: 'plan.json',
        applyLog: 'apply.log',
        replan: replan ? 'replan.json' : undefined,
        history,
        ...options,
      }
      return { ...(await record(given)), again: () => record(given) }
    },
    async triage(changes, { version, files, config, ...parts } = {}) {
      const cwd = folderWith({
        'plan.json': planFile(changes, parts),
        '.terraform.lock.hcl': lockFile(version),
        ...files,
      })
      const report = await triage({ cwd, plans: ['plan.json'], history, config })
      const [plan] = report.plans
      const on = (address) => plan.findings.find((finding) => finding.address === address && finding.action !== 'drift')
      const neverApplies = plan.warnings.filter(({ code }) => code === 'never-applies')
      return { report, ...plan, on, neverApplies }
    },
  }
}
