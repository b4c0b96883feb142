import { expect, test } from 'vitest'
import { place } from '../../../src/action/github/suggestions.ts'

const WHOLE = '@@ -0,0 +1,9 @@'
const edit = (startLine, oldLines) => ({
  file: 'f',
  startLine,
  endLine: startLine + oldLines.length - 1,
  oldLines,
  newLines: ['N'],
})
const copies = (head, planned?) => ({ head: [...head], planned: planned && [...planned] })

test.each([
  ['the same copy', edit(2, ['b']), copies('abc', 'abc'), [2, 2, 'N']],
  ['a range', edit(2, ['b', 'c']), copies('abc', 'abc'), [2, 3, 'N']],
  ['CRLF', edit(2, ['b\r']), copies('abc', 'abc'), [2, 2, 'N']],
  ['lines that the base shifted', edit(4, ['b']), copies('abc', 'xyabc'), [2, 2, 'N']],
  ['a repeated line in the same copy', edit(3, ['b']), copies('bab', 'bab'), [3, 3, 'N']],
  ['no checkout', edit(2, ['b']), copies('abc'), [2, 2, 'N']],
  ['an insertion', edit(3, []), copies('abc', 'abc'), [2, 2, 'bN']],
  ['an insertion at the top', edit(1, []), copies('abc', 'abc'), [1, 1, 'Na']],
])('places an edit given %s', (_, given, files, expected) => {
  const { startLine, endLine, newLines } = place(given, files, WHOLE)
  expect([startLine, endLine, newLines.join('')]).toEqual(expected)
})

test.each([
  ['a line that only the base has', edit(1, ['x']), copies('abc', 'xabc'), WHOLE],
  ['a shift onto a look-alike', edit(3, ['b']), copies('babc', 'xybabc'), WHOLE],
  ['a repeated line and no checkout', edit(3, ['b']), copies('bab'), WHOLE],
  ['an insertion and no checkout', edit(2, []), copies('abc'), WHOLE],
  ['a line just past the hunk', edit(3, ['c']), copies('abc', 'abc'), '@@ -1 +1,2 @@'],
  ['a range over two hunks', edit(1, ['a', 'b']), copies('abc', 'abc'), '@@ -1 +1 @@\n a\n@@ -9 +2 @@\n b'],
  ['a hunk that only deletes', edit(1, ['a']), copies('abc', 'abc'), '@@ -2 +1,0 @@'],
])('places nothing given %s', (_, given, files, patch) => {
  expect(place(given, files, patch)).toBeUndefined()
})
