import { check } from './harness.ts'

check('quantity', {
  same: [
    ['1Gi', '1024Mi'],
    ['0.5', '500m'],
    [2, '2000m'],
    ['1k', '1e3'],
    ['1.5Gi', '1536Mi'],
    ['1E', '1e18'],
  ],
  different: [
    ['1G', '1Gi'],
    ['1m', '1M'],
    ['1000Mi', '1Gi'],
    ['1E', '1E0'],
    ['8Ei', '9223372036854775807'],
  ],
  unread: ['', 'Gi', '1GB', '1K', '1gi', '1 Gi', '50%', '1e3Ki'],
})
