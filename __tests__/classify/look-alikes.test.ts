import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const SPURIOUS = 'spurious-replacement'
const block = (address, body = '') => `resource "${address.replace('.', '" "')}" {\n${body}\n}\n`
const marked = (address) => changeOf(address, { size: 1 }, { size: 1 }, { after_sensitive: { size: true } })

test('a new mark hides no change of type, which the recomputed output gives away', () => {
  const source = block('terraform_data.a', 'input = sensitive(toset(["a"]))')
  const verdictOf = (after, after_unknown) => {
    const masks = { after_unknown, after_sensitive: { input: true } }
    const change = changeOf('terraform_data.a', { input: ['a'], output: ['a'] }, after, masks)
    return reportOn([change], { source }).findings[0].verdict
  }
  expect(verdictOf({ input: ['a'] }, { output: true })).toBe('real')
  expect(verdictOf({ input: ['a'], output: ['a'] }, {})).toBe('noise')
})

test.each([
  ['created', changeOf('acme_disk.b', null, { size: 2 }), SPURIOUS],
  ['updated', changeOf('acme_disk.b', { size: 1 }, { size: 2 }), 'real'],
])('a trigger that is %s, beside one that is noise', (_, other, verdict) => {
  const triggered = changeOf('acme_job.c', { n: 1 }, { n: 1 }, { action_reason: 'replace_by_triggers' })
  const source = block('acme_job.c', 'n = 1\nlifecycle {\nreplace_triggered_by = [acme_disk.a, acme_disk.b]\n}')
  expect(reportOn([marked('acme_disk.a'), other, triggered], { source }).verdicts['acme_job.c']).toBe(verdict)
})

describe('what reads a renamed object', () => {
  const renamed = [
    changeOf('acme_net.old', { id: 'n-1', size: 7 }, null),
    changeOf('acme_net.new', null, { size: 7 }, { after_unknown: { id: true } }),
  ]
  const sourceOf = (expression) =>
    block('acme_net.new', 'size = 7') + block('acme_job.b', `name = "job"\nkeys = { on = ${expression} }`)
  const held = (on) => ({ name: 'job', keys: { on } })
  const [after, unknown] = [{ name: 'job', keys: {} }, { after_unknown: { keys: { on: true } } }]
  const expressions = [
    ['acme_net.new.id', 'n-1', SPURIOUS],
    ['md5(acme_net.new.id)', 'a438673491daae8148eae77373b6a467', SPURIOUS],
    ['acme_net.new.id', 'n-1-v1', 'real'],
    ['upper(acme_net.new.id)', 'n-1', 'real'],
  ]

  test.each(expressions)('is replaced: %s, which was %s', (expression, old, verdict) => {
    const reader = changeOf('acme_job.b', held(old), after, { ...unknown, replace_paths: [['keys']] })
    expect(reportOn([...renamed, reader], { source: sourceOf(expression) }).verdicts['acme_job.b']).toBe(verdict)
  })

  const moved = (old) => [changeOf('acme_job.a', held(old), null), changeOf('acme_job.b', null, after, unknown)]

  test.each(expressions)('is renamed too: %s, which was %s', (expression, old, verdict) => {
    const { verdicts } = reportOn([...renamed, ...moved(old)], { source: sourceOf(expression) })
    expect(verdicts).toMatchObject({ 'acme_job.a': verdict, 'acme_job.b': verdict })
  })

  test.each([
    ['2001:db8::/64', SPURIOUS],
    ['2001:db8::/48', 'real'],
  ])('is no concern of a rename that reads an object which is replaced for %s', (cidr, verdict) => {
    const masks = { after_unknown: { id: true }, replace_paths: [['cidr']] }
    const replaced = changeOf('acme_net.z', { id: 'n-1', cidr: '2001:db8:0::/64' }, { cidr }, masks)
    const source = sourceOf('acme_net.z.id') + block('acme_net.z', `cidr = "${cidr}"`)
    const { verdicts } = reportOn([replaced, ...moved('n-1')], { source })
    expect(verdicts).toEqual({ 'acme_net.z': verdict, 'acme_job.a': verdict, 'acme_job.b': verdict })
  })
})

describe('a map with a key that cannot be worked out', () => {
  const sourceOf = (tags, ignored = 'tags') =>
    block('acme_net.a', `tags = ${tags}\nlifecycle {\nignore_changes = [${ignored}]\n}`)
  const live = { tags: { Stage: 'blue', Team: 'core' } }
  const driftOf = (source, drift) =>
    reportOn([unchanged('acme_net.a', live)], { source, drift }).findings.flatMap(({ attributes }) =>
      attributes.map(({ path }) => path),
    )

  test.each(['terraform.workspace', 'timestamp()'])('has not drifted for %s', (expression) => {
    expect(driftOf(sourceOf(`{ Stage = ${expression}, Team = "core" }`))).toEqual([])
    expect(driftOf(sourceOf(`{ Stage = ${expression}, Team = "edge" }`))).toEqual(['tags.Team'])
    expect(driftOf(sourceOf(`{ Stage = ${expression} }`))).toEqual(['tags.Team'])
  })

  test('has drifted where the refresh shows it, and only ignore_changes can be why', () => {
    const drift = [changeOf('acme_net.a', { tags: { Stage: 'green', Team: 'core' } }, live)]
    const tags = '{ Stage = terraform.workspace, Team = "core" }'
    expect(driftOf(sourceOf(tags), drift)).toEqual(['tags.Stage'])
    expect(driftOf(sourceOf(tags, 'size'), drift)).toEqual([])
  })
})

test.each([
  ['[size]', ['ignored-drift']],
  ['all', []],
])('an argument that the object lacks, under ignore_changes = %s', (ignored, verdicts) => {
  const source = block('acme_net.a', `size = 3\nlifecycle {\nignore_changes = ${ignored}\n}`)
  expect(Object.values(reportOn([unchanged('acme_net.a', { size: null })], { source }).verdicts)).toEqual(verdicts)
})

test.each([
  [30, []],
  [7, ['ignored-drift']],
])('without source, drift to 30 where the one variable that is read holds %d', (value, verdicts) => {
  const expressions = { days: { references: ['var.days'] } }
  const report = reportOn([unchanged('acme_log.a', { days: 30 })], {
    drift: [changeOf('acme_log.a', { days: 7 }, { days: 30 })],
    variables: { days: { value } },
    rootModule: {
      variables: { days: {} },
      resources: [{ address: 'acme_log.a', mode: 'managed', type: 'acme_log', name: 'a', expressions }],
    },
  })
  expect(Object.values(report.verdicts)).toEqual(verdicts)
})

test.each([
  [{ text: 'two' }, 'real'],
  [{ size: 2 }, SPURIOUS],
])('a replacement that reads a deferred lookup of an object which gets %j', (edit, verdict) => {
  const stored = { name: 'p', text: 'one', size: 1 }
  const read = changeOf('data.acme_note.p', null, { name: 'p' }, { actions: ['read'], after_unknown: { text: true } })
  const changes = [
    changeOf('acme_note.p', stored, { ...stored, ...edit }),
    { ...read, mode: 'data' },
    changeOf('acme_job.a', { label: 'one' }, {}, { after_unknown: { label: true }, replace_paths: [['label']] }),
  ]
  const source = `data "acme_note" "p" { name = acme_note.p.name }\n${block('acme_job.a', 'label = data.acme_note.p.text')}`
  expect(reportOn(changes, { source }).verdicts['acme_job.a']).toBe(verdict)
})

test.each([
  ['status', 'provisioning', 'ACTIVE', []],
  ['status', 'active', 'disabled', ['ignored-drift']],
  ['state', 'stopped', 'running', ['ignored-drift']],
  ['mode', 'pending', 'active', ['ignored-drift']],
  ['synced_at', 1700000000, 1700000900, []],
  ['start_time', '03:00', '04:00', ['ignored-drift']],
  ['disk_usage', 10, 12, []],
  ['disk_size', 10, 12, ['ignored-drift']],
])('in a provider that is not known, %s goes from %s to %s', (name, stored, live, verdicts) => {
  const drift = [changeOf('acme_net.a', { [name]: stored }, { [name]: live })]
  const verdictsWith = (body) =>
    Object.values(
      reportOn([unchanged('acme_net.a', { [name]: live })], { source: block('acme_net.a', body), drift }).verdicts,
    )
  expect(verdictsWith('')).toEqual(verdicts)
  expect(verdictsWith(`${name} = "${stored}"\nlifecycle {\nignore_changes = all\n}`)).toEqual(['ignored-drift'])
})

test.each([
  [{ constant_value: '${local.a}', references: ['local.a'] }, []],
  [{ constant_value: '${upper("a")}' }, []],
  [{ constant_value: '${aws:username}' }, ['ignored-drift']],
])('without source, %j beside another value', (label, verdicts) => {
  const resources = [{ address: 'acme_log.a', mode: 'managed', type: 'acme_log', name: 'a', expressions: { label } }]
  const report = reportOn([unchanged('acme_log.a', { label: 'A' })], { rootModule: { resources } })
  expect(Object.values(report.verdicts)).toEqual(verdicts)
})

test.each([
  [null, 'noise'],
  ['kept', 'real'],
])('an unknown block that leaves out an argument which was %j', (note, verdict) => {
  const net = changeOf('acme_net.a', { id: 'n', cidr: '::0/64' }, { cidr: '::/64' }, { after_unknown: { id: true } })
  const job = changeOf('acme_job.a', { step: [{ on: 'n', note }] }, {}, { after_unknown: { step: true } })
  const steps = 'dynamic "step" {\nfor_each = split(",", acme_net.a.id)\ncontent {\non = step.value\n}\n}'
  const source = block('acme_net.a', 'cidr = "::/64"') + block('acme_job.a', steps)
  expect(reportOn([net, job], { source }).verdicts['acme_job.a']).toBe(verdict)
})

test.each([
  [{ name: 'orders', name_prefix: '' }, 'real'],
  [{ name: 'terraform-2024', name_prefix: 'terraform-' }, SPURIOUS],
])('an object that will get a made-up name, beside a destroyed %j', (names, verdict) => {
  const created = changeOf('acme_log.b', null, { days: 7 }, { after_unknown: { name: true, name_prefix: true } })
  const changes = [changeOf('acme_log.a', { days: 7, ...names }, null), created]
  expect(reportOn(changes, { source: block('acme_log.b', 'days = 7') }).verdicts['acme_log.b']).toBe(verdict)
})

test.each([
  ['as they were', [{ Team: 'core' }], 'noise'],
  ['edited', [{ Team: 'edge' }], 'real'],
  ['shown nowhere', [], 'real'],
])('an unknown tags_all beside noise, with default tags %s', (_, shown, verdict) => {
  const stored = { cidr: '::0/64', tags: { A: 'b' }, tags_all: { A: 'b', Team: 'core' } }
  const net = changeOf(
    'acme_net.a',
    stored,
    { cidr: '::/64', tags: stored.tags },
    { after_unknown: { tags_all: true } },
  )
  const others = shown.map((tags_all) => changeOf('acme_job.a', null, { tags: null, tags_all }))
  const source = block('acme_net.a', 'cidr = "::/64"\ntags = { A = "b" }')
  expect(reportOn([net, ...others], { source }).verdicts['acme_net.a']).toBe(verdict)
})
