import { describe, expect, test } from 'vitest'
import { parseExpression, parseHcl, parseTemplate } from '../../src/hcl/index.ts'

const valueIn = (text) => parseHcl(text)?.attributes.get('a')?.value

describe('parseHcl', () => {
  test('gives blocks, labels and attributes with their lines', () => {
    const body = parseHcl(
      '# note\npath "secret/*" other {\n  /* why */\n  capabilities = ["read", 1.5, -2, true, null]\n}\n',
    )
    expect(body.blocks).toMatchObject([{ type: 'path', labels: ['secret/*', 'other'], line: 2 }])
    const { line, value } = body.blocks[0].attributes.get('capabilities')
    expect(line).toBe(4)
    expect(value.items.map((item) => item.value)).toEqual(['read', 1.5, -2, true, null])
  })

  test('counts offsets in the units of a JavaScript string', () => {
    const text = 'b = "é 日本 🎉"\r\nblock {\r\n  a = " x🎉 "\r\n}\r\n'
    const [block] = parseHcl(text).blocks
    const { value } = block.attributes.get('a')
    expect(text.slice(value.start, value.end)).toBe('" x🎉 "')
    expect(value).toMatchObject({ value: ' x🎉 ', line: 3 })
    expect(text[block.bodyStart - 1] + text[block.end - 1]).toBe('{}')
  })

  test.each([
    ['""', ''],
    ['"  "', '  '],
    ['" # a // b "', ' # a // b '],
    [String.raw`"a\n\"b\"\\n \u00e9\U0001F389"`, 'a\n"b"\\n é🎉'],
    ['"$${x} %%{y} $ % $$"', '${x} %{y} $ % $$'],
    ['<<EOT\n  one\n\n  \\n two\nEOT', '  one\n\n  \\n two\n'],
    ['<<EOT\nEOT\n', ''],
    ['<<-EOT\n    one\n\n      two\n  EOT\n', 'one\n\n  two\n'],
    ['<<-EOT\r\n  one\r\n   two\r\n  EOT\r\n', 'one\r\n two\r\n'],
  ])('reads the string %j', (written, value) => {
    expect(valueIn(`a = ${written}`)).toMatchObject({ kind: 'literal', value })
  })

  test('does not round a number', () => {
    expect(valueIn('a = 9007199254740993').kind).toBe('opaque')
  })

  test('groups conditionals from the right', () => {
    expect(parseExpression('a ? 1 : b ? 2 : c ? 3 : 4')).toMatchObject({
      condition: { name: 'a' },
      whenFalse: { condition: { name: 'b' }, whenFalse: { condition: { name: 'c' }, whenFalse: { value: 4 } } },
    })
  })

  test('tells a bare key from one in brackets', () => {
    const { entries } = valueIn('a = { k = 1, (k) = 2 }')
    expect(entries.map(({ key }) => key.kind)).toEqual(['literal', 'variable'])
  })

  test.each([
    'a = ',
    'block {',
    'a = 1x\nblock {}',
    'a = "x',
    'a = "x\ny"',
    'a = 1\na = 2',
    '{"a": 1}',
    `a = ${'['.repeat(5000)}${']'.repeat(5000)}`,
  ])('refuses malformed text (%#)', (text) => expect(parseHcl(text)).toBeUndefined())

  test('takes an empty file', () => {
    expect(parseHcl('# nothing\n')).toEqual({ attributes: new Map(), blocks: [] })
  })
})

test('parseTemplate keeps the text around an interpolation as it is', () => {
  expect(parseTemplate(' "a" \\n ${b}\n ').parts).toMatchObject([
    { value: ' "a" \\n ' },
    { name: 'b' },
    { value: '\n ' },
  ])
  expect(parseTemplate('${b}')).toMatchObject({ kind: 'variable', name: 'b' })
})
