import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { applyAcceptances } from '../../src/classify/accept.ts'
import { overviewOf } from '../../src/classify/overview.ts'
import { createPlanContext, rootChangeOf } from '../../src/classify/plan-context.ts'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { buildPlanReport } from '../../src/report/build.ts'
import { DEFAULT_FAIL_ON, decide } from '../../src/report/decide.ts'
import { createMasker } from '../../src/secrets/masker.ts'
import { redact } from '../../src/secrets/redact.ts'
import { configurationOf } from '../support/scenario.ts'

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

const catalogue = createCatalogue()
const contextOf = (base = plan()) => createPlanContext(base, catalogue, configurationOf())

export function attribute(path, before, after, { secretFrom, ...fields } = {}) {
  const root = rootChangeOf(contextOf(), resource(), undefined)
  return {
    resource: resource(),
    root,
    difference: { ...root, path, secretFrom },
    path,
    before,
    after,
    unknown: false,
    significance: 'real',
    verdict: 'real',
    rule: 'changed',
    forcesReplacement: false,
    ...fields,
  }
}

export const result = (fields = {}) => ({
  resource: resource(),
  action: 'update',
  verdict: 'real',
  confidence: 'proven',
  reason: { kind: 'update', changes: fields.attributes ?? [], noise: [], undoesDrift: false },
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

/** The report on made-up results: the stages of the pipeline that follow `classify`. */
export function build({ stack: parts = {}, config: settings = {}, editsOf = undefined, ...found }) {
  const stack = { name: 'prod', ...parts, plan: printing('plan' in parts ? parts.plan : plan(), found.results) }
  const config = { ...DEFAULT_CONFIG, ...settings }
  const classified = applyAcceptances(
    { results: [], warnings: [], failures: [], problems: [], ...found },
    config.accept,
  )
  const masker = createMasker(stack, contextOf(stack.plan), classified.results, config)
  const edits = editsOf && new Map(classified.results.map((each) => [each, { edits: editsOf(each) }]))
  return buildPlanReport(
    redact({ ...classified, overview: overviewOf(stack, config.accept, classified.results), edits }, masker),
  )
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
