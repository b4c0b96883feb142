// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Terraform's templates.
import { describe, expect, test } from 'vitest'
import { readPlanLog } from '../../src/input/log/read-log.ts'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { renderText } from '../../src/render/text.ts'
import { decide } from '../../src/report/decide.ts'
import { changesOf } from '../../src/verify/changes.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

const run = (plan) => decide([plan], { failOn: [] })
const comment = (plan) => renderMarkdown(run(plan))
const unfolded = (plan) => comment(plan).replace(/<details>[\s\S]*<\/details>/, '')
const everything = (plan) => JSON.stringify(plan) + comment(plan) + renderText(run(plan))

const TOPIC = 'resource "aws_sns_topic" "t" {\n name = "t"\n}\n'
const created = changeOf('aws_sns_topic.t', null, { name: 't' }, { after_unknown: { arn: true } })
const replaced = changeOf(
  'aws_sns_topic.t',
  { name: 's', arn: 'arn:aws:sns:eu-west-1:111122223333:s' },
  { name: 't' },
  { after_unknown: { arn: true }, replace_paths: [['name']] },
)
const PUBLISH = '{ Effect = "Allow", Action = "sns:Publish", Resource = aws_sns_topic.t.arn }'
const OLD = JSON.stringify({
  Statement: [{ Effect: 'Allow', Action: 'sns:Publish', Resource: replaced.change.before.arn }],
})

function policy(statements, { topic = created, before = null, head = '', change, ...rest } = {}) {
  const source = `${head}\n${TOPIC}resource "aws_iam_policy" "p" {\n policy = jsonencode({ Statement = [${statements}] })\n}`
  const own = changeOf(
    'aws_iam_policy.p',
    before && { policy: before },
    {},
    { after_unknown: { policy: true, id: !before }, ...change },
  )
  return reportOn([topic, own], { source, ...rest })
}

describe('an unknown', () => {
  test('is shown on a create, with a reference for its unknown part', () => {
    const plan = policy(PUBLISH)
    expect(plan.on('aws_iam_policy.p').partlyKnown.map(({ path }) => path)).toEqual(['policy'])
    expect(unfolded(plan)).toMatch(
      /Action = "sns:Publish"[\s\S]*Resource = \(known after apply, from aws_sns_topic.t.arn\)/,
    )
  })

  test('never shows the old value of what is replaced', () => {
    const shown = JSON.stringify(policy(PUBLISH, { topic: replaced }).on('aws_iam_policy.p').partlyKnown)
    expect(shown).toContain('${aws_sns_topic.t.arn}')
    expect(shown).not.toContain('111122223333')
  })

  test('is compared with the old policy, and an edit in it is not folded under what it reads', () => {
    const plan = policy(`${PUBLISH}, { Effect = "Deny", Action = "s3:*", Resource = "*" }`, {
      topic: replaced,
      before: OLD,
    })
    expect(unfolded(plan)).toContain('+   Action = ["s3:*"]')
    expect(comment(plan)).not.toContain('{\\"')
  })

  test('that only follows a replacement is folded under it', () => {
    const plan = policy(PUBLISH, { topic: replaced, before: OLD })
    expect(comment(plan)).toMatch(/1 change follows from this[\s\S]*known after apply, from aws_sns_topic.t.arn/)
  })

  test('is verified by what is shown of it', () => {
    const digests = (statement) => changesOf(policy(statement)).map(({ digest }) => digest)
    expect(policy(PUBLISH).on('aws_iam_policy.p').attributes).toEqual([])
    expect(digests(`\n${PUBLISH}`)).toEqual(digests(PUBLISH))
    expect(digests(PUBLISH.replace('sns:Publish', 'sns:*'))).not.toEqual(digests(PUBLISH))
  })

  describe.each([
    ['a create', null],
    ['an update', OLD],
  ])('keeps a secret within it on %s', (_, before) => {
    const withValue = (value) => `${PUBLISH}, { Effect = "Deny", Action = "s3:*", Resource = ${value} }`
    const variables = { v: { value: 'plum-harbour-otter' } }

    test.each([
      ['a variable', 'var.v', ''],
      ['a function of a variable', '"a/${upper(var.v)}"', ''],
      ['a key from a variable', '{ (var.v) = 1 }', ''],
      ['a sensitive variable', 'var.v', 'sensitive = true'],
      ['a part of one without its mark', 'nonsensitive(split("-", var.v)[1])', 'sensitive = true'],
    ])('%s', (_, value, mark) => {
      const plan = policy(withValue(value), { before, variables, head: `variable "v" {\n${mark}\n}` })
      expect(everything(plan)).not.toMatch(/harbour/i)
      expect(comment(plan)).toContain(mark ? 'known after apply' : 's3:*')
    })

    test('a key from a variable, beside the keys of the old value', () => {
      const plan = policy(PUBLISH.replace(' }', ', (var.v) = "x" }'), { before, variables, head: 'variable "v" {}' })
      expect(everything(plan)).not.toMatch(/harbour/i)
    })

    test('a literal that is marked', () => {
      const plan = policy(withValue('sensitive("plum-harbour")'), {
        before,
        change: { after_sensitive: { policy: true } },
      })
      expect(everything(plan)).not.toMatch(/harbour|s3:/)
    })

    test('a literal with the shape of a token', () => {
      expect(everything(policy(withValue(`"ghp_${'a1'.repeat(18)}"`), { before }))).not.toContain('a1a1')
    })

    test('any value, under `values: hide`', () => {
      expect(everything(policy(withValue('"harbour"'), { before, config: { values: 'hide' } }))).not.toMatch(/harbour/)
    })
  })
})

describe('a changed rule', () => {
  const rule = (cidr, more) => ({
    from_port: 5432,
    to_port: 5432,
    protocol: 'tcp',
    self: false,
    cidr_blocks: [cidr],
    ...more,
  })
  const contextOf = (type, before, after, change) =>
    reportOn([changeOf(`${type}.a`, before, after, change)]).findings[0].context

  test("is not shown below its group's other rules", () => {
    const group = (cidr) => ({ ingress: [rule(cidr)], egress: [rule('0.0.0.0/0')] })
    const context = contextOf('aws_security_group', group('10.0.0.0/16'), group('10.0.0.0/8'))
    expect(context.map(({ path }) => path)).toEqual(['ingress[0]'])
  })

  test('keeps its protocol and ports above the change', () => {
    const plan = reportOn([
      changeOf('acme_group.a', { ingress: [rule('10.0.0.0/16')] }, { ingress: [rule('10.0.0.0/24')] }),
    ])
    expect(comment(plan)).toContain(
      '  ingress[0]:\n    protocol = "tcp"\n    from_port = 5432\n    to_port = 5432\n-   cidr_blocks[0] = "10.0.0.0/16"',
    )
  })

  test('keeps its effect, in a policy', () => {
    const deny = (...Action) => ({ policy: JSON.stringify({ Statement: [{ Effect: 'Deny', Action, Resource: '*' }] }) })
    expect(contextOf('aws_iam_policy', deny('s3:*'), deny('s3:*', 'kms:*'))).toEqual([
      { path: 'policy.Statement[0]', values: { Effect: 'Deny', Resource: ['*'] } },
    ])
  })

  test.each([
    ['changed', rule('10.0.0.0/24', { type: 'egress' })],
    ['deleted', null],
  ])('keeps its direction where it is a resource that is %s', (_, after) => {
    const [{ path, values }] = contextOf(
      'aws_security_group_rule',
      rule('10.0.0.0/16', { type: 'egress', id: 'r' }),
      after,
    )
    expect([path, values.type, values.from_port]).toEqual(['', 'egress', 5432])
  })

  test('leaves out a field that is marked, or that could be a secret', () => {
    const side = (cidr) => ({ ingress: [rule(cidr, { role: 'reader', principal: 'Zq8f3kd02mxk49dhs7' })] })
    const marks = { ingress: [{ role: true }] }
    const [{ values }] = contextOf('acme_group', side('10.0.0.0/16'), side('10.0.0.0/24'), {
      before_sensitive: marks,
      after_sensitive: marks,
    })
    expect(Object.keys(values)).toEqual(['protocol', 'from_port', 'to_port'])
  })

  test('is not what an ordinary setting is taken for', () => {
    expect(contextOf('acme_db', { port: 5432, size: 1 }, { port: 5432, size: 2 })).toBeUndefined()
  })
})

describe('a delete', () => {
  const gone = (address, values, change) => changeOf(address, { id: 'i-1', ...values }, null, change)
  const fresh = (address, values, change) => changeOf(address, null, values, { after_unknown: { id: true }, ...change })
  const old = gone('acme_net.old', { name: 'web', size: 1 })

  test('names the new object of the same name and what differs, and stays real', () => {
    const plan = reportOn([old, fresh('acme_net.new', { name: 'web', size: 2 })])
    expect(plan.verdicts).toEqual({ 'acme_net.old': 'real', 'acme_net.new': 'real' })
    expect(comment(plan)).toContain('creates one of the same name as `acme_net.new`, which differs in `size`.')
    expect(plan.on('acme_net.old').fix).toContain('`moved` block')
    expect(plan.on('acme_net.old').moved).toBeUndefined()
  })

  test('advises moving the whole module if its call is gone', () => {
    const fixFor = (action_reason) =>
      reportOn([
        gone('module.old.acme_net.a', { name: 'web', size: 1 }, { action_reason }),
        fresh('module.new.acme_net.a', { name: 'web', size: 2 }),
      ]).on('module.old.acme_net.a').fix
    expect(fixFor('delete_because_no_module')).toContain('block from `module.old` to `module.new`')
    expect(fixFor('delete_because_count_index')).not.toContain('module.new')
  })

  test('takes the tag `Name` for the name of an object that has no other', () => {
    const tagged = (Team, change) => [{ tags: { Name: 'web', Team } }, change]
    const told = (change) =>
      comment(reportOn([gone('acme_net.old', ...tagged('a')), fresh('acme_net.new', ...tagged('b', change))]))
    expect(told()).toContain('same name as `acme_net.new`, which differs in `tags`.')
    expect(told({ after_sensitive: { tags: true } })).not.toContain('same name')
  })

  test("tells a module's call that is gone from a block that is gone from the module", () => {
    const changes = ['kept', 'gone'].map((name) =>
      gone(`module.${name}.acme_net.a`, {}, { action_reason: 'delete_because_no_resource_config' }),
    )
    const plan = reportOn(changes, {
      source: { 'main.tf': 'module "kept" {\n source = "./m"\n}', 'm/main.tf': 'locals {}' },
    })
    expect(plan.on('module.kept.acme_net.a').explanation).toContain('its block is gone')
    expect(plan.on('module.gone.acme_net.a').explanation).toContain('its module is gone')
  })

  test.each([
    ['another name', [fresh('acme_net.new', { name: 'api', size: 2 })]],
    ['another type', [fresh('acme_disk.new', { name: 'web', size: 2 })]],
    ['two of that name', ['a', 'b'].map((name) => fresh(`acme_net.${name}`, { name: 'web', size: 2 }))],
    ['a secret name', [fresh('acme_net.new', { name: 'web', size: 2 }, { after_sensitive: { name: true } })]],
  ])('names no new object for %s', (_, created) => {
    expect(everything(reportOn([old, ...created]))).not.toContain('same name')
  })

  test('does not say that a module is gone where one of its instances is', () => {
    const why = (address) =>
      reportOn([gone(address, {}, { action_reason: 'delete_because_no_module' })]).findings[0].explanation
    expect(why('module.m[1].acme_net.a')).toContain('as that instance of its module is gone')
    expect(why('module.m.acme_net.a[1]')).toContain('as its module is gone')
  })

  test('shows the policy whose loss is a risk after its names, unless that is sensitive', () => {
    const policy = JSON.stringify({
      Statement: [{ Sid: 'OnlyTls', Effect: 'Deny', Principal: '*', Action: 's3:*', Resource: 'arn:aws:s3:::b/*' }],
    })
    const deleted = (change) => reportOn([gone('aws_s3_bucket_policy.a', { bucket: 'b', policy }, change)])
    expect(unfolded(deleted())).toMatch(/- bucket = "b"[\s\S]*- policy = \{[\s\S]*Sid = "OnlyTls"/)
    expect(everything(deleted({ before_sensitive: { policy: true } }))).not.toContain('OnlyTls')
  })
})

describe('an update', () => {
  const bucket = (before, after, parts) =>
    reportOn(
      [changeOf('aws_s3_bucket.a', { force_destroy: false, ...before }, { force_destroy: true, ...after })],
      parts,
    )
  const drifted = (before, after) => ({ drift: [changeOf('aws_s3_bucket.a', before, after)] })

  test('is not explained again where its risk gives both values', () => {
    const plan = bucket()
    for (const text of [comment(plan), renderText(run(plan))])
      expect(text.match(/(goes|changes) from/g)).toEqual(['goes from'])
  })

  test('is explained where there is more to say than its risk', () => {
    expect(comment(bucket({ tags: { a: 'x' } }, { tags: { a: 'y' } }))).toContain('`tags.a` changes')
    expect(comment(bucket({}, {}, drifted({ force_destroy: true }, { force_destroy: false })))).toContain(
      'undoes a change',
    )
  })

  test('asks for a baseline only if what it changes has drifted', () => {
    const asks = (before, after) =>
      bucket({ tags: {} }, { tags: { a: 'x' } }, drifted(before, after))
        .evidence.wanted.join()
        .includes('baseline')
    expect(asks({ force_destroy: true }, { force_destroy: false })).toBe(true)
    expect(asks({ arn: '', tags: null }, { arn: 'a', tags: {} })).toBe(false)
  })
})

test('a replacement lists an edited tag once, and a default tag too', () => {
  const queue = (name, tag) => ({ name, tags: { a: tag }, tags_all: { a: tag, b: tag } })
  const [{ attributes }] = reportOn([
    changeOf('aws_sqs_queue.a', queue('p', 'x'), queue('q', 'y'), { replace_paths: [['name']] }),
  ]).findings
  expect(attributes.map(({ path }) => path)).toEqual(['name', 'tags.a', 'tags_all.b'])
})

test('a default network ACL opens nothing in a new VPC, but may in one that exists', () => {
  const ingress = [{ rule_no: 100, action: 'allow', protocol: '-1', from_port: 0, to_port: 0, cidr_block: '0.0.0.0/0' }]
  const risksOf = (values, change) =>
    reportOn([changeOf('aws_default_network_acl.a', null, { ingress, ...values }, change)]).findings[0].risks
  expect(risksOf({}, { after_unknown: { default_network_acl_id: true } })).toBeUndefined()
  expect(risksOf({ default_network_acl_id: 'acl-1' })).toMatchObject([{ code: 'public-access' }])
})

test('the headline says what a plan with no findings does', () => {
  const plan = { ...reportOn([]), moves: [{ from: 'a.b', to: 'a.c' }], outputs: [{ name: 'x', action: 'update' }] }
  expect(comment(plan)).toContain('but the plan moves 1 resource and changes 1 output')
})

describe('a create', () => {
  const create = changeOf('acme_db.a', null, { auto: true, size: 2, zone: 'a' })

  test('leads with what the configuration sets, and has no sentence that only repeats its title', () => {
    const plan = reportOn([create], { source: 'resource "acme_db" "a" {\n size = 2\n zone = null\n}' })
    expect(unfolded(plan)).toContain('```diff\n+ size = 2\n```')
    expect(comment(plan)).toMatch(/2 provider defaults<\/summary>\s+```diff\n\+ auto = true\n\+ zone = "a"/)
    expect(comment(plan) + renderText(run(plan))).not.toContain('Creates')
  })

  test('folds nothing where the configuration is not known', () => {
    expect(unfolded(reportOn([create]))).toContain('+ auto = true')
  })
})

describe('a renamed module', () => {
  const renamed = (count) =>
    reportOn(
      Array.from({ length: count }, (_, at) => [
        changeOf(`module.old.acme_net.n[${at}]`, { name: `n${at}`, id: `i${at}` }, null, {
          action_reason: 'delete_because_no_module',
        }),
        changeOf(`module.new.acme_net.n[${at}]`, null, { name: `n${at}` }, { after_unknown: { id: true } }),
      ]).flat(),
      {
        source: {
          'main.tf': 'module "new" {\n source = "./net"\n}',
          'net/main.tf': `resource "acme_net" "n" {\n count = ${count}\n name = "n\${count.index}"\n}`,
        },
      },
    )

  test.each([3, 150])('of %i objects is one finding that names each', (count) => {
    const plan = renamed(count)
    for (const text of [comment(plan), renderText(run(plan))]) {
      expect(text).toContain('(1 renamed module)')
      expect(text).toMatch(/renamed module\W+(net\/)?main\.tf:1/)
      expect(text).toContain(`${count} objects would be destroyed and created again`)
      expect([text.match(/is renamed/g).length, text.match(/moved \{/g).length]).toEqual([1, 1])
      expect(text.match(/module\.old\.acme_net\.n\[\d+\]/g)).toHaveLength(count)
    }
  })
})

test("a module's new keys are advised on together", () => {
  const queue = (name, period) => ({ name, kms_data_key_reuse_period_seconds: period })
  const plan = reportOn(
    ['a', 'b'].flatMap((name, at) => [
      changeOf(`module.q[${at}].aws_sqs_queue.q`, { ...queue(name, 300), id: `url/${name}` }, null),
      changeOf(`module.q["${name}"].aws_sqs_queue.q`, null, queue(name, 0), { after_unknown: { id: true } }),
    ]),
    {
      source: {
        'main.tf': 'module "q" {\n source = "./q"\n for_each = toset(["a", "b"])\n name = each.key\n}',
        'q/main.tf': 'variable "name" {}\nresource "aws_sqs_queue" "q" {\n name = var.name\n}',
      },
    },
  )
  for (const text of [comment(plan), renderText(run(plan))]) {
    expect(text.match(/moved \{/g)).toHaveLength(2)
    expect(text).toContain('Do the same for 1 other address.')
  }
})

test('the order of new members is not called an edit', () => {
  const subnets = ['a', 'b'].flatMap((name) => [
    changeOf(`acme_subnet.old_${name}`, { name, id: `id-${name}` }, null),
    changeOf(`acme_subnet.${name}`, null, { name }, { after_unknown: { id: true } }),
  ])
  const service = changeOf('acme_service.s', { subnets: ['id-a', 'id-b'] }, {}, { after_unknown: { subnets: true } })
  const source = `${['a', 'b'].map((name) => `resource "acme_subnet" "${name}" {\n name = "${name}"\n}`).join('\n')}
    resource "acme_service" "s" {\n subnets = [acme_subnet.b.id, acme_subnet.a.id]\n}`
  const finding = reportOn([...subnets, service], { source }).on('acme_service.s')
  expect([finding.verdict, finding.attributes.length]).toEqual(['real', 1])
  expect(finding.explanation).toMatch(/gets a new value (only )?because it reads/)
})

test.each([
  ['{"a": 1}', '{"a":1}', undefined],
  ['{"a":1}', '{"a": 1}', 'Build the document with `jsonencode()`.'],
])('advice is given only if it is not followed: %s to %s', (before, after, fix) => {
  const [finding] = reportOn([
    changeOf('aws_sqs_queue.a', { redrive_policy: before }, { redrive_policy: after }),
  ]).findings
  expect([finding.verdict, finding.fix]).toEqual(['noise', fix])
})

describe("the engine's warnings", () => {
  const TITLE = 'Argument is deprecated'
  const diagnostic = { summary: TITLE, detail: 'hunter2', address: 'acme_db.a' }

  test.each([
    ['text', `╷\n│ Warning: ${TITLE}\n│ \n│   with acme_db.a,\n│ \n│ hunter2\n╵\n`, 'acme_db.a'],
    ['JSON', JSON.stringify({ '@level': 'warn', '@message': `Warning: ${TITLE}`, diagnostic }), 'acme_db.a'],
    [
      'compact text',
      `Warnings:\n\n- ${TITLE}\n  on main.tf line 3\n\nTo see the full warning notes\n- other\n`,
      undefined,
    ],
  ])('are read from %s, without their details', (_, log, address) => {
    expect(readPlanLog(log)).toEqual({ errors: [], summaries: [], warnings: [{ title: TITLE, address }] })
  })

  test('are listed, and leave the headline alone', () => {
    const text = comment({ ...reportOn([]), engineWarnings: [{ title: TITLE, addresses: ['acme_db.a'] }] })
    expect(text).toMatch(/^## ✅ Plan Triage: no changes[\s\S]*- Argument is deprecated: `acme_db.a`/)
  })
})
