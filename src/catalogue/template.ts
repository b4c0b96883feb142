import { childOf, isScalar, type Json, own } from '../values/json.ts'

const PLACEHOLDER = /\{([\w.]+)\}/g

/** The placeholders that may be taken from a resource's own ARN, and the field of it that holds each. */
export const ARN_PARTS = { partition: 1, region: 3, account: 4 }

export function attributeOrArnPart(values: Json | undefined, name: string): Json | undefined {
  const part = own<number>(ARN_PARTS, name)
  const fromArn = part === undefined ? undefined : String(childOf(values, 'arn') ?? '').split(':')[part]
  return childOf(values, name) || fromArn
}

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name)
}

/** An entry's template with each `{name}` filled in; undefined if one has no plain value. */
export function filled(template: string, valueOfName: (name: string) => Json | undefined): string | undefined {
  let isWhole = true
  const text = template.replace(PLACEHOLDER, (_, name: string) => {
    const value = valueOfName(name)
    isWhole &&= isScalar(value) && value !== ''
    return isWhole ? String(value) : ''
  })
  return isWhole ? text : undefined
}
