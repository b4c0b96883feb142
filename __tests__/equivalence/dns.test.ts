import { check } from './harness.ts'

check('dns-name', {
  same: [
    ['Example.COM.', 'example.com'],
    ['*.example.com', '*.Example.com.'],
    ['_dmarc.example.com', '_DMARC.example.com.'],
    ['0/25.2.0.192.in-addr.arpa', '0/25.2.0.192.IN-ADDR.ARPA.'],
  ],
  different: [
    ['example.com', 'www.example.com'],
    ['*.example.com', 'example.com'],
    ['\u212a.example', 'k.example'],
    ['.', 'com.'],
  ],
  unread: [
    '',
    'a..b',
    'two words',
    'https://example.com',
    'example.com/Admin',
    'Ann@example.com',
    'token=AbC',
    '"Text"',
    'a/B.in-addr.arpa.example',
  ],
})

check('dns-record', {
  same: [
    ['10 Mail.example.com.', '10 mail.example.com'],
    ['0 5  443 sip.example.com.', '0 5 443 sip.example.com'],
    ['Target.example.com.', 'target.example.com'],
  ],
  different: [
    ['10 mail.example.com', '20 mail.example.com'],
    ['0 5 443 a.example', '5 0 443 a.example'],
    ['10 a.example', 'a.example'],
  ],
  unread: [
    'v=spf1 -all',
    'site-verification=AbC',
    '0 issue "ca.example"',
    '1 2 a.example',
    '1x a.example',
    '100000000000000001 a.example',
  ],
})
