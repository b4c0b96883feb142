import { check } from './harness.ts'

check('case', {
  same: [
    ['Standard_LRS', 'standard_lrs'],
    ['É-Abc', 'É-abc'],
  ],
  different: [
    ['a', 'a '],
    ['\u212a', 'k'],
    ['É', 'é'],
    ['É-A', 'É-B'],
  ],
  unread: [true, 1],
})

check('trim', {
  same: [[' a b\n', 'a b']],
  different: [
    ['a  b', 'a b'],
    ['a', 'A'],
  ],
  unread: [1],
})

check('comma-set', {
  same: [
    ['a,b', 'b, a'],
    ['a,a,b', 'a,b'],
  ],
  different: [
    ['a,b', 'a,b,c'],
    ['a,b', 'a b'],
    ['a,b', 'A,b'],
  ],
  unread: ['"a,b","c,d"', 'tier in (a,b),zone in (c,d)', 'a\\,b,c'],
})
