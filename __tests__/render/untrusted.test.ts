import fc from 'fast-check'
import { expect, test } from 'vitest'
import { renderExplanation } from '../../src/render/explanation.ts'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { renderText } from '../../src/render/text.ts'
import { change, finding, planReport, reportOf } from '../report/builders.ts'
import { pageOf } from './page.ts'

const PIECES = [
  '`',
  '``',
  '```',
  '~~~',
  '\n',
  '\n\n',
  '\r',
  ' ',
  '    ',
  '\\',
  '|',
  '\\|',
  '*a*',
  '_a_',
  '**',
  '~~a~~',
  '$a$',
  '# a',
  '- a',
  '1. a',
  '> a',
  '---',
  '===',
  '</details>',
  '<img src=x>',
  '<!-- plan-triage -->',
  '&#64;someone',
  '@someone',
  '#12',
  'GH-12',
  'o/r#12',
  ':tada:',
  '[a](https://example.com)',
  '![a](x)',
  '[^1]',
  '[ ] a',
  '[!NOTE]',
  'https://example.com',
  'www.example.com',
  'a@example.com',
  '::error::a',
  '##[error]a',
  '\u001b[31m',
  '\u202e',
  '\u200b',
  '\u2028',
  '\ud800',
  '\0',
  'a',
  '(',
  ')',
  '.',
  ':',
  '!',
]

/** A merged report may hold any text in any field. */
function reportHolding(text) {
  const location = { file: text, line: 1 }
  const links = [`http://${text}`, `javascript:${text}`]
  const attributes = [
    change(text, text, { [text]: [text] }, { rule: text, entry: text, source: text }),
    change('a', `a\n${text}\nb`, `a\n${text}\nc`),
  ]
  const edits = [{ file: text, startLine: 1, endLine: 1, oldLines: [text], newLines: [text] }]
  const common = { explanation: text, fix: text, deposed: text, location, links, attributes }
  const findings = [
    finding(text, { ...common, action: text, edits }),
    finding(text, {
      ...common,
      action: 'delete',
      moved: [{ from: text, to: text }],
      accepted: { reason: text, until: text },
    }),
  ]
  const plan = planReport(findings, {
    name: text,
    status: 'failed',
    warnings: [{ code: text, address: text, message: text, links, location }],
    errors: [{ title: text, address: text, path: text, message: text, advice: text, links, location }],
    moves: [{ from: text, to: text }],
    imports: [{ address: text }],
    outputs: [{ name: text, action: text }],
    checks: [{ address: text, messages: [text] }],
    deferred: [{ address: text, reason: text }],
    invocations: [{ address: text, triggeredBy: text }],
    evidence: { used: [text], wanted: [text] },
  })
  return reportOf([plan, planReport()], { errors: [text], notes: [text] })
}

const structureOf = (page) => page.tags.filter((tag) => tag !== 'code' && tag !== 'br').join(' ')
const texts = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''))
const forAllTexts = (check) =>
  fc.assert(
    fc.property(
      texts.filter((text) => text.trim() !== ''),
      check,
    ),
    { seed: 5, numRuns: 150, examples: PIECES.filter((piece) => piece.trim()).map((piece) => [piece]) },
  )
const INVISIBLE = /(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}]/u
const COMMAND = /^\s*::|::error::|##\[/m

test('no text changes the structure of the Markdown, or means anything to GitHub', () => {
  const expected = structureOf(pageOf(renderMarkdown(reportHolding('plain'))))
  forAllTexts((text) => {
    const markdown = renderMarkdown(reportHolding(text))
    const page = pageOf(markdown)
    expect(structureOf(page)).toBe(expected)
    expect(page.prose).not.toMatch(/@|#\d|GH-\d|:tada:|\$|https:|www\./)
    expect(markdown).not.toContain('<!--')
    expect(markdown).not.toMatch(INVISIBLE)
    expect(markdown).not.toMatch(COMMAND)
  })
})

test('no text reaches a terminal or a runner as an instruction', () => {
  forAllTexts((text) => {
    const report = reportHolding(text)
    for (const colour of [false, true]) {
      const output = renderText(report, { colour }) + renderExplanation(report, text, { colour })
      const uncoloured = colour ? output.replace(/\p{Cc}\[\d+m/gu, '') : output
      expect(uncoloured).not.toMatch(INVISIBLE)
      expect(output).not.toMatch(COMMAND)
    }
  })
})

test('links are https, cannot end early, and leave no backlink', () => {
  const links = [
    'http://example.com',
    'https://github.com@example.com/',
    'https://example.com/a) [b](c',
    'https://github.com/o/r/issues/1',
  ]
  const page = pageOf(renderMarkdown(reportOf(planReport([finding('a.b', { links })]))))
  expect(page.links).toEqual(['https://example.com/a%29%20%5Bb%5D%28c', 'https://redirect.github.com/o/r/issues/1'])
  expect(page.texts('a')).toEqual(['example.com', 'Upstream report'])
})

test.each([
  ['my mod/a](x).tf', ['https://example.com/blob/abc/my%20mod/a%5D%28x%29.tf#L3']],
  ['../../other/repo/a.tf', []],
  ['/etc/a.tf', []],
])('a link to %j stays in the repository', (file, links) => {
  const report = reportOf(planReport([finding('a.b', { location: { file, line: 3 } })]))
  expect(pageOf(renderMarkdown(report, { blobUrl: 'https://example.com/blob/abc' })).links).toEqual(links)
})
