import { describe, expect, test } from 'vitest'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { renderText } from '../../src/render/text.ts'
import { DEFAULT_FAIL_ON, decide, parseFailOn } from '../../src/report/decide.ts'
import { summarise } from '../../src/report/summary.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const policy = (...statements) =>
  JSON.stringify({ Statement: statements.map((one) => ({ Effect: 'Allow', Resource: '*', ...one })) })
const rolePolicy = (...Action) => ({ role: 'deploy', policy: policy({ Action }) })

const plain = changeOf('aws_instance.a', { instance_type: 't3.micro' }, { instance_type: 't3.large' })
const wider = changeOf('aws_iam_role_policy.b', rolePolicy('s3:Get*'), rolePolicy('s3:Get*', 'iam:*'))
const weaker = changeOf('aws_lb.c', { enable_deletion_protection: true }, { enable_deletion_protection: false })
const settings = (value) => Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`a${at}`, value]))
const opened = changeOf(
  'aws_db_instance.z',
  { ...settings(1), publicly_accessible: false },
  { ...settings(2), publicly_accessible: true },
)

const run = (changes, { failOn = DEFAULT_FAIL_ON, ...options } = {}) => decide([reportOn(changes, options)], { failOn })
const messages = (finding) => finding.risks?.map(({ message }) => message)
const headline = (report) => renderMarkdown(report).split('\n')[0]

describe('the comment', () => {
  test('leads with the risks, after what is destroyed', () => {
    const report = run([plain, wider, weaker, opened, changeOf('aws_eip.gone', { id: 'e' }, null)])
    expect(headline(report)).toBe(
      '## ⚠️ Plan Triage: 1 resource would be destroyed, 1 resource opens to everyone, 1 resource widens access, 1 resource weakens a safeguard',
    )
    const order = ['aws_eip.gone', opened.address, wider.address, weaker.address, plain.address]
    expect(report.plans[0].findings.map(({ address }) => address)).toEqual(order)
    for (const text of [renderMarkdown(report), renderText(report)]) {
      expect(order.toSorted((left, right) => text.indexOf(left) - text.indexOf(right))).toEqual(order)
      expect(text).toContain('may now do')
    }
    expect(summarise(report).risks).toEqual({ 'public-access': 1, 'wider-access': 1, 'weaker-safeguard': 1 })
  })

  test('shows the risky attribute first', () => {
    expect(renderMarkdown(run([opened]))).toContain(
      '```diff\n- publicly_accessible = false\n+ publicly_accessible = true',
    )
  })

  test('does not fold it, however long it is', () => {
    const actions = Array.from({ length: 80 }, (_, at) => `s3:Action${at}`)
    const text = renderMarkdown(run([changeOf(wider.address, null, rolePolicy(...actions))]))
    expect(text.split('<details>')[0]).toContain('s3:Action79')
  })

  test('keeps the message when it is shortened', () => {
    const others = Array.from({ length: 300 }, (_, at) =>
      changeOf(`aws_instance.i${at}`, { ami: 'a' }, { ami: `b${at}` }),
    )
    expect(renderMarkdown(run([...others, wider]), { maxBytes: 1200 })).toContain('`deploy` may now do `iam:*`')
  })
})

describe('the gate', () => {
  test.each([
    [DEFAULT_FAIL_ON.join(), []],
    ['public-access', ['1 resource opens to everyone.']],
    ['wider-access', ['1 resource opens to everyone.', '1 resource widens access.']],
    ['weaker-safeguard', ['1 resource weakens a safeguard.']],
  ])('%s fails for %j', (failOn, reasons) => {
    expect(run([wider, weaker, opened], { failOn: parseFailOn(failOn) }).reasons).toEqual(reasons)
  })

  test.each([
    ['pass', { risks: ['wider-access'] }],
    ['pass', { risks: ['wider-access'], paths: ['policy'] }],
    ['fail', { risks: ['wider-access'], paths: ['name'] }],
    ['fail', { risks: ['public-access'] }],
    ['fail', { risks: ['wider-access'], address: 'aws_iam_role' }],
    ['fail', { risks: ['wider-access'], hasExpired: true, until: '2020-01-01' }],
    ['fail', {}],
  ])('gives %s with the accept entry %j', (conclusion, entry) => {
    const config = { accept: [{ address: '*', reason: 'Agreed.', ...entry }] }
    const report = run([wider], { failOn: ['wider-access'], config })
    expect(report.conclusion).toBe(conclusion)
    expect(headline(report).includes('widens access')).toBe(conclusion === 'fail')
    expect(renderMarkdown(report).split('<details>')[0]).toContain('may now do')
  })

  test('an accepted risk does not accept its change', () => {
    const config = { accept: [{ address: '*', reason: 'Agreed.', risks: ['wider-access'] }] }
    expect(run([wider], { failOn: ['real'], config }).conclusion).toBe('fail')
  })
})

describe('what is judged', () => {
  test('drift, but not the plan that puts it back', () => {
    const [wanted, live] = [rolePolicy('s3:Get*'), rolePolicy('iam:*')]
    const drift = [changeOf(wider.address, wanted, live)]
    const source = 'resource "aws_iam_role_policy" "b" {\n  lifecycle {\n    ignore_changes = [policy]\n  }\n}'
    expect(reportOn([unchanged(wider.address, live)], { drift, source }).on(wider.address)).toMatchObject({
      verdict: 'ignored-drift',
      risks: [{ code: 'wider-access', path: 'policy' }],
    })
    const narrowing = changeOf(wider.address, rolePolicy('*'), wanted)
    expect(reportOn([narrowing]).on(wider.address).risks).toBeUndefined()
  })

  test('neither a rename nor a forget', () => {
    const values = { ...rolePolicy('iam:*'), name: 'admin' }
    const forget = changeOf('aws_iam_policy.f', { policy: policy({ Effect: 'Deny', Action: '*' }) }, null, {
      actions: ['forget'],
    })
    const { findings } = reportOn([
      changeOf('aws_iam_role_policy.old', values, null),
      changeOf('aws_iam_role_policy.new', null, values),
      forget,
    ])
    expect(findings.map(({ verdict, risks }) => [verdict, risks])).toEqual([
      ['spurious-replacement', undefined],
      ['spurious-replacement', undefined],
      ['real', undefined],
    ])
  })
})

describe('a policy that is known only after apply', () => {
  const queue = changeOf('aws_sqs_queue.jobs', null, { name: 'jobs' }, { after_unknown: { arn: true } })
  const judge = (expression, before = rolePolicy('sqs:SendMessage'), variables = {}) =>
    reportOn([queue, changeOf(wider.address, before, { role: 'deploy' }, { after_unknown: { policy: true } })], {
      variables,
      source: `variable "v" {\n default = ""\n}\nresource "aws_sqs_queue" "jobs" {\n name = "jobs"\n}\nresource "aws_iam_role_policy" "b" {\n role = "deploy"\n policy = ${expression}\n}`,
    }).on(wider.address)
  const encoded = (action, resource = 'aws_sqs_queue.jobs.arn') =>
    `jsonencode({ Statement = [{ Effect = "Allow", Action = "${action}", Resource = ${resource} }] })`

  test.each([
    encoded('sqs:*'),
    `<<EOT\n{"Statement": [{"Effect": "Allow", "Action": "sqs:*", "Resource": "\${aws_sqs_queue.jobs.arn}"}]}\nEOT`,
  ])('is read from %s', (expression) => {
    expect(messages(judge(expression))).toEqual(['`deploy` may now do `sqs:*` on `aws_sqs_queue.jobs.arn`.'])
  })

  test('is no risk where the old policy covers whatever it turns out to be', () => {
    expect(messages(judge(encoded('sqs:SendMessage')))).toBeUndefined()
  })

  test('may be wider where nothing of it is known', () => {
    expect(messages(judge('trimspace(aws_sqs_queue.jobs.arn)'))).toEqual([
      'Access may be wider: the policy is known only after apply.',
    ])
  })

  test('does not show what a variable supplies', () => {
    const finding = judge(encoded('sqs:*', '[var.v, aws_sqs_queue.jobs.arn]'), undefined, {
      v: { value: 'tenant-zq81xk' },
    })
    expect(messages(finding)).toEqual([
      '`deploy` may now do `sqs:*` on `(value not shown)` and `aws_sqs_queue.jobs.arn`.',
    ])
  })
})

describe('a message is masked', () => {
  const secret = changeOf(wider.address, rolePolicy('s3:Get*'), rolePolicy('canary:Zq81xk'))

  test.each([
    ['a sensitive policy', { ...secret, change: { ...secret.change, after_sensitive: { policy: true } } }, {}],
    ['values: hide', secret, { values: 'hide' }],
    ['a mask', secret, { mask: [/canary/] }],
  ])('for %s', (_, change, config) => {
    const finding = reportOn([change], { config }).on(wider.address)
    expect(finding.risks).toMatchObject([{ code: 'wider-access' }])
    expect(JSON.stringify(finding)).not.toContain('Zq81xk')
  })

  test('for a sensitive member of a list', () => {
    const binding = (...members) => ({ project: 'shop', role: 'roles/viewer', members })
    const change = changeOf('google_project_iam_binding.a', binding(), binding('user:zq81xk'), {
      after_sensitive: { members: [true] },
    })
    expect(messages(reportOn([change]).on(change.address)).join()).not.toContain('zq81xk')
  })
})
