import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { buildPlanReport, createVoice } from '../../src/report/build.ts'
import { DEFAULT_FAIL_ON, decide } from '../../src/report/decide.ts'

export const plan = (fields = {}) => ({
  engine: 'terraform',
  errored: false,
  variables: {},
  changes: [],
  drift: [],
  deferred: [],
  outputs: {},
  state: [],
  stateOutputs: {},
  checks: [],
  invocations: [],
  providers: {},
  ...fields,
})

export const resource = (change = {}, address = 'aws_thing.main', fields = {}) => ({
  address,
  mode: 'managed',
  type: 'aws_thing',
  name: 'main',
  change: { actions: ['update'], before: {}, after: {}, before_sensitive: {}, after_sensitive: {}, ...change },
  ...fields,
})

export const attribute = (path, before, after, fields = {}) => ({
  path,
  before,
  after,
  unknown: false,
  verdict: 'real',
  rule: { id: 'changed' },
  forcesReplacement: false,
  ...fields,
})

export const result = (fields = {}) => ({
  resource: resource(),
  action: 'update',
  verdict: 'real',
  confidence: 'proven',
  explanation: ['It changes.'],
  attributes: [],
  fixes: [],
  causedBy: [],
  links: [],
  ...fields,
})

/** The plan, with a new object that makes it print the values of these findings. */
function printing(base, results = []) {
  const input = results.flatMap(({ attributes }) => attributes.map(({ path, before, after }) => [path, before, after]))
  const printer = resource({ actions: ['create'], before: null, after: { input } }, 'aws_thing.printer')
  return base && input.length > 0 ? { ...base, changes: [...base.changes, printer] } : base
}

export function build({ stack = {}, config = {}, editsOf = undefined, ...classification }) {
  const evidence = [
    { name: 'prod', ...stack, plan: printing('plan' in stack ? stack.plan : plan(), classification.results) },
    { results: [], warnings: [], failures: [], problems: [], ...classification },
    { ...DEFAULT_CONFIG, ...config },
  ]
  const repairs = editsOf && new Map(classification.results.map((each) => [each, { edits: editsOf(each) }]))
  return buildPlanReport(...evidence, createVoice(...evidence), repairs)
}

export const change = (path, before, after, fields = {}) => ({
  path,
  before,
  after,
  verdict: 'real',
  rule: 'changed',
  ...fields,
})

export const finding = (address = 'aws_thing.main', fields = {}) => ({
  address,
  action: 'update',
  verdict: 'real',
  confidence: 'proven',
  explanation: 'It changes.',
  attributes: [],
  ...fields,
})

export const planReport = (findings = [], fields = {}) => ({
  name: 'prod',
  status: 'ok',
  findings,
  warnings: [],
  errors: [],
  moves: [],
  imports: [],
  outputs: [],
  checks: [],
  deferred: [],
  invocations: [],
  evidence: { used: [], wanted: [] },
  ...fields,
})

export const reportOf = (plans, decision = {}) => decide([plans].flat(), { failOn: DEFAULT_FAIL_ON, ...decision })
