import { check } from './harness.ts'

const READ = { Effect: 'Allow', Action: 's3:GetObject', Resource: 'arn:aws:s3:::files/*' }
const policy = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement })
const read = (more) => policy({ ...READ, ...more })
const when = (operator, key, value) => read({ Condition: { [operator]: { [key]: value } } })
const account = (AWS, more) => read({ Principal: { AWS }, ...more })
const IN_CHINA = { Resource: 'arn:aws-cn:s3:::files' }

check('policy', {
  same: [
    [read(), read({ Action: ['s3:GetObject'], Sid: '', Condition: {} })],
    [read(), JSON.stringify({ Statement: READ, Version: '2012-10-17' }, null, 2)],
    [read({ Action: ['s3:Get*', 's3:List*'] }), read({ Action: ['S3:list*', 's3:Get*', 's3:get*'] })],
    [policy(READ, { ...READ, Effect: 'Deny' }), policy({ ...READ, Effect: 'Deny' }, READ, READ)],
    [account('111122223333'), account(['arn:aws:iam::111122223333:root'])],
    [account('111122223333', IN_CHINA), account('arn:aws-cn:iam::111122223333:root', IN_CHINA)],
    [read({ Principal: '*' }), account('*')],
    [when('Bool', 'aws:SecureTransport', false), when('Bool', 'AWS:securetransport', ['false'])],
    [when('IpAddress', 'aws:SourceIp', '10.0.0.1'), when('IpAddress', 'aws:SourceIp', '10.0.0.1/32')],
    [JSON.stringify({ Statement: [READ] }), JSON.stringify({ Version: '2008-10-17', Statement: [READ] })],
    [read({ Action: 's3:GetObject' }), read({ Action: 'S3:getobject' })],
  ],
  different: [
    [read(), read({ Action: ['s3:GetObject', 's3:PutObject'] })],
    [read(), read({ Action: undefined, NotAction: 's3:GetObject' })],
    [read(), read({ Resource: undefined, NotResource: READ.Resource })],
    [read(), read({ Effect: 'Deny' })],
    [read(), read({ Resource: 'arn:aws:s3:::Files/*' })],
    [read(), JSON.stringify({ Statement: [READ] })],
    [read({ Principal: '*', Effect: 'Deny' }), account('*', { Effect: 'Deny' })],
    [read({ NotPrincipal: '*' }), read({ NotPrincipal: { AWS: '*' } })],
    [account('111122223333'), account('arn:aws:iam::111122223333:role/root')],
    [account('arn:aws:iam::111122223333:role/A'), account('arn:aws:iam::111122223333:role/a')],
    [account('111122223333'), read({ Principal: { Federated: '111122223333' } })],
    [read(), when('Bool', 'aws:SecureTransport', true)],
    [read(), when('StringEquals', 'aws:username', [])],
    [when('StringEquals', 'aws:username', 'Ann'), when('StringEquals', 'aws:username', 'ann')],
    [when('StringEquals', 'aws:username', 'a*'), when('StringLike', 'aws:username', 'a*')],
    [when('StringEquals', 's3:prefix', '10.0.0.1'), when('StringEquals', 's3:prefix', '10.0.0.1/32')],
    [when('StringEquals', 'aws:RequestTag/Team', 'a'), when('StringEquals', 'aws:RequestTag/team', 'a')],
    [
      policy({ ...READ, Resource: 'a' }, { ...READ, Action: 's3:PutObject', Resource: 'b' }),
      policy({ ...READ, Resource: 'b' }, { ...READ, Action: 's3:PutObject', Resource: 'a' }),
    ],
    [
      read({ Principal: { Federated: '111122223333' } }),
      read({ Principal: { Federated: 'arn:aws:iam::111122223333:root' } }),
    ],
    [account('0111122223333'), account('arn:aws:iam::0111122223333:root')],
    [read({ Sid: 'A' }), read({ Sid: 'B' })],
    [JSON.stringify({ Id: 'A', Statement: READ }), JSON.stringify({ Id: 'B', Statement: READ })],
    ...['MyIpAddress', 'IpAddressLike'].map((operator) => [
      when(operator, 'a:b', '10.0.0.1'),
      when(operator, 'a:b', '10.0.0.1/32'),
    ]),
    [when('StringEquals', 'id.example/Team:Sub', 'a'), when('StringEquals', 'id.example/team:sub', 'a')],
    [when('Bool', '__proto__', true), when('Bool', '__proto__', false)],
  ],
  unread: [
    '{}',
    '{"rules": []}',
    read({ Effect: 'allow' }),
    read({ Priority: 1 }),
    read({ Action: [1] }),
    read({ Condition: { Bool: { 'aws:A': true, 'aws:a': false } } }),
    when('StringEquals', 'aws:username', { a: 1 }),
  ],
})
