import { childOf, isObject, type Json, type JsonObject, parseJsonDocument } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import { assignmentsIn } from './assignments.ts'
import { textOf, walk } from './leaves.ts'
import { couldBeSecret, HINT, isSecretName, isSecretPath } from './names.ts'

const NAME_KEYS = ['name', 'key', 'Name', 'Key', 'ParameterKey', 'variable', 'header_name']
const VALUE_KEYS = ['value', 'Value', 'ParameterValue', 'header_value']

const PAIR =
  /\b(?:name|key)\\?"?[ \t]{0,8}[:=][ \t]{0,8}\\?["']?([\w./-]{1,80})\\?["']?,?\s{1,80}\\?"?value\\?"?[ \t]{0,8}[:=][ \t]{0,8}["']?([^\n"']{1,4096})/gi
const SECRET_KIND = /^[ \t]{0,80}"?kind"?: {0,8}["']?Secret["']?[ \t\r]{0,8}$/m
const SECRET_DATA = /^([ \t]{0,80})"?(?:data|stringData)"?:(.*(?:\r?\n\1[ \t].*){0,1000})/gm

/** The keys of an object whose values are secret for what stands beside them: a name, or `kind: Secret`. */
export function keysMadeSecret(object: JsonObject): string[] {
  if (childOf(object, 'kind') === 'Secret') return ['data', 'stringData']
  const isNamed = NAME_KEYS.some((key) => isSecretName(textOf(childOf(object, key)) ?? ''))
  return isNamed ? VALUE_KEYS.filter((key) => couldBeSecret(textOf(childOf(object, key)) ?? '')) : []
}

export function isValueKey(step: Path[number] | undefined): boolean {
  return typeof step === 'string' && VALUE_KEYS.includes(step)
}

/** The values in a script or a document that their names give away as secrets. */
export function namedSecretsInText(text: string): string[] {
  if (!HINT.test(text) || !/[:=<]|--/.test(text)) return []
  const document = parseJsonDocument(text)
  if (document !== undefined) return namedSecretsIn(document)
  const pairs = Array.from(text.matchAll(PAIR), ([, name = '', value = '']) => ({ name, value: value.trim() }))
  const named = [...assignmentsIn(text), ...pairs].filter(
    ({ name, value }) => isSecretName(name) && couldBeSecret(value),
  )
  const blocks = SECRET_KIND.test(text) ? Array.from(text.matchAll(SECRET_DATA), (match) => match[2] ?? '') : []
  return [...named, ...blocks.flatMap(assignmentsIn)].map(({ value }) => value)
}

/** The same in a value, and in the documents that it holds. `path` leads to the value. */
export function namedSecretsIn(value: Json | undefined, path: Path = []): string[] {
  const found: string[] = []
  const takeAll = (leaf: Json): void => {
    const text = textOf(leaf)
    if (text) found.push(text)
  }
  const visit = (inner: Json, innerPath: Path): void => {
    if (isObject(inner)) for (const key of keysMadeSecret(inner)) walk(childOf(inner, key), takeAll)
    const text = textOf(inner)
    if (text === undefined) return
    if (isSecretPath(innerPath) && couldBeSecret(text)) found.push(text)
    else for (const secret of namedSecretsInText(text)) found.push(secret)
  }
  walk(value, visit, path)
  return found
}
