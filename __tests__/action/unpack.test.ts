import { randomBytes } from 'node:crypto'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import { unpack } from '../../src/action/unpack.ts'

const folder = mkdtempSync(join(tmpdir(), 'plan-triage-test-'))
afterAll(() => rmSync(folder, { recursive: true }))

const zipOf = (path) => Buffer.from(zipSync({ [path]: strToU8('{}') }))

test.each(['../a', 'a/../../b', '..\\a', '/a', '\\a', 'C:\\a', 'c:a'])('%s is refused', (path) => {
  expect(() => unpack(zipOf(path), folder, 'plans', { bytes: 0 })).toThrow('leaves its folder')
})

test('a zip made on Windows keeps its folders', () => {
  unpack(zipOf('dév..x\\plan.json'), join(folder, 'windows'), 'plans', { bytes: 0 })
  expect(readdirSync(join(folder, 'windows', 'dév..x'))).toEqual(['plan.json'])
})

test('a file past the limit is refused by its declared size', () => {
  const zip = Buffer.from(zipSync({ 'plan.json': randomBytes(600_000) }))
  zip.writeUInt32LE(500 * 1024 ** 2, zip.indexOf('PK\x01\x02') + 24)
  expect(() => unpack(zip, folder, 'plans', { bytes: 0 })).toThrow('400 MB')
})

test('the limit of 2 GB holds over all of the artifacts', () => {
  const unpacked = { bytes: 2 * 1024 ** 3 - 5 }
  unpack(zipOf('plan.json'), join(folder, 'first'), 'first', unpacked)
  expect(() => unpack(zipOf('plan.json'), join(folder, 'second'), 'second', unpacked)).toThrow('2 GB')
})
