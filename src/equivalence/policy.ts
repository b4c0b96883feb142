import { isEmpty, isScalar, type Json, type JsonObject, mapValues, stableText } from '../values/json.ts'
import { fromDocument, refuse } from './document.ts'
import { type Equivalence, foldCase, listOf, objectOf, sortedSet, stringsOf } from './equivalence.ts'
import { hostRoute } from './ip.ts'
import { readJson } from './json.ts'

const GRANTS = ['Principal', 'NotPrincipal', 'Action', 'NotAction', 'Resource', 'NotResource']
const ELEMENTS = ['Sid', 'Effect', 'Condition', ...GRANTS]
const DEFAULT_VERSION = '2008-10-17'

function readPrincipal(principal: Json, partition: string): Json {
  if (principal === '*') return principal
  return mapValues(objectOf(principal), (names, kind) => {
    const inFull = (name: string): string =>
      kind === 'AWS' && /^\d{12}$/.test(name) ? `arn:${partition}:iam::${name}:root` : name
    return sortedSet(stringsOf(names).map(inFull))
  })
}

function readOperand(operand: Json, operator: string): string {
  if (!isScalar(operand)) refuse('not a value')
  const isAddress = /^(?:For\w+:)?(?:Not)?IpAddress(?:IfExists)?$/.test(operator)
  return String((isAddress && hostRoute.canonical(operand)) || operand)
}

function readCondition(condition: Json): JsonObject {
  return mapValues(objectOf(condition), (tests, operator) =>
    mapValues(objectOf(tests), (operands) =>
      sortedSet(listOf(operands).map((operand) => readOperand(operand, operator))),
    ),
  )
}

function readElement(name: string, value: Json, effect: string, partition: string): Json {
  if (name.endsWith('Action')) return sortedSet(stringsOf(value), foldCase)
  if (name.endsWith('Resource')) return sortedSet(stringsOf(value))
  // Only a grant to everyone has two spellings: a denial of `{"AWS": "*"}` can spare services.
  const isPublic = value === '*' && name === 'Principal' && effect === 'Allow'
  return readPrincipal(isPublic ? { AWS: '*' } : value, partition)
}

function readStatement(written: Json, partition: string): JsonObject {
  const elements = objectOf(written, ELEMENTS)
  const { Sid, Effect, Condition } = elements
  if (Effect !== 'Allow' && Effect !== 'Deny') refuse('no effect')
  const statement: JsonObject = Sid ? { Sid, Effect } : { Effect }
  for (const name in elements) {
    if (GRANTS.includes(name)) statement[name] = readElement(name, elements[name] as Json, Effect, partition)
  }
  if (!isEmpty(Condition)) statement.Condition = readCondition(Condition ?? {})
  return statement
}

/** A context key's name folds case. What follows it, such as a tag's key, may not. */
function foldKeys(tests: Json): JsonObject {
  const written = Object.entries(objectOf(tests))
  const folded = new Map(written.map(([key, operands]) => [key.replace(/^[\w-]+:[\w-]+/, foldCase), operands]))
  return folded.size === written.length ? Object.fromEntries(folded) : refuse('a context key is repeated')
}

function foldStatement(statement: JsonObject): JsonObject {
  return mapValues(statement, (value, name) => {
    if (name.endsWith('Action')) return stringsOf(value).map(foldCase)
    return name === 'Condition' ? mapValues(objectOf(value), foldKeys) : value
  })
}

function readPolicy(text: string, wording: 'written' | 'folded'): JsonObject {
  const { Version = DEFAULT_VERSION, Id, Statement } = objectOf(readJson(text), ['Version', 'Id', 'Statement'])
  if (!Statement) refuse('no statement')
  const partition = /"arn:(aws[a-z-]*):/.exec(text)?.[1] ?? 'aws'
  const read = listOf(Statement).map((statement) => {
    const written = readStatement(statement, partition)
    return { written, folded: foldStatement(written) }
  })
  const statements = sortedSet(read, ({ folded }) => stableText(folded)).map((statement) => statement[wording])
  return Id ? { Version, Id, Statement: statements } : { Version, Statement: statements }
}

/** An AWS policy, by what it grants. */
export const policy: Equivalence = {
  id: 'policy',
  means: 'policies that grant the same',
  source: 'https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html',
  canonical: fromDocument((text) => readPolicy(text, 'folded')),
  readable: fromDocument((text) => readPolicy(text, 'written')),
}
