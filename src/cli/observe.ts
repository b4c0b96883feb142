import { loadConfig } from '../config/load.ts'
import { companionOf } from '../input/discover.ts'
import { type InputFile, locate, STANDARD_INPUT } from '../input/files.ts'
import { readStack } from '../input/inputs.ts'
import { describeNotObserved } from '../input/not-observed.ts'
import { findRunFiles } from '../input/run-files.ts'
import { observe } from '../observe/index.ts'
import { saveReading } from '../observe/save.ts'
import { defuse } from '../render/terminal.ts'
import { counted } from '../values/words.ts'
import { type CommandResult, parseFlags, usageError } from './command.ts'
import { HELP } from './help.ts'

const FLAGS = {
  source: { type: 'string' },
  all: { type: 'boolean' },
  out: { type: 'string' },
  config: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

async function destinationOf(plans: string[], out: string | undefined): Promise<InputFile> {
  if (out === STANDARD_INPUT) throw usageError('A reading holds secrets, so --out must name a file')
  const [plan] = (await findRunFiles({ plans })).files
  const file = out ? locate(out, process.cwd()) : plan?.path !== STANDARD_INPUT && plan && companionOf(plan, 'observed')
  if (!file) throw usageError('A plan on standard input has no name, so give --out')
  if (file.path === plan?.path || /\.tfstate$/i.test(file.path))
    throw usageError('--out must not name the plan or a state')
  return file
}

export async function observeCommand(args: string[]): Promise<CommandResult> {
  const { values, positionals: plans } = parseFlags(args, FLAGS)
  if (values.help) return { output: HELP }
  if (plans.length !== 1) throw usageError('Give one plan, as in `plan-triage observe plan.json`')
  const destination = await destinationOf(plans, values.out)
  const config = await loadConfig(values.config)
  const input = await readStack({ plans, source: values.source })
  const results = await observe(input, { config, all: values.all, onProgress: (line) => console.error(line) })
  saveReading(destination, results, input.plan)

  const missed = results.flatMap((result) =>
    'obstacle' in result ? `Not observed: ${result.resource.address}: ${describeNotObserved(result.obstacle)}.` : [],
  )
  const lines = [
    ...missed,
    `Read ${results.length - missed.length} of ${counted(results.length, 'object')} into ${destination.shown}.`,
    results.length === 0 && !values.all && 'None has a known blind spot. --all reads every object.',
    missed.length > 0 && "PLAN_TRIAGE_DEBUG=1 shows the engine's own errors, which may quote secrets.",
  ]
  const hasFailed = missed.length > 0 && missed.length === results.length
  return { output: lines.flatMap((line) => (line ? defuse(line) : [])).join('\n'), exitCode: hasFailed ? 1 : 0 }
}
