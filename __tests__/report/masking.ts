import { attribute, build, plan, resource, result } from './builders.ts'

export const MASK = '(sensitive value)'
export const base64 = (text) => Buffer.from(text).toString('base64')
export const marking = (value, name = 'content') =>
  resource({ after: { [name]: value }, after_sensitive: { [name]: true } })
export const knowing = (value, name) => ({ plan: plan({ changes: [marking(value, name)] }) })

/** How a new value is reported. */
export function shown(value, { path = ['input'], ...input } = {}) {
  return build({ results: [result({ attributes: [attribute(path, undefined, value)] })], ...input }).findings[0]
    .attributes[0].after
}
