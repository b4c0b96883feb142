import { digest } from '../expression/plain-functions.ts'
import type { Instance } from '../scope/instances.ts'
import { asText, scalarIn } from '../value/convert.ts'
import { scalar } from '../value/value.ts'
import type { Answer } from './question.ts'

function describeFile(text: string, attribute: string): string | undefined {
  if (attribute === 'content') return text.normalize()
  if (attribute === 'content_base64') return Buffer.from(text).toString('base64')
  const [, base64, algorithm] =
    /^content_(base64)?(md5|sha1|sha256|sha512)$/.exec(attribute === 'id' ? 'content_sha1' : attribute) ?? []
  return algorithm && digest(algorithm, base64 ? 'base64' : 'hex', text)
}

/** The file's text in the source, unless applying could write it first: a provisioner runs on a create or a destroy. */
export const localFile: Answer = ({ argument, waitsFor, readFile }, attribute) => {
  const name = argument('filename')
  const isHarmless = ({ type, actions }: Instance): boolean =>
    actions.join() === 'update' && !/^(?:local|shell|archive)_/.test(type)
  const isLeftAlone = waitsFor().length > 0 && waitsFor().every(isHarmless)
  const text = isLeftAlone ? readFile(asText(scalarIn(name)) ?? '') : undefined
  const value = text === undefined ? undefined : describeFile(text, attribute)
  return value === undefined ? undefined : scalar(value, name.provenance)
}
