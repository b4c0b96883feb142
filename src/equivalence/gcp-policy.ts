import { type Json, type JsonObject, stableText, withoutEmpty } from '../values/json.ts'
import { fromDocument } from './document.ts'
import { type Equivalence, listOf, objectOf, sortedSet, stringsOf } from './equivalence.ts'
import { readJson } from './json.ts'

/** One binding for each role and condition. A binding without members grants nothing. */
function readBindings(bindings: Json[]): Json[] {
  const merged = new Map<string, { grant: JsonObject; members: string[] }>()
  for (const binding of bindings) {
    const { role = null, condition, members } = objectOf(binding, ['role', 'condition', 'members'])
    const grant: JsonObject = condition ? { role, condition: withoutEmpty(objectOf(condition)) } : { role }
    const identity = stableText(grant)
    const known = merged.get(identity) ?? { grant, members: [] }
    for (const member of stringsOf(members)) known.members.push(member)
    if (known.members.length > 0) merged.set(identity, known)
  }
  const distinct = sortedSet([...merged], ([identity]) => identity)
  return distinct.map(([, { grant, members }]) => ({ ...grant, members: sortedSet(members) }))
}

function readLogConfig(written: Json): Json {
  const config = objectOf(written)
  return withoutEmpty({ ...config, exemptedMembers: sortedSet(stringsOf(config.exemptedMembers)) })
}

function readAuditConfig(written: Json): Json {
  const config = objectOf(written)
  return { ...config, auditLogConfigs: sortedSet(listOf(config.auditLogConfigs).map(readLogConfig), stableText) }
}

export const gcpPolicy: Equivalence = {
  id: 'gcp-policy',
  means: 'policies that grant the same',
  source: 'https://github.com/googleapis/googleapis/blob/master/google/iam/v1/policy.proto',
  canonical: fromDocument((text) => {
    const { bindings, auditConfigs, ...rest } = objectOf(readJson(text), [
      'bindings',
      'auditConfigs',
      'version',
      'etag',
    ])
    return {
      ...rest,
      bindings: readBindings(listOf(bindings)),
      auditConfigs: sortedSet(listOf(auditConfigs).map(readAuditConfig), stableText),
    }
  }),
}
