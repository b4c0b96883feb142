import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { folderWith } from '../support/folder.ts'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const CASES = fileURLToPath(new URL('../fixtures/history', import.meta.url))

const cli = (name, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd: join(CASES, name), env: {}, encoding: 'utf8' })

function record(name, number, history, log = `applies/${number}/apply.log`) {
  const files = ['--apply-log', log, '--replan', `applies/${number}/replan.json`, '--history', history]
  return cli(name, 'record', `applies/${number}/applied.json`, ...files)
}

test('what record learns, a triage and fix use', () => {
  const [name, history] = ['folded-case-and-space', join(folderWith(), 'history.json')]
  expect(record(name, 1, history).status).toBe(0)
  expect(record(name, 2, history)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('after the last 2 applies'),
  })
  const files = ['plan.json', '--source', 'source', '--history', history]
  expect(cli(name, ...files).stdout).toContain('came back after the last 2 applies')
  expect(cli(name, 'fix', ...files).stdout).toContain('+  groups   = ["admins"]')
})

test('a failed apply exits 1, and is recorded', () => {
  const history = join(folderWith(), 'history.json')
  expect(record('failed-applies', 2, history)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Never started'),
  })
  expect(existsSync(history)).toBe(true)
})

test("another stack's log exits 2, and writes nothing", () => {
  const history = join(folderWith(), 'history.json')
  const result = record('failed-applies', 2, history, '../secrets/applies/1/apply.log')
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('is not the log of applying') })
  expect(existsSync(history)).toBe(false)
})
