import { roleSet } from '../ranks.ts'
import type { Name, PolicyReader } from '../statement.ts'

// https://docs.oracle.com/en-us/iaas/Content/Identity/Concepts/policysyntax.htm

const STATEMENT = /^(allow|deny|admit|endorse) (.+?) to (\{[^}]*\}|\S+) (?:(\S+) )?in (.+?)(?: where (.+))?$/i
const VERBS = ['inspect', 'read', 'use', 'manage']
const LONGEST = 2000

/** One statement of an `oci_identity_policy`. */
export const readOciStatement: PolicyReader = (text, quote) => {
  const sentence = text.trim().replace(/\s+/g, ' ')
  if (/^define /i.test(sentence)) return []
  const [, effect, subject, verb, kind = 'all-resources', place, where] =
    (sentence.length <= LONGEST && STATEMENT.exec(sentence)) || []
  if (!effect || !subject || !verb || !place) return undefined
  const nameOf = (written: string, key = written): Name => ({ key: key.toLowerCase(), parts: [quote(written)] })
  const [, sort = '', listed = subject] = /^(\S+ )(.+)$/.exec(subject) ?? []
  const principals = listed.split(/ ?, ?/).map((one) => nameOf(sort + one, /^any-user$/i.test(one) ? '*' : undefined))
  const key = `${kind.replace(/^all-resources$/i, '*')} in ${place.replace(/^tenancy$/i, '*')}`
  const permissions = verb.split(/[{}, ]+/).filter(Boolean)
  return [
    {
      effect: /deny/i.test(effect) ? 'deny' : 'allow',
      principals: { names: principals },
      actions: roleSet(
        permissions.map((one) => nameOf(one)),
        { levels: VERBS },
      ),
      resources: { names: [nameOf(`${kind} in ${place}`, key)] },
      conditions: where ? [{ key: '', quote: quote('where'), test: 'equals', values: [where], identifies: true }] : [],
      gives: 'roles',
      path: quote('').path,
    },
  ]
}
