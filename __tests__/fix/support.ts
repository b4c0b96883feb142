import { expect } from 'vitest'
import { applyEdits } from '../../src/fix/text/patch.ts'
import { groupBy } from '../../src/values/collections.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

const entry = (id, kind, paths, more) => ({ id, kind, types: ['acme_route'], paths, ...more })

const catalogue = [
  entry('network', 'spelling', ['network', 'rule.network', 'peers'], { as: 'host-route' }),
  entry('document', 'spelling', ['document'], { as: 'json' }),
  entry('order', 'set', ['peers', 'rule']),
  entry('mode', 'default', ['mode', 'options.mode'], { value: 'STANDARD' }),
  entry('dns', 'default', ['dns'], { value: [{ mode: 'STANDARD', scope: 'ZONE' }] }),
  entry('off', 'default', ['logs'], { value: [{ enabled: false }] }),
]

export const [BARE, KEPT] = ['10.0.0.1', '10.0.0.1/32']

export const respelled = (address = 'acme_route.a', bare = BARE) =>
  changeOf(address, { network: `${bare}/32` }, { network: bare })

function edit(files, changes, { config, ...more }) {
  const report = reportOn(changes, { source: files, config: { catalogue, ...config }, ...more })
  expect(report.warnings.filter(({ message }) => message.includes('A rule failed'))).toEqual([])
  const byFile = groupBy(new Set(report.findings.flatMap(({ edits }) => edits ?? [])), ({ file }) => file)
  const edited = [...byFile].map(([file, edits]) => [file, applyEdits(files[file] ?? '', edits)])
  return { report, edited: Object.fromEntries(edited) }
}

/** The files that the edits change, and why any were not made. A second run on the same plan must change nothing. */
export function fix(source, changes, options = {}) {
  const files = typeof source === 'string' ? { 'main.tf': source } : source
  const { report, edited } = edit(files, changes, options)
  expect(edit({ ...files, ...edited }, changes, options).edited).toEqual({})
  const obstacles = [...new Set(report.findings.flatMap(({ noEdit }) => noEdit ?? []))]
  return { edited, text: edited['main.tf'], obstacles, report }
}

export const lines = (...all) => `${all.join('\n')}\n`
export const block = (header, ...body) => lines(`${header} {`, ...body.map((line) => line && `  ${line}`), '}')
export const route = (...body) => block('resource "acme_route" "a"', ...body)
