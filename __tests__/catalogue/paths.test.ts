import { expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { entrySchema } from '../../src/catalogue/entry.ts'
import { patternKeys } from '../../src/catalogue/trie.ts'
import { formatPath, keysOf } from '../../src/values/path.ts'
import { changeOf, classified } from '../support/scenario.ts'

test.each([
  [['rule', 0, 'mode']],
  [['matrix', 10, 2]],
  [['metadata', 0, 'labels', 'app.kubernetes.io/name']],
  [['settings', 'say "[0]"\n', '0', '']],
])('the path %j is read as it is printed', (path) => {
  expect(patternKeys(formatPath(path))).toEqual(keysOf(path))
})

test.each([
  ['rule[*].mode', ['rule', 'mode']],
  ['labels.app\\.io/name', ['labels', 'app.io/name']],
  ['**.tags.a[b]', ['**', 'tags', 'a[b]']],
])('%s has the keys %j', (pattern, keys) => {
  expect(patternKeys(pattern)).toEqual(keys)
})

test.each([
  ['rule[0].mode', 'noise'],
  ['rule[0].name', 'real'],
])('an entry on %s makes a change of case in `mode` %s', (paths, verdict) => {
  const entry = entrySchema.parse({ id: 'mine', kind: 'spelling', types: 'x_y', paths, as: 'case' })
  const changes = [changeOf('x_y.z', { rule: [{ mode: 'FAST' }] }, { rule: [{ mode: 'fast' }] })]
  expect(classified({ changes }, { catalogue: createCatalogue([entry]) }).results[0].verdict).toBe(verdict)
})
