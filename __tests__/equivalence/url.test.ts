import { check } from './harness.ts'

check('url', {
  same: [
    ['HTTPS://Example.com:443/a', 'https://example.com/a'],
    ['https://example.com', 'https://example.com/'],
    ['http://[2001:DB8::1]:80', 'http://[2001:db8::1]'],
  ],
  different: [
    ['http://example.com', 'https://example.com'],
    ['https://example.com:80', 'https://example.com'],
    ['https://example.com/A', 'https://example.com/a'],
    ['https://example.com/a/', 'https://example.com/a'],
    ['https://example.com//a', 'https://example.com/a'],
    ['https://example.com/a/../b', 'https://example.com/b'],
    ['https://example.com?a=1&b=2', 'https://example.com?b=2&a=1'],
    ['https://ann:Word@example.com', 'https://ann:word@example.com'],
    ['https://example.com?a=/b', 'https://example.com?a=b'],
  ],
  unread: [
    'example.com',
    's3://Bucket/key',
    'https://{Host}/a',
    'https://example.com/a b',
    'git+https://example.com/a',
  ],
})
