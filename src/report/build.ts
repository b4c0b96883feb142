import type { AttributeResult, Classification, RawError, RawWarning, ResourceResult } from '../classify/model.ts'
import type { Config } from '../config/model.ts'
import type { FixResult } from '../fix/model.ts'
import type { Stack } from '../input/stack.ts'
import { Disclosure } from '../secrets/disclosure.ts'
import { Redactor } from '../secrets/redactor.ts'
import { findSecrets } from '../secrets/stack.ts'
import { memoised } from '../values/memoised.ts'
import { acceptanceWarnings, acceptor } from './accept.ts'
import { reportAttribute } from './attribute.ts'
import { contentsOf } from './contents.ts'
import { evidenceOf } from './evidence.ts'
import { shorten } from './excerpt.ts'
import { byUrgency, reportFinding } from './finding.ts'
import { HIDDEN } from './masks.ts'
import type { PlanError, PlanReport, Warning } from './schema.ts'
import { scopeWarnings, staleWarnings } from './scope.ts'
import { type Voice, writeSentence } from './sentence.ts'

const TITLE_LENGTH = 500

export function createVoice(stack: Stack, classification: Classification, config: Config): Voice {
  const secrets = findSecrets(stack, classification)
  const redactor = new Redactor(secrets.known, config)
  const disclosure = new Disclosure(stack)
  return {
    redactor,
    attribute: memoised((one: AttributeResult) =>
      reportAttribute(one, redactor, disclosure, secrets.attributes.has(one)),
    ),
    // Lines are read together: a name may give away the value on the next.
    canQuote: (file, lines) => redactor.isClean(lines.join('\n')) && disclosure.canQuote(file, lines),
  }
}

function reportCaution({ code, address, message, links, location }: RawWarning, voice: Voice): Warning {
  return {
    code,
    address: voice.redactor.address(address),
    message: writeSentence(message, voice),
    ...(links.length > 0 && { links }),
    ...(location && { location }),
  }
}

/** The detail is left out: a log has no marks, and errors quote secrets. */
function reportFailure({ diagnostic, location, advice, links }: RawError, redactor: Redactor): PlanError {
  const { address, path, conditionMessage } = diagnostic
  const title = redactor.text(diagnostic.title)
  return {
    title: shorten(redactor.hidesValues ? title.replace(/"[^"]*"/g, HIDDEN) : title, TITLE_LENGTH),
    ...(address && { address: redactor.address(address) }),
    ...(path && { path: redactor.text(path) }),
    ...(location && { location }),
    ...(conditionMessage && { message: redactor.text(conditionMessage) }),
    ...(advice && { advice }),
    ...(links.length > 0 && { links }),
  }
}

/** The one place where secrets are taken out. Nothing after it sees a plan. */
export function buildPlanReport(
  stack: Stack,
  classification: Classification,
  config: Config,
  voice: Voice,
  repairs?: Map<ResourceResult, FixResult>,
): PlanReport {
  const { plan } = stack
  const { results, warnings, failures, problems } = classification
  const { redactor } = voice
  const acceptanceOf = acceptor(config.accept)
  const hasFailed = !plan || plan.errored || failures.length > 0

  const findings = results.map((result) => {
    const finding = reportFinding(result, repairs?.get(result), voice)
    const accepted = acceptanceOf(result)
    return accepted ? { ...finding, accepted } : finding
  })
  return {
    name: stack.name,
    status: hasFailed ? 'failed' : 'ok',
    ...(plan && { engine: plan.engine }),
    findings: findings.sort(byUrgency),
    warnings: [
      ...(hasFailed ? [] : [...scopeWarnings(stack, plan), ...staleWarnings(stack, plan)]),
      ...warnings.map((warning) => reportCaution(warning, voice)),
      ...problems.map((problem) => ({ code: 'not-read', message: redactor.text(problem) })),
      ...acceptanceWarnings(config.accept, results),
    ],
    errors: failures.map((failure) => reportFailure(failure, redactor)),
    ...contentsOf(plan, redactor, config.accept),
    evidence: evidenceOf(stack, classification),
  }
}
