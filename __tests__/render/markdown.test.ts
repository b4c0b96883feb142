import { describe, expect, test } from 'vitest'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { change, finding, planReport, reportOf } from '../report/builders.ts'
import { pageOf } from './page.ts'

const render = (plans, options = {}, decision = {}) => pageOf(renderMarkdown(reportOf(plans, decision), options))
const spurious = (address, fields = {}) =>
  finding(address, { action: 'replace', verdict: 'spurious-replacement', ...fields })
const noise = (address, fields = {}) => finding(address, { verdict: 'noise', ...fields })
const drift = (address, fields = {}) => finding(address, { action: 'drift', verdict: 'ignored-drift', ...fields })
const many = (length, make) => Array.from({ length }, (_, at) => make(at))
const diffOf = (...attributes) =>
  render(planReport([finding('a.b', { attributes })]))
    .texts('pre')[0]
    .trimEnd()
    .split('\n')

test.each([
  [planReport(), '✅ Plan Triage: no changes'],
  [planReport([noise('a.b')]), '✅ Plan Triage: only noise'],
  [
    planReport([], { warnings: [{ code: 'blind-spot', message: 'Unread.' }] }),
    '⚠️ Plan Triage: no changes, but 1 warning',
  ],
  [planReport([finding()]), '✏️ Plan Triage: 1 real change, nothing destroyed'],
  [
    planReport([finding(), drift('a.b')]),
    '⚠️ Plan Triage: 1 real change, nothing destroyed, but 1 drift is left in place',
  ],
  [planReport([finding('a.b', { recurs: true })]), '✏️ Plan Triage: no new changes, 1 recurring, nothing destroyed'],
  [
    planReport([finding('a.b', { recurs: true }), finding('a.c')]),
    '✏️ Plan Triage: 1 new change and 1 recurring, nothing destroyed',
  ],
  [planReport([drift('a.b')]), '⚠️ Plan Triage: 1 drift is left in place'],
  [planReport([finding('a.b', { action: 'delete' })]), '⚠️ Plan Triage: 1 resource would be destroyed'],
  [planReport([spurious('a.b')]), '❌ Plan Triage: 1 resource would be destroyed for no real change'],
  [planReport([], { status: 'failed' }), '❌ Plan Triage: planning failed'],
])('headline %#', (plan, headline) => expect(render(plan).texts('h2')).toEqual([headline]))

test('what recurs is folded apart from what is new, unless it destroys', () => {
  const page = render(
    planReport([
      finding('a.again', { recurs: true }),
      finding('a.replaced', { recurs: true, action: 'replace' }),
      finding('a.follows', { causedBy: ['a.again'], attributes: [] }),
    ]),
  )
  expect(page.open.match(/a\.[a-z]+/g)).toEqual(['a.replaced', 'a.follows'])
  expect(page.texts('details')).toEqual([expect.stringMatching(/Recurring \(1\).*a\.again/s)])
  expect(page.text).toContain('All need review (1 new, 2 recurring).')
})

test('what recurs and has a risk is not folded', () => {
  const risks = [{ code: 'wider-access', path: 'role', message: 'It grants more.' }]
  const page = render(planReport([finding('a.risky', { recurs: true, risks })]))
  expect(page.open).toMatch(/Recurring.*a\.risky/s)
})

test('what destroys comes first, and noise is folded but complete', () => {
  const findings = [
    noise('a.noise'),
    drift('a.drift'),
    drift('a.access', { guardsAccess: true }),
    finding('a.real'),
    finding('a.gone', { action: 'delete' }),
    spurious('a.spurious'),
  ]
  const page = render(planReport(findings))
  expect(page.open.match(/a\.[a-z]+/g)).toEqual(['a.spurious', 'a.gone', 'a.real', 'a.access', 'a.drift'])
  expect(page.texts('details')).toEqual([expect.stringContaining('a.noise')])
  expect(page.text).toContain(
    'Terraform plans 4 changes: 1 to add, 2 to change, 2 to destroy. 3 need review; 1 is noise. 2 drifts are left in place.',
  )
})

test('accepted findings are folded with their reason, and the base branch is shown apart', () => {
  const page = render(
    planReport([
      finding('a.known', { accepted: { reason: 'Autoscaled', until: '2999-01-01' } }),
      finding('a.old', { inBaseline: true }),
    ]),
  )
  expect(page.texts('details')[0]).toMatch(/a\.known.*Accepted until 2999-01-01: Autoscaled/s)
  expect(page.texts('h3')).toEqual([expect.stringContaining('On the base branch already (1)')])
})

test('a label that passes a run is named', () => {
  expect(render(planReport([spurious('a.b')]), {}, { acceptedByLabel: 'ok' }).open).toMatch(
    /only because of the label ok\. 1 resource/,
  )
})

describe('consequences', () => {
  const follower = (address, cause, fields = {}) =>
    finding(address, { causedBy: [cause], attributes: [change('arn', 'old', null, { unknown: true })], ...fields })

  test('a cascade of thirty reads as one problem, and its destroys are named', () => {
    const chain = many(29, (at) => follower(`a.n${at}`, at === 0 ? 'a.second' : `a.n${at - 1}`))
    const page = render(planReport([spurious('a.first'), spurious('a.second', { causedBy: ['a.first'] }), ...chain]))
    expect(page.texts('h3')).toEqual([expect.stringContaining('(2, and 29 changes that follow)')])
    expect(page.open.match(/a\.\w+/g)).toEqual(['a.first', 'a.second'])
    expect(page.text).toContain('a.n28')
  })

  test.each([
    ['a real change under noise', noise('a.cause'), {}],
    ['a destroy under an update', finding('a.cause'), { action: 'replace' }],
    ['an edit of its own', spurious('a.cause'), { attributes: [change('size', 1, 2)] }],
    ['a change under an accepted one', spurious('a.cause', { accepted: { reason: 'r' } }), {}],
  ])('%s is not folded away', (_, cause, fields) => {
    expect(render(planReport([cause, follower('a.effect', 'a.cause', fields)])).open).toContain('a.effect')
  })

  test('a cycle of causes loses nothing', () => {
    const { text } = render(planReport([follower('a.x', 'a.y'), follower('a.y', 'a.x'), follower('a.z', 'a.z')]))
    for (const address of ['a.x', 'a.y', 'a.z']) expect(text).toContain(address)
  })
})

test('a rename shows its moved block once', () => {
  const moved = [{ from: 'a.old', to: 'a.new["x"]' }]
  const page = render(
    planReport([spurious('a.new["x"]', { action: 'create', moved }), spurious('a.old', { action: 'delete', moved })]),
  )
  expect(page.texts('pre')).toEqual(['moved {\n  from = a.old\n  to   = a.new["x"]\n}\n'])
})

test('edits are a patch, unless they were suggested', () => {
  const plan = planReport([
    noise('a.b', { edits: [{ file: 'a.tf', startLine: 2, endLine: 2, oldLines: ['x = 1'], newLines: ['x = 2'] }] }),
  ])
  expect(render(plan).texts('pre')).toEqual(['  # a.tf:2\n- x = 1\n+ x = 2\n'])
  expect(render(plan, { isSuggested: () => true }).texts('pre')).toEqual([])
})

describe('diffs', () => {
  test('noise is marked beneath a real change', () => {
    expect(diffOf(change('ip', 'A', 'a', { verdict: 'noise' }), change('size', 1, 2))).toEqual([
      '- size = 1',
      '+ size = 2',
      '- ip = "A"',
      '+ ip = "a"  # noise',
    ])
  })

  test('a JSON document shows what differs, whatever its layout', () => {
    const lines = diffOf(change('policy', '{"b":["x"],"a":1}', '{ "a": 1,\n "b": ["y"] }'))
    expect(lines.filter((line) => /^[-+]/.test(line))).toEqual(['-     "x"', '+     "y"'])
  })

  test('a missing last line break is mentioned only where it is a difference', () => {
    expect(diffOf(change('script', 'a\nb', 'a\nb\nc')).join()).not.toContain('line break')
    expect(diffOf(change('script', 'a\nb', 'a\nb\n')).join()).toContain('line break')
  })

  test('a script shows the lines that differ', () => {
    const script = (word) => many(50, (at) => (at === 25 ? word : `line ${at}`)).join('\n')
    expect(diffOf(change('script', script('old'), script('new')))).toEqual([
      '  script:',
      '    line 24',
      '-   old',
      '+   new',
      '    line 26',
    ])
  })

  test.each([
    ['admin', 'admin\u200b'],
    ['1', 1],
    ['{"a":1}', '{ "a": 1 }'],
    ['{"a":9007199254740992}', '{"a":9007199254740993}'],
    ['a\nb', 'a\nb\n'],
    ['a\nb\n', 'a\r\nb\r\n'],
    [
      { a: 1, b: '' },
      { a: 1, b: null },
    ],
    [`${'x'.repeat(9000)}1${'x'.repeat(9000)}`, `${'x'.repeat(9000)}2${'x'.repeat(9000)}`],
  ])('two values that differ never look alike (%#)', (before, after) => {
    const lines = diffOf(change('v', before, after))
    const side = (other) =>
      lines
        .filter((line) => !line.startsWith(other))
        .map((line) => line.slice(1))
        .join('\n')
    expect(side('+')).not.toBe(side('-'))
  })
})

describe('many stacks', () => {
  const same = finding('a.b', { attributes: [change('size', 1, 2)] })
  const plans = [
    planReport([], { name: 'quiet' }),
    planReport([same], { name: 'dev' }),
    planReport([same, spurious('a.c')], { name: 'prod' }),
    planReport([{ ...same, attributes: [change('size', 1, 3)] }], { name: 'test' }),
    planReport([], { name: 'broken', status: 'failed', errors: [{ title: 'Invalid index' }] }),
  ]

  test('the table has the most urgent on top', () => {
    expect(
      render(plans)
        .texts('td')
        .filter((_, at) => at % 2 === 0),
    ).toEqual(['broken', 'prod', 'dev', 'test', 'quiet'])
  })

  test('the same change is shown once, and another value is not the same change', () => {
    const page = render(plans)
    expect(page.texts('pre')).toEqual(['- size = 1\n+ size = 2\n', '- size = 1\n+ size = 3\n'])
    expect(page.text).toMatch(/in dev · update · 2 stacks.*The same in prod\./s)
  })

  test('a failure points to the log', () => {
    expect(render(plans, { runUrl: 'https://example.com/run' }).links).toEqual(['https://example.com/run'])
  })
})

describe('a size limit', () => {
  const update = (at) => finding(`a.update${at}`, { attributes: [change('name', `東京${at}`, `Київ${at}`)] })

  test('5,000 changes keep whole counts, every destroy, and some detail', () => {
    const findings = [
      ...many(4000, update),
      ...many(500, (at) => noise(`a.noise${at}`)),
      ...many(500, (at) =>
        finding(`a.gone[${at}]`, { action: 'delete', accepted: at % 2 ? undefined : { reason: 'r' } }),
      ),
    ]
    const markdown = renderMarkdown(reportOf(planReport(findings)), {
      maxBytes: 65_000,
      fullReportUrl: 'https://example.com/all',
    })
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000)
    const page = pageOf(markdown)
    expect(new Set(page.text.match(/a\.gone\[\d+\]/g)).size).toBe(500)
    expect(page.text).toContain(
      '5,000 changes: 0 to add, 4,500 to change, 500 to destroy. 4,500 need review; 500 are noise.',
    )
    expect(page.text).toContain('Київ0')
    expect(page.open).toContain('Shortened to fit')
  })

  test('of 300 stacks, the failed ones are named', () => {
    const plans = many(300, (at) =>
      planReport(
        many(5, (one) => update(at * 5 + one)),
        { name: `stack${at}`, status: at % 10 === 9 ? 'failed' : 'ok' },
      ),
    )
    const markdown = renderMarkdown(reportOf(plans), { maxBytes: 8000 })
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(8000)
    expect(
      pageOf(markdown)
        .texts('td')
        .filter((text) => text.includes('failed')),
    ).toHaveLength(30)
  })

  test('a 2 MB value crowds nothing out', () => {
    const huge = ['x'.repeat(2e6), 'a line\n'.repeat(3e5), many(2e5, String)].map((value, at) =>
      change(`v${at}`, null, value),
    )
    const markdown = renderMarkdown(reportOf(planReport([finding('a.huge', { attributes: huge }), update(1)])))
    expect(markdown.length).toBeLessThan(10_000)
    expect(markdown).toContain('Київ1')
  })

  test('holds at every size, and never cuts a fence or a fold', () => {
    const report = reportOf([
      planReport([spurious('a.b'), ...many(8, update), noise('a.c')]),
      planReport([drift('a.d')], { status: 'failed' }),
    ])
    const whole = renderMarkdown(report)
    for (let maxBytes = 0; maxBytes < 3000; maxBytes += 37) {
      const markdown = renderMarkdown(report, { maxBytes })
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes)
      expect(markdown.split('```').length % 2).toBe(1)
      expect(markdown.split('<details>').length).toBe(markdown.split('</details>').length)
      if (maxBytes > 400) expect(markdown === whole).toBe(!markdown.includes('Shortened'))
    }
    expect(renderMarkdown(report, { maxBytes: 3000 })).toBe(whole)
  })
})
