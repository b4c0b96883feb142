import { dnsName, dnsRecord } from './dns.ts'
import type { Equivalence } from './equivalence.ts'
import { gcpPolicy } from './gcp-policy.ts'
import { hcl } from './hcl.ts'
import { azureId, azureLocation, guid, mac, selfLink } from './identifier.ts'
import type { EquivalenceId } from './ids.ts'
import { hostRoute, ip, network } from './ip.ts'
import { json } from './json.ts'
import { pem, sshKey } from './keys.ts'
import { boolean, fileMode, number, quantity, stringified, version } from './number.ts'
import { policy } from './policy.ts'
import { postgresType } from './postgres-type.ts'
import { commaSet, letterCase, trim } from './text.ts'
import { duration, durationOrSeconds, instant, isoDuration } from './time.ts'
import { portRange, protocol } from './transport.ts'
import { url } from './url.ts'
import { vaultPolicy } from './vault-policy.ts'
import { xml } from './xml.ts'
import { helmValues, yaml } from './yaml.ts'

export const equivalences: Record<EquivalenceId, Equivalence> = {
  'azure-id': azureId,
  'azure-location': azureLocation,
  boolean,
  case: letterCase,
  'comma-set': commaSet,
  'dns-name': dnsName,
  'dns-record': dnsRecord,
  duration,
  'duration-or-seconds': durationOrSeconds,
  'file-mode': fileMode,
  'gcp-policy': gcpPolicy,
  guid,
  hcl,
  'helm-values': helmValues,
  'host-route': hostRoute,
  instant,
  ip,
  'iso-duration': isoDuration,
  json,
  mac,
  network,
  number,
  pem,
  policy,
  'port-range': portRange,
  'postgres-type': postgresType,
  protocol,
  quantity,
  'self-link': selfLink,
  'ssh-key': sshKey,
  stringified,
  trim,
  url,
  'vault-policy': vaultPolicy,
  version,
  xml,
  yaml,
}
