import { isObject, isScalar, type Json, type JsonObject, membersOf, parseJsonDocument } from '../../../values/json.ts'
import type { Quote } from '../../model.ts'
import { isEveryAddress } from '../conditions.ts'
import {
  type AccessCondition,
  type Name,
  type NameSet,
  type PolicyReader,
  type Statement,
  UNSTATED,
} from '../statement.ts'

// https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements.html

type Quoter = (text: string) => Quote

/** Other clouds copy the grammar, some in lower case. */
function elementOf(object: JsonObject, name: string): Json | undefined {
  return object[name] ?? object[name.toLowerCase()] ?? undefined
}

const textsOf = (value: Json | undefined): string[] => membersOf(value).filter(isScalar).map(String)

/** The account and the rest of an IAM principal. An account stands for all who are in it. */
export function accountOf(principal: string): { account: string; rest: string } | undefined {
  const [, bare, account = bare, rest = 'root'] =
    /^(?:(\d{12})|arn:[\w-]+:(?:iam|sts)::([^:]+):(.+))$/.exec(principal) ?? []
  return account === undefined ? undefined : { account, rest }
}

export function principalKey(text: string): string {
  const { account, rest } = accountOf(text) ?? {}
  return account ? `${account}:${rest === 'root' ? '*' : rest}` : text
}

/** Anyone can get a token from these, so only a condition says whose is meant. */
const OPEN_ISSUERS = /(?:^|\/)(?:token\.actions\.githubusercontent\.com|gitlab\.com|app\.terraform\.io)$/

function principalsOf(element: Json, quote: Quoter): Name[] {
  return (isObject(element) ? Object.values(element).flatMap(textsOf) : textsOf(element)).map((text) => ({
    key: principalKey(text),
    parts: [quote(text)],
    isEveryone: text === '*' || accountOf(text)?.account === '*' || OPEN_ISSUERS.test(text),
  }))
}

/** The keys whose values tell callers apart. https://docs.aws.amazon.com/AmazonS3/latest/userguide/access-control-block-public-access.html */
const IDENTIFYING_KEYS =
  /^\w+:(?:source(?:arn|account|owner|ip|vpc|org)|vpc|principal(?:arn|account|org|servicename|tag)|user(?:id|name)$|calleraccount|dataaccesspoint|accesspointnetworkorigin|accessedviamounttarget|externalid|eventsourcetoken|endpoint$)|:(?:sub|repository\w*|job_workflow_ref|project_\w+|namespace_\w+)$/

/** A pattern that any account, or any repository, can match. */
const ANY_CALLER =
  /^(?:[*?]+|(?:repo|project_path|organization):\*.*|arn:[^:]*:\*|arn:[^:]*:(?!s3:)[^:]*:[^:]*:\*(?::.*)?|arn:[^:]*:s3:::\*)$/

const TESTS: [RegExp, AccessCondition['test']][] = [
  [/^Arn|Like/, 'like'],
  [/IpAddress/, 'address'],
  [/LessThanEquals/, 'at-most'],
  [/LessThan/, 'below'],
  [/GreaterThanEquals/, 'at-least'],
  [/GreaterThan/, 'above'],
]

function conditionOf(written: string, name: string, operands: Json, quote: Quoter): AccessCondition {
  const operator = written.replace(/^For\w+:/, '')
  const test = TESTS.find(([pattern]) => pattern.test(operator))?.[1] ?? 'equals'
  const values = textsOf(operands).map((text) => (/IgnoreCase|^Bool|^Null/.test(operator) ? text.toLowerCase() : text))
  const key = name.toLowerCase()
  // "Unless it is a service of AWS" spares some callers, as a negated test does.
  if (/^aws:(?:principalis|via)awsservice$/.test(key) && operator.startsWith('Bool'))
    return { key, quote: quote(name), test, values: ['true'], isNegated: !values.includes('true'), identifies: true }
  const isNegated = operator.includes('Not')
  const isOpen = test === 'address' ? isEveryAddress : (value: string) => test === 'like' && ANY_CALLER.test(value)
  // Each of these asks another question of the same key.
  const aspect = /ForAllValues|Null|IgnoreCase/.exec(written)?.[0] ?? (isNegated && written !== operator ? 'any' : '')
  return {
    key: `${key} ${aspect}`,
    quote: quote(name),
    test,
    values,
    isNegated,
    isOptional: !isNegated && /IfExists$|^ForAllValues/.test(written),
    identifies: operator !== 'Null' && IDENTIFYING_KEYS.test(key) && !values.some(isOpen),
  }
}

function conditionsOf(element: Json | undefined, quote: Quoter): AccessCondition[] {
  return Object.entries(isObject(element) ? element : {}).flatMap(([operator, tests]) =>
    Object.entries(isObject(tests) ? tests : {}).map(([name, operands]) =>
      conditionOf(operator, name, operands, quote),
    ),
  )
}

function statementOf(written: Json, quote: Quoter): Statement | undefined {
  if (!isObject(written)) return undefined
  const effect = String(elementOf(written, 'Effect') ?? 'Allow').toLowerCase()
  const condition = elementOf(written, 'Condition')
  if ((effect !== 'allow' && effect !== 'deny') || isScalar(condition)) return undefined
  const setOf = (name: string, read: (element: Json) => Name[]): NameSet => {
    const [listed, unlisted] = [elementOf(written, name), elementOf(written, `Not${name}`)]
    if (listed !== undefined) return { names: read(listed) }
    return unlisted === undefined ? UNSTATED : { names: read('*'), except: read(unlisted) }
  }
  const named = (keyOf: (text: string) => string) => (element: Json) =>
    textsOf(element).map((text) => ({ key: keyOf(text), parts: [quote(text)] }))
  return {
    effect,
    principals: setOf('Principal', (element) => principalsOf(element, quote)),
    actions: setOf(
      'Action',
      named((text) => (text === '*:*' ? '*' : text.toLowerCase())),
    ),
    resources: setOf('Resource', named(String)),
    conditions: conditionsOf(condition, quote),
    gives: 'actions',
    path: quote('').path,
  }
}

export const readAwsPolicy: PolicyReader = (text, quote) => {
  const document = parseJsonDocument(text)
  if (!isObject(document)) return undefined
  const written = elementOf(document, 'Statement')
  // `aws_iam_policy_document` leaves the element out where there are none.
  if (written === undefined)
    return Object.keys(document).every((key) => key === 'Version' || key === 'Id') ? [] : undefined
  // A data protection policy has statements too, of another grammar.
  const grants = membersOf(written).filter((one) => !isObject(one) || !('DataIdentifier' in one))
  const statements = grants.map((one) => statementOf(one, quote))
  return statements.every((statement) => statement !== undefined) ? statements : undefined
}
