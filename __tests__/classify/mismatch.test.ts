import { expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'

const rootModule = { resources: [{ address: 'acme_app.a', mode: 'managed', type: 'acme_app', name: 'a' }] }

test.each([
  ['resource "acme_app" "a" {}', []],
  ['resource "acme_app" "b" {}', [expect.stringContaining('lacks 1 block that the plan has, such as `acme_app.a`')]],
])('the source %j warns of %j', (source, messages) => {
  expect(reportOn([], { source, rootModule, complete: true }).warnings.map(({ message }) => message)).toEqual(messages)
})
