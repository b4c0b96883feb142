import { check } from './harness.ts'

const block = (body, label = 'CERTIFICATE') => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`

check('pem', {
  same: [
    [block('QUJD\nREVG'), block('QUJDREVG').trim()],
    [block('QUJD'), block('QUJD').replaceAll('\n', '\r\n')],
  ],
  different: [
    [block('QUJD'), block('qUJD')],
    [block('QUJD'), block('QUJD', 'PUBLIC KEY')],
    [block('QUJD') + block('REVG'), block('REVG') + block('QUJD')],
    [block('QUJD') + block('REVG'), block('QUJDREVG')],
  ],
  unread: [
    '',
    `${block('QUJD')}more`,
    `more\n${block('QUJD')}`,
    block('Proc-Type: 4,ENCRYPTED\nQUJD'),
    block('Comment: a'),
  ],
})

check('ssh-key', {
  same: [['ssh-ed25519 AAAAC3Nz ann@laptop', 'ssh-ed25519 AAAAC3Nz\n']],
  different: [
    ['ssh-ed25519 AAAAC3Nz', 'ssh-ed25519 AAAAC3NZ'],
    ['ssh-ed25519 AAAAC3Nz', 'ssh-rsa AAAAC3Nz'],
  ],
  unread: [
    'ssh-rsa AAAA one\nssh-rsa BBBB two',
    'ssh-rsa AAAA one\rssh-rsa BBBB',
    'from="10.0.0.1" ssh-rsa AAAA',
    'ann:ssh-rsa AAAA',
  ],
})
