import { type Equivalence, foldCase, fromWord } from './equivalence.ts'

const ALIASES = new Map([
  ['bool', 'boolean'],
  ['bpchar', 'character'],
  ['char', 'character'],
  ['char varying', 'character varying'],
  ['dec', 'numeric'],
  ['decimal', 'numeric'],
  ['float', 'double precision'],
  ['float4', 'real'],
  ['float8', 'double precision'],
  ['int', 'integer'],
  ['int2', 'smallint'],
  ['int4', 'integer'],
  ['int8', 'bigint'],
  ['time', 'time without time zone'],
  ['timestamp', 'timestamp without time zone'],
  ['timestamptz', 'timestamp with time zone'],
  ['timetz', 'time with time zone'],
  ['varbit', 'bit varying'],
  ['varchar', 'character varying'],
])

/** No quoted name: `"char"` is not `char`. */
const TYPE = /^(setof )?([a-z_][\w. ]*?) ?(?:\( ?(\d+)(?: ?, ?\d+)? ?\)( with(?:out)? time zone)?)?((?: ?\[\d*\])*)$/

/** The bits of mantissa in a `real`. */
const SINGLE_PRECISION = 24

/** A type in a function's signature, where PostgreSQL discards a length, a precision and an array's bounds. */
export const postgresType: Equivalence = {
  id: 'postgres-type',
  means: 'the same type',
  source: 'https://www.postgresql.org/docs/current/datatype.html',
  canonical: fromWord((word) => {
    const [, setOf = '', base, size, zone = '', array] = TYPE.exec(foldCase(word).trim().replace(/\s+/g, ' ')) ?? []
    if (base === undefined) return undefined
    const name = base === 'float' && Number(size) <= SINGLE_PRECISION ? 'real' : base + zone
    return `${setOf}${ALIASES.get(name) ?? name}${array ? '[]' : ''}`
  }),
}
