import { check } from './harness.ts'

const policy = (...bindings) => JSON.stringify({ bindings })
const viewers = (...members) => ({ role: 'roles/viewer', members })
const audit = (...auditLogConfigs) => JSON.stringify({ auditConfigs: [{ service: 'allServices', auditLogConfigs }] })
const condition = { title: 'until', expression: 'request.time < timestamp("2030-01-01T00:00:00Z")' }

check('gcp-policy', {
  same: [
    [policy(viewers('user:a', 'user:b')), policy(viewers('user:b'), viewers('user:a', 'user:b'))],
    [policy(viewers()), '{}'],
    [
      policy({ ...viewers('user:a'), condition }),
      policy({ ...viewers('user:a'), condition: { ...condition, description: '' } }),
    ],
    [
      audit({ logType: 'DATA_READ' }, { logType: 'ADMIN_READ' }),
      audit({ logType: 'ADMIN_READ', exemptedMembers: [] }, { logType: 'DATA_READ' }),
    ],
  ],
  different: [
    [policy(viewers('user:a')), policy(viewers('user:a', 'allUsers'))],
    [policy(viewers('user:a')), policy(viewers('group:a'))],
    [policy(viewers('user:a')), policy({ role: 'roles/owner', members: ['user:a'] })],
    [
      policy({ ...viewers('user:a'), condition }, viewers('user:b')),
      policy({ ...viewers('user:b'), condition }, viewers('user:a')),
    ],
    [audit({ logType: 'DATA_READ' }), audit({ logType: 'DATA_READ', exemptedMembers: ['user:a'] })],
    [policy({ ...viewers('user:a'), condition }), policy({ role: 'roles/owner', members: ['user:a'], condition })],
    [
      policy({ ...viewers('user:a'), condition }),
      policy({ ...viewers('user:a'), condition: { ...condition, expression: 'true' } }),
    ],
    [policy({ role: 'roles/owner', members: ['user:a'] }, viewers('user:b')), policy(viewers('user:b'))],
  ],
  unread: ['[]', '{"rules": []}', policy({ ...viewers('user:a'), except: ['user:b'] })],
})
