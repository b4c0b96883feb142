import { check } from './harness.ts'

const rule = (path, capabilities, more = '') =>
  `path "${path}" {\n  capabilities = ${JSON.stringify(capabilities)}\n${more}\n}\n`

check('vault-policy', {
  same: [
    [rule('kv/*', ['read', 'list']), rule('kv/*', ['list', 'read'], '# note')],
    [rule('a', ['read']) + rule('b', ['deny']), rule('b', ['deny']) + rule('a', ['read'])],
    [rule('kv/*', ['read']), '{"path": {"kv/*": {"capabilities": ["read"]}}}'],
  ],
  different: [
    [rule('kv/*', ['read']), rule('kv/*', ['read', 'sudo'])],
    [rule('kv/*', ['read']), rule('kv/+', ['read'])],
    [rule('a', ['read']) + rule('b', ['deny']), rule('a', ['deny']) + rule('b', ['read'])],
    [rule('a', ['create']), rule('a', ['create'], 'denied_parameters = { "*" = [] }')],
  ],
  unread: [rule('a', ['read']) + rule('a', ['deny']), 'key "a" { policy = "read" }', 'path "a" { capabilities = [1] }'],
})
