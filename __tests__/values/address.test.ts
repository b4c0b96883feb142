import { expect, test } from 'vitest'
import { modulePrefix, parseAddress, withoutKeys } from '../../src/values/address.ts'

test.each([
  ['aws_vpc.main', { modules: [], mode: 'managed', type: 'aws_vpc', name: 'main' }],
  ['data.aws_ami.base[2]', { modules: [], mode: 'data', type: 'aws_ami', name: 'base', key: 2 }],
  [
    'module.data["a.b[\\"c\\"]"].module.inner[0].null_resource.data',
    {
      modules: [
        { name: 'data', key: 'a.b["c"]' },
        { name: 'inner', key: 0 },
      ],
      mode: 'managed',
      type: 'null_resource',
      name: 'data',
    },
  ],
  ['x_y.z["$${a}\\u00e9\\n"]', { modules: [], mode: 'managed', type: 'x_y', name: 'z', key: '${a}é\n' }],
])('reads %s', (text, address) => {
  expect(parseAddress(text)).toEqual(address)
})

test.each(['', 'aws_vpc', 'a.b.c', 'a.b["open', 'a.b[x]', 'a b.c'])('refuses %j', (text) => {
  expect(parseAddress(text)).toBeUndefined()
})

test.each([
  ['', 'a_b.c["module.d."]'],
  ['', 'a_b.module'],
  ['module.a.', 'data.b_c.d'],
  ['module.a["x\\"].module.y."].module.b[0].', 'c_d.e[1]'],
])('the modules before a resource: %j', (prefix, rest) => expect(modulePrefix(prefix + rest)).toBe(prefix))

test('drops the keys of modules and of the resource', () => {
  expect(withoutKeys('module.a["x[0]\\"]"].b_c.d[12]')).toBe('module.a.b_c.d')
})
