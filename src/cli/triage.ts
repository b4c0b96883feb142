import { version } from '../../package.json'
import { InputError } from '../errors.ts'
import { renderExplanation } from '../render/explanation.ts'
import { renderMarkdown } from '../render/markdown.ts'
import { renderText } from '../render/text.ts'
import { parseFailOn } from '../report/decide.ts'
import type { Report } from '../report/schema.ts'
import { triage } from '../triage.ts'
import { type CommandResult, parseFlags, usageError } from './command.ts'
import { HELP } from './help.ts'

/** As no-color.org and force-color.org have it. Like Node.js, it lets `FORCE_COLOR` win, and takes 0 for "never". */
export function wantsColour({ FORCE_COLOR, NO_COLOR, TERM }: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false'
  return isTerminal && !NO_COLOR && TERM !== 'dumb'
}

/** What is read beside the plans. */
export const INPUT_FLAGS = {
  source: { type: 'string' },
  log: { type: 'string' },
  baseline: { type: 'string' },
  observed: { type: 'string' },
  history: { type: 'string' },
  config: { type: 'string' },
  name: { type: 'string' },
} as const

const FLAGS = {
  ...INPUT_FLAGS,
  'fail-on': { type: 'string', multiple: true },
  format: { type: 'string', default: 'text' },
  explain: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

type Renderer = (report: Report, style: { colour: boolean }) => string

const FORMATS = new Map<string, Renderer>([
  ['text', renderText],
  ['markdown', (report) => renderMarkdown(report)],
  ['json', (report) => JSON.stringify(report, null, 2)],
])

function explainer(address: string): Renderer {
  return (report, style) => {
    const text = renderExplanation(report, address, style)
    if (text !== undefined) return text
    throw new InputError(`The report has no finding for ${address}. Give an address from the report, in single quotes.`)
  }
}

function chooseRenderer(format: string, address: string | undefined): Renderer {
  const renderer = FORMATS.get(format)
  if (!renderer) throw usageError('--format must be text, markdown or json')
  if (address === undefined) return renderer
  if (format !== 'text') throw usageError('--explain prints text, so it takes no --format')
  return explainer(address)
}

export async function triageCommand(args: string[]): Promise<CommandResult> {
  const { values, positionals: plans } = parseFlags(args, FLAGS)
  const { help, version: wantsVersion, format, explain, 'fail-on': failOn, ...evidence } = values
  if (help) return { output: HELP }
  if (wantsVersion) return { output: version }
  if (plans.length === 0 && !evidence.log) throw usageError('Give a plan, as in `plan-triage plan.json`')
  const render = chooseRenderer(format, explain)
  const report = await triage({
    ...evidence,
    plans,
    explain: explain !== undefined,
    failOn: failOn && parseFailOn(failOn.join()),
  })
  const colour = wantsColour(process.env, process.stdout.isTTY)
  return { output: render(report, { colour }), exitCode: report.conclusion === 'pass' ? 0 : 1 }
}
