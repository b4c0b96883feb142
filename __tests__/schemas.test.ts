import { expect, test } from 'vitest'
import * as z from 'zod'
import { configSchema } from '../src/config/schema.ts'
import { historySchema } from '../src/history/format.ts'
import { reportSchema } from '../src/report/schema.ts'

// `npx vitest run schemas --update` writes the files afresh.
test.each([
  ['config', configSchema],
  ['history', historySchema],
  ['report', reportSchema],
])('the published %s schema is the one that the code checks', async (name, schema) => {
  const published = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' })
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot(`../schemas/${name}.schema.json`)
})
