import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { readSource } from '../../src/input/source/read.ts'
import { triageStack } from '../../src/pipeline.ts'
import { parseAddress } from '../../src/values/address.ts'
import { planOf } from './scenario.ts'

function sourceOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'plan-triage-'))
  for (const [name, text] of Object.entries(typeof files === 'string' ? { 'main.tf': files } : files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  const source = readSource(folder, { repositoryRoot: folder, engine: 'terraform' })
  rmSync(folder, { recursive: true })
  return source
}

/** The report on some changes, with the state that they start from and, if given, their source. */
export function reportOn(changes, { source, config, drift = [], state = [], baseline, observed, ...parts } = {}) {
  const indexed = changes.map((change) => ({ index: parseAddress(change.address).key, ...change }))
  const objects = changes.flatMap(({ address, mode, type, change }) =>
    change.before ? [{ address, mode, type, values: change.before }] : [],
  )
  const stack = {
    name: 'test',
    plan: planOf({ changes: indexed, drift, state: [...objects, ...state], ...parts }),
    source: source && sourceOf(source),
    baseline: baseline && planOf(baseline),
    observed: observed && planOf({ changes: observed }),
  }
  const report = triageStack(stack, { ...DEFAULT_CONFIG, ...config }).report
  const on = (address) => report.findings.find((finding) => finding.address === address)
  return {
    ...report,
    on,
    verdicts: Object.fromEntries(report.findings.map(({ address, verdict }) => [address, verdict])),
  }
}
