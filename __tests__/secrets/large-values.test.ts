import { expect, test } from 'vitest'
import { applyEdits } from '../../src/fix/text/patch.ts'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { renderText } from '../../src/render/text.ts'
import { changedLines } from '../../src/render/value-lines.ts'
import { reportOf } from '../report/builders.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

const SIZE = 6_000_000
const repeated = (text) => text.repeat(SIZE / text.length)

// Each is past the size at which a pattern or a recursion that grows with its input overflows the stack.
test.each([
  ['base64', (end) => Buffer.from(repeated('Lorem_ipsum') + end).toString('base64')],
  ['one word outside ASCII', (end) => repeated('ж') + end],
  ['a deep document', (end) => `${'['.repeat(100_000)}"${end}"${']'.repeat(100_000)}`],
])('%s works, marked and not', (_, make) => {
  const sides = ['old', 'new'].map((end) => ({ policy: make(end) }))
  const changes = [
    changeOf('acme_file.marked', ...sides, { after_sensitive: { policy: true } }),
    changeOf('acme_file.word', null, { label: 'orders-api' }, { after_sensitive: { label: true } }),
  ]
  for (const plan of [changes, [changeOf('acme_file.plain', ...sides), changes[1]]]) {
    const { on, verdicts, ...triaged } = reportOn(plan)
    expect(triaged.warnings).toEqual([])
    expect(verdicts[plan[0].address]).toBe('real')
    for (const render of [renderMarkdown, renderText]) expect(render(reportOf(triaged))).toContain(plan[0].address)
  }
})

test('a secret instance key is masked, however long it is', () => {
  const key = `k9Xq27vLm4${repeated('a')}`
  const changes = [changeOf(`acme_file.a["${key}"]`, null, { content: key }, { after_sensitive: { content: true } })]
  expect(reportOn(changes).findings[0].address).toBe('acme_file.a["(sensitive 1)"]')
})

test('an edit may have any number of lines', () => {
  const newLines = Array(200_000).fill('b')
  expect(applyEdits('a\nz', [{ startLine: 1, oldLines: ['a'], newLines }])).toBe(`${newLines.join('\n')}\nz`)
})

test('one changed line among millions is shown with its neighbours', () => {
  const [before, after] = ['old', 'new'].map((line) => `${repeated('a\n')}${line}\n${repeated('z\n')}`)
  expect(changedLines(before, after).map(({ sign, text }) => sign + text)).toEqual([' a', '-old', '+new', ' z'])
})
