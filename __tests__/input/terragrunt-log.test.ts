import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readLog } from '../../src/input/log/read-log.ts'

const errorsIn = (name) =>
  readLog(readFileSync(new URL(`../fixtures/terragrunt-logs/${name}.log`, import.meta.url), 'utf8'))
const ERROR = { title: 'Reference to undeclared input variable', file: 'main.tf', line: 1 }

test.each(['failed-json', 'failed-kv'])('%s has the error of the engine, once', (name) => {
  expect(errorsIn(name)).toMatchObject([ERROR])
})

test.each(['json', 'key-value'])('in the form %s, only the unit that failed has an error', (form) => {
  expect(errorsIn(`run-all-${form}`)).toMatchObject([{ ...ERROR, unit: 'a' }])
})

test.each([
  '{"time":"t", "level":"error", "msg":"Unit is broken"}',
  'time=t level=error msg=Unit is broken',
  'ERRO[0000] Unit is broken',
])("Terragrunt's own error counts: %s", (line) => {
  expect(readLog(line)).toMatchObject([{ title: 'Terragrunt reported an error' }])
  expect(readLog(line.replace('error', 'info').replace('ERRO', 'INFO'))).toEqual([])
})
