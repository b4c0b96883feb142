import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseConfig } from '../../src/config/parse.ts'

test('a config file may disable any entry that a release has had', () => {
  const ids = readFileSync(new URL('../fixtures/released-entry-ids.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n')
  expect(parseConfig(Buffer.from(JSON.stringify({ disable: ids })), 'config.yml').disable).toEqual(ids)
})
