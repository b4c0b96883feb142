import { expect, test } from 'vitest'
import { triage } from '../../src/index.ts'
import { plan, resize } from '../support/action/plans.ts'
import { folderWith } from '../support/folder.ts'

const STACKS = ['dev', 'dev-eu', 'prod']

async function triageWith(fields) {
  const plans = Object.fromEntries(STACKS.map((name) => [`${name}.json`, plan(resize('a'))]))
  const cwd = folderWith({ ...plans, 'config.yml': { accept: [{ address: '*', reason: 'Agreed.', ...fields }] } })
  return (await triage({ plans: Object.keys(plans), config: 'config.yml', cwd })).plans
}

test.each([
  [undefined, STACKS],
  ['dev', ['dev']],
  ['dev*', ['dev', 'dev-eu']],
  ['eu', []],
])('an entry for the stack %s accepts in %j', async (stack, names) => {
  const accepting = (await triageWith({ stack })).filter(({ findings }) => findings[0].accepted)
  expect(accepting.map(({ name }) => name).sort()).toEqual(names)
})

test('an entry that has ended warns only in its own stack', async () => {
  const warned = (await triageWith({ stack: 'dev', until: '2020-01-01' })).filter(({ warnings }) => warnings.length > 0)
  expect(warned).toMatchObject([{ name: 'dev', warnings: [{ code: 'acceptance-expired' }] }])
})

test('an empty stack is refused, and does not mean every stack', async () => {
  await expect(triageWith({ stack: null })).rejects.toThrow('accept[0].stack')
})
