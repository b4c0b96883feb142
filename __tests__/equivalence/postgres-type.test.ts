import { expect, test } from 'vitest'
import { postgresType } from '../../src/equivalence/postgres-type.ts'

// The second of each pair is what PostgreSQL 18 prints for the first.
test.each([
  ['int', 'integer'],
  ['INT4[]', 'integer[]'],
  ['int[][]', 'integer[]'],
  ['varchar(20)', 'character varying'],
  ['numeric(10,2)', 'numeric'],
  ['char', 'character'],
  ['float', 'double precision'],
  ['float(10)', 'real'],
  ['timestamptz', 'timestamp with time zone'],
  ['setof int', 'SETOF integer'],
])('%s is %s', (written, printed) => {
  expect(postgresType.canonical(written)).toBe(printed.toLowerCase())
  expect(postgresType.canonical(printed)).toBe(printed.toLowerCase())
})

test.each([
  ['int', 'bigint'],
  ['int', 'int[]'],
  ['int', 'setof int'],
  ['float(24)', 'float(25)'],
  ['varchar', 'text'],
  ['timestamp(3)', 'timestamp(3) with time zone'],
  ['sales.status', 'status'],
])('%s is not %s', (one, other) => {
  const forms = [one, other].map(postgresType.canonical)
  expect(forms).not.toContain(undefined)
  expect(forms[0]).not.toBe(forms[1])
})

test.each(['', '"char"', '"Status"', 'TABLE(a integer)', 'geometry(Point)', 'orders.id%TYPE'])(
  '%j has no form',
  (text) => {
    expect(postgresType.canonical(text)).toBeUndefined()
  },
)
