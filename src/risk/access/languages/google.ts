import { childOf, isObject, membersOf, parseJsonDocument } from '../../../values/json.ts'
import { principalSet, roleSet } from '../ranks.ts'
import { type Name, type PolicyReader, type Statement, UNSTATED } from '../statement.ts'

const EVERYONE = ['allUsers', 'allAuthenticatedUsers']

/** The `policy_data` of a `google_*_iam_policy`. */
export const readGooglePolicy: PolicyReader = (text, quote) => {
  const document = parseJsonDocument(text)
  const bindings = membersOf(childOf(document, 'bindings'))
  if (!isObject(document) || !bindings.every(isObject)) return undefined
  const nameOf = (written: unknown): Name => ({ key: String(written).toLowerCase(), parts: [quote(String(written))] })
  return bindings.map(({ role, members, condition }): Statement => {
    const values = membersOf(childOf(condition, 'expression')).map(String)
    return {
      effect: 'allow',
      principals: principalSet(membersOf(members).map(nameOf), { everyone: EVERYONE }),
      actions: roleSet([nameOf(role)], { highest: ['roles/owner'] }),
      resources: UNSTATED,
      conditions:
        values.length > 0 ? [{ key: '', quote: quote('expression'), test: 'equals', values, identifies: false }] : [],
      gives: 'roles',
      path: quote('').path,
    }
  })
}
