import { check } from './harness.ts'

const GUID = '0b1f6471-1bf0-4dda-aec3-111122223333'

check('mac', {
  same: [
    ['00:1A:2B:3C:4D:5E', '00-1a-2b-3c-4d-5e'],
    ['001a.2b3c.4d5e', '001A2B3C4D5E'],
  ],
  different: [['00:1a:2b:3c:4d:5e', '00:1a:2b:3c:4d:5f']],
  unread: ['00:1a:2b:3c:4d', '00:1a-2b:3c:4d:5e', 111122223333, 'key 00:1a:2b:3c:4d:5e', '00:1a:2b:3c:4d:5e:6f'],
})

check('guid', {
  same: [
    [GUID, GUID.toUpperCase()],
    [GUID, `{${GUID}}`],
  ],
  different: [[GUID, GUID.replace('0b', '0c')]],
  unread: [`${GUID}/Key`, `{${GUID}`, `${GUID}\n`, `{${GUID}0`, `0${GUID}}`],
})
