import { check } from './harness.ts'

check('duration', {
  same: [
    ['1h', '60m'],
    ['1h30m', '1.5h'],
    ['1h0m0s', '3600s'],
    ['0', '0s'],
    ['1.5s', '1500ms'],
    ['1w', '7d'],
    ['1us', '1µs'],
    ['1.5s1s', '2.5s'],
    ['1m1.5s', '61.5s'],
  ],
  different: [
    ['1m', '1ms'],
    ['1h', '-1h'],
    ['1h', '3601s'],
    ['9007199254740993ns', '9007199254740992ns'],
    ['1h', '1h30m'],
    ['1s', '1.5s1s'],
  ],
  unread: ['', '60', 60, '1M', '1y', 'h', '1h-30m', '1.2.3s', '1 h', '1h30', 'in1h'],
})

check('duration-or-seconds', {
  same: [
    [3600, '1h'],
    ['60', '1m'],
  ],
  different: [
    [60, '1h'],
    [-1, '1s'],
  ],
  unread: ['', 'system', true, '1m30'],
})

check('iso-duration', {
  same: [
    ['PT1H', 'PT60M'],
    ['P1D', 'PT24H'],
    ['P1Y', 'P12M'],
    ['P1W', 'P7D'],
    ['PT1.50S', 'PT1.5S'],
    ['P10Y', 'P120M'],
    ['P10W', 'P70D'],
    ['PT60S', 'PT1M'],
  ],
  different: [
    ['P1M', 'PT1M'],
    ['P1M', 'P30D'],
    ['P1Y', 'P365D'],
    ['PT1H', '-PT1H'],
  ],
  unread: ['P', 'PT', 'P1DT', '1h', 'P1H', 'R5/PT1H'],
})
