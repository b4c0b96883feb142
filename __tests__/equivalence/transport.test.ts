import { check } from './harness.ts'

check('protocol', {
  same: [
    ['tcp', 6],
    ['UDP', '17'],
    ['all', '-1'],
    ['icmpv6', '58'],
  ],
  different: [
    ['tcp', 'udp'],
    ['icmp', '-1'],
    ['icmp', 'icmpv6'],
    ['all', '0'],
  ],
  unread: ['', 'http', '06', 'constructor'],
})

check('port-range', {
  same: [
    ['80', '80-80'],
    [443, '443'],
  ],
  different: [
    ['80', '80-81'],
    ['0-65535', '1-65535'],
  ],
  unread: ['', '*', '81-80', '65536', '80,443', '080'],
})
