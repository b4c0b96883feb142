import type { EquivalenceId } from '../../src/equivalence/ids.ts'
import { equivalences } from '../../src/equivalence/index.ts'
import { isEqual, type Scalar } from '../../src/values/json.ts'
import { code, table } from './markdown.ts'

/** A value, another way to write it, and a value that only looks like it. */
type Example = readonly [value: Scalar, same: Scalar, different: Scalar]

const statement = (action: string): string => `{"Statement":{"Effect":"Allow","Action":${action},"Resource":"*"}}`
const binding = (members: string): string => `{"bindings":[{"role":"roles/viewer","members":[${members}]}]}`
const certificate = (body: string): string => `-----BEGIN CERTIFICATE-----\n${body}\n-----END CERTIFICATE-----`
const capabilities = (list: string): string => `path "kv/*" { capabilities = [${list}] }`

const EXAMPLES: Record<EquivalenceId, Example> = {
  'azure-id': [
    '/subscriptions/0a/resourceGroups/Web',
    '/subscriptions/0a/resourcegroups/web',
    '/subscriptions/0b/resourceGroups/Web',
  ],
  'azure-location': ['West Europe', 'westeurope', 'northeurope'],
  boolean: ['True', true, 'false'],
  case: ['STANDARD', 'standard', 'standard '],
  'comma-set': ['a,b', 'b, a', 'a,b,c'],
  'dns-name': ['WWW.example.com.', 'www.example.com', 'www'],
  'dns-record': ['10 mail.example.com.', '10 MAIL.example.com', '20 mail.example.com.'],
  duration: ['1h', '60m', '60s'],
  'duration-or-seconds': ['1h', 3600, 60],
  'file-mode': ['0644', '644', '0640'],
  'gcp-policy': [binding('"user:a","user:b"'), binding('"user:b","user:a"'), binding('"user:a"')],
  guid: [
    'F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6',
    'f81d4fae-7dec-11d0-a765-00a0c91e6bf6',
    'f81d4fae-7dec-11d0-a765-00a0c91e6bf7',
  ],
  hcl: ['a=1', 'a = 1 # one', 'a = 2'],
  'helm-values': ['{a: 1, b: 2}', 'b: 2\na: 1', 'a: 1'],
  'host-route': ['192.0.2.7', '192.0.2.7/32', '192.0.2.7/24'],
  instant: ['2031-03-01T00:00:00Z', '2031-03-01T01:00:00+01:00', '2031-03-01T00:00:00+01:00'],
  ip: ['2001:DB8:0:0::1', '2001:db8::1', '2001:db8::1/128'],
  'iso-duration': ['PT1M', 'PT60S', 'P1M'],
  json: ['{"a":1,"b":[1,2]}', '{"b": [1, 2], "a": 1}', '{"a":1,"b":[2,1]}'],
  mac: ['00:00:5E:00:53:0A', '00-00-5e-00-53-0a', '00:00:5e:00:53:0b'],
  network: ['192.0.2.7/24', '192.0.2.0/24', '192.0.2.0/25'],
  number: ['1.50', 1.5, 15],
  pem: [certificate('QUJDREVG'), certificate('QUJD\nREVG'), certificate('QUJDREVH')],
  policy: [statement('"s3:GetObject"'), statement('["s3:getobject"]'), statement('"s3:Get*"')],
  'port-range': ['443', '443-443', '443-444'],
  'postgres-type': ['int4', 'integer', 'bigint'],
  protocol: ['TCP', 6, 'udp'],
  quantity: ['1Gi', '1024Mi', '1G'],
  'self-link': [
    'projects/a/global/networks/n',
    'https://www.googleapis.com/compute/v1/projects/a/global/networks/n',
    'projects/b/global/networks/n',
  ],
  'ssh-key': ['ssh-ed25519 AAAAC3Nz ci@build', 'ssh-ed25519 AAAAC3Nz', 'ssh-ed25519 AAAAC3Ny ci@build'],
  stringified: ['8080', 8080, '08080'],
  trim: ['a b\n', 'a b', 'a  b'],
  url: ['HTTPS://Example.com:443/a', 'https://example.com/a', 'https://example.com/A'],
  'vault-policy': [capabilities('"read", "list"'), capabilities('"list", "read"'), capabilities('"read"')],
  version: ['v1.10.0', '1.10.0', '1.1.0'],
  xml: ['<a x="1" y="2"/>', '<a y="2" x="1"></a>', '<a x="2" y="1"/>'],
  yaml: ['{a: 1, b: [x, z]}', 'b: [x, z]\na: 1', '{a: 1, b: [z, x]}'],
}

const shown = (value: Scalar): string =>
  code(typeof value === 'string' && /["]/.test(value) ? `'${value}'` : JSON.stringify(value))

/** Throws unless the equivalence does with the example what the table says. */
export function exampleRow(id: EquivalenceId, example: Example): string[] {
  const { canonical, means, source } = equivalences[id]
  const [form, same, different] = example.map((value) => canonical(value))
  if (form === undefined || !isEqual(form, same)) throw new Error(`${id} does not accept its example.`)
  if (isEqual(form, different)) throw new Error(`${id} does not refuse its near miss.`)
  return [code(id), `[${means}](${source})`, ...example.map(shown)]
}

export function renderEquivalences(): string {
  const rows = Object.entries(EXAMPLES).map(([id, example]) => exampleRow(id as EquivalenceId, example))
  return table(['`as`', 'the two values are', 'this value', 'is the same as', 'but not as'], rows)
}
