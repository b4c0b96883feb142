import { childOf, isEmpty, isObject, type Json, parseJson } from '../../values/json.ts'
import { scalarIn } from '../value/convert.ts'
import { flatten, isList, isMap, itemsOf, type Value } from '../value/value.ts'
import { expandVariables, listAt } from './policy-document.ts'

interface StatementField {
  name: string
  /** Where it is in the data source's arguments. */
  path: string[]
  inStatement(statement: Json): Json[]
}

function principalsIn(principal: Json | undefined): Json[] {
  return (isObject(principal) ? Object.values(principal) : [principal ?? []]).flat()
}

const FIELDS: StatementField[] = [
  { name: 'actions', path: ['actions'], inStatement: (statement) => listAt(statement, 'Action') },
  { name: 'excluded actions', path: ['not_actions'], inStatement: (statement) => listAt(statement, 'NotAction') },
  { name: 'resources', path: ['resources'], inStatement: (statement) => listAt(statement, 'Resource') },
  { name: 'excluded resources', path: ['not_resources'], inStatement: (statement) => listAt(statement, 'NotResource') },
  {
    name: 'principals',
    path: ['principals', 'identifiers'],
    inStatement: (statement) => principalsIn(childOf(statement, 'Principal')),
  },
  {
    name: 'effects',
    path: ['effect'],
    inStatement: (statement) => listAt(statement, 'Effect').filter((effect) => effect !== 'Allow'),
  },
  {
    name: 'conditions',
    path: ['condition', 'values'],
    inStatement: (statement) => principalsIn(childOf(statement, 'Condition')).flatMap(principalsIn),
  },
]

function fold(text: Json): string {
  return expandVariables(text)
    .toLowerCase()
    .replace(/^arn:[\w-]+:iam::(\d+):root$/, '$1')
}

/** The scalars and unevaluated parts at a path, through any lists. */
function leavesAt(value: Value | undefined, path: string[]): Value[] {
  if (isList(value)) return itemsOf(value).flatMap((item) => leavesAt(item, path))
  if (isMap(value)) return leavesAt(value.members.get(path[0] ?? ''), path.slice(1))
  return value && scalarIn(value) !== null && scalarIn(value) !== 'Allow' ? [value] : []
}

/** Whether what is known of a deferred policy document plainly differs from the old policy. */
export function findPolicyEdit(policy: Value, old: Json): string | undefined {
  const statements = listAt(parseJson(old), 'Statement')
  const hasOthers = (pattern: RegExp): boolean =>
    isMap(policy) &&
    policy.members.keys().some((key) => pattern.test(String(key)) && !isAbsent(policy.members.get(key)))
  if (statements.length === 0 || hasOthers(/^override_/)) return undefined
  const changed = FIELDS.find(({ path, inStatement }) => {
    const leaves = leavesAt(policy, ['statement', ...path])
    const known = new Set(leaves.flatMap((leaf) => (leaf.kind === 'scalar' ? [fold(leaf.value)] : [])))
    const before = new Set(statements.flatMap(inStatement).map(fold))
    const isWhole = leaves.every(({ kind }) => kind === 'scalar') && !hasOthers(/^source_/)
    return [...known].some((item) => !before.has(item)) || (isWhole && known.size < before.size)
  })
  return changed && `its ${changed.name} differ from those of the old policy`
}

function isAbsent(value: Value | undefined): boolean {
  const json = value ? flatten(value).json : null
  return json !== undefined && isEmpty(json)
}
