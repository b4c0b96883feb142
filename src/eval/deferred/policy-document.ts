import { groupBy } from '../../values/collections.ts'
import { childOf, isEmpty, isObject, type Json, type JsonObject, parseJson } from '../../values/json.ts'
import { partialOf } from '../value/partial.ts'
import { flatten, mapOf, scalar, type Value } from '../value/value.ts'
import type { Answer } from './question.ts'

const ARGUMENTS = [
  'statement',
  'version',
  'policy_id',
  'source_json',
  'source_policy_documents',
  'override_policy_documents',
  'override_json',
]
const STATEMENT_KEYS = new Set([
  'sid',
  'effect',
  'actions',
  'not_actions',
  'resources',
  'not_resources',
  'principals',
  'not_principals',
  'condition',
])

interface Policy {
  Version?: string
  Id?: string
  Statement: JsonObject[]
}

/** One value or block may stand for a list of them. */
export function listAt(json: Json | undefined, key: string): Json[] {
  return [childOf(json, key) ?? []].flat()
}

/** The provider writes `&{` where a policy variable's `${` would be read as a template. */
export function expandVariables(text: Json): string {
  return String(text).replaceAll('&{', '${')
}

/** As the provider writes them: one alone, or several in falling order. */
function collapse(values: Json[], isOrdered = false): Json | undefined {
  const texts = values.map(expandVariables)
  const items = isOrdered ? texts : [...new Set(texts)].sort().reverse()
  return items.length > 1 ? items : items[0]
}

function mergedBy(blocks: Json[], key: string, merge: (group: Json[]) => Json | undefined): JsonObject | undefined {
  const groups = groupBy(blocks, (block) => String(childOf(block, key)))
  const entries = [...groups.keys()].sort().map((name) => [name, merge(groups.get(name) ?? []) ?? []])
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

function renderPrincipals(blocks: Json[]): Json | undefined {
  const byType = mergedBy(blocks, 'type', (group) => collapse(group.flatMap((block) => listAt(block, 'identifiers'))))
  return blocks.length === 1 && byType?.['*'] === '*' ? '*' : byType
}

function renderStatement(block: Json): JsonObject {
  const values = (group: Json[]): Json | undefined =>
    collapse(
      group.flatMap((each) => listAt(each, 'values')),
      true,
    )
  const fields = {
    Sid: childOf(block, 'sid') || undefined,
    Effect: childOf(block, 'effect') || 'Allow',
    Action: collapse(listAt(block, 'actions')),
    NotAction: collapse(listAt(block, 'not_actions')),
    Resource: collapse(listAt(block, 'resources')),
    NotResource: collapse(listAt(block, 'not_resources')),
    Principal: renderPrincipals(listAt(block, 'principals')),
    NotPrincipal: renderPrincipals(listAt(block, 'not_principals')),
    Condition: mergedBy(listAt(block, 'condition'), 'test', (group) => mergedBy(group, 'variable', values)),
  }
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
  )
}

function readPolicy(text: Json): Policy | undefined {
  const document = parseJson(text)
  const statements = listAt(document, 'Statement')
  if (!isObject(document) || !statements.every(isObject)) return undefined
  return { Version: document.Version?.toString(), Id: document.Id?.toString(), Statement: statements }
}

/** A later statement takes the place of an earlier one with the same `Sid`. */
function mergePolicies(policies: Policy[]): Policy {
  const statements = policies.flatMap(({ Statement }) => Statement)
  return {
    Version: policies
      .flatMap(({ Version }) => Version ?? [])
      .sort()
      .at(-1),
    Id: policies.findLast(({ Id }) => Id)?.Id,
    Statement: [...new Map(statements.map((statement, at) => [statement.Sid || at, statement])).values()],
  }
}

function isStatementBlock(block: Json): boolean {
  const inner = ['principals', 'not_principals', 'condition'].flatMap((key) => listAt(block, key))
  return isObject(block) && Object.keys(block).every((key) => STATEMENT_KEYS.has(key)) && inner.every(isObject)
}

function renderPolicy(given: Json): Partial<Policy> | undefined {
  const documents = (...keys: string[]): (Policy | undefined)[] =>
    keys
      .flatMap((key) => listAt(given, key))
      .filter((text) => !isEmpty(text))
      .map(readPolicy)
  const blocks = listAt(given, 'statement')
  if (!blocks.every(isStatementBlock)) return undefined
  const own: Policy = {
    Version: String(childOf(given, 'version') ?? '2012-10-17'),
    Id: childOf(given, 'policy_id')?.toString(),
    Statement: blocks.map(renderStatement),
  }
  const policies = [
    ...documents('source_json', 'source_policy_documents'),
    own,
    ...documents('override_policy_documents', 'override_json'),
  ]
  if (!policies.every((policy) => policy !== undefined)) return undefined
  const { Statement, ...header } = mergePolicies(policies)
  return Statement.length > 0 ? { ...header, Statement } : header
}

/** `aws_iam_policy_document` calls no API: its answer is its arguments, written as JSON. */
export const policyDocument: Answer = ({ argument }, attribute): Value | undefined => {
  if (attribute !== 'json' && attribute !== 'minified_json') return undefined
  const policy = mapOf(ARGUMENTS.map((name) => [name, argument(name)]))
  const { json, provenance } = flatten(policy)
  const partial = (): string | undefined => JSON.stringify(renderPolicy(partialOf(policy)))
  if (json === undefined) return { kind: 'unevaluated', provenance, isNeverNull: true, policy, partial }
  const rendered = renderPolicy(json)
  return (
    rendered && { ...scalar(JSON.stringify(rendered, undefined, attribute === 'json' ? 2 : 0), provenance), policy }
  )
}
