import type { ApplyOutcome } from '../history/outcome.ts'
import { record } from '../record.ts'
import { renderApplyMarkdown, renderApplyText } from '../render/apply.ts'
import { type CommandResult, parseFlags, usageError } from './command.ts'
import { HELP } from './help.ts'
import { wantsColour } from './triage.ts'

const FLAGS = {
  'apply-log': { type: 'string' },
  replan: { type: 'string' },
  history: { type: 'string' },
  source: { type: 'string' },
  config: { type: 'string' },
  name: { type: 'string' },
  format: { type: 'string', default: 'text' },
  help: { type: 'boolean', short: 'h' },
} as const

const FORMATS = new Map<string, (outcome: ApplyOutcome, style: { colour: boolean }) => string>([
  ['text', renderApplyText],
  ['markdown', renderApplyMarkdown],
  ['json', (outcome) => JSON.stringify(outcome, null, 2)],
])

export async function recordCommand(args: string[]): Promise<CommandResult> {
  const { values, positionals } = parseFlags(args, FLAGS)
  const { help, format, 'apply-log': applyLog, ...files } = values
  if (help) return { output: HELP }
  const [plan, surplus] = positionals
  if (!plan || surplus) throw usageError('record takes one plan: the one that was applied')
  if (!applyLog) throw usageError('record needs --apply-log, a file that holds what `terraform apply` printed')
  const render = FORMATS.get(format)
  if (!render) throw usageError('--format must be text, markdown or json')
  const { outcome } = await record({ ...files, plan, applyLog })
  const colour = wantsColour(process.env, process.stdout.isTTY)
  return { output: render(outcome, { colour }), exitCode: outcome.status === 'complete' ? 0 : 1 }
}
