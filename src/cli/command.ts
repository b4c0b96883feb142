import { type ParseArgsConfig, parseArgs } from 'node:util'
import { InputError } from '../errors.ts'

export interface CommandResult {
  output: string
  /** 0, unless the check fails. Bad input is an `InputError`. */
  exitCode?: 0 | 1
}

export type Command = (args: string[]) => Promise<CommandResult>

type Flags = NonNullable<ParseArgsConfig['options']>

const SEE_HELP = 'See plan-triage --help.'

export function usageError(cause: string): InputError {
  return new InputError(`${cause}. ${SEE_HELP}`)
}

export function parseFlags<Options extends Flags>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw usageError((error as Error).message.split(/\.(?:\s|$)/, 1).join())
  }
}

/** Any other error's message may quote a value from the plan. */
function describe(error: unknown): string {
  if (error instanceof InputError) return error.message
  const kind = error instanceof Error ? error.name : 'error'
  return `An internal ${kind} stopped the run. Please report it; PLAN_TRIAGE_DEBUG=1 shows where, and may show secrets.`
}

function fail(error: unknown): void {
  if (process.env.PLAN_TRIAGE_DEBUG && !(error instanceof InputError)) console.error(error)
  // A file's name can hold a line break, a terminal's escape code or a runner's `##[command]`.
  const line = describe(error).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+|(?<=##)(?=\[)/gu, ' ')
  process.stderr.write(`plan-triage: ${line}\n`)
  process.exitCode = 2
}

/** Sets the exit code, and lets the process end by itself, so that a slow pipe gets all of the output. */
export async function run(command: Command, args: string[]): Promise<void> {
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early, and the verdict stands.
    if (code !== 'EPIPE') fail(new InputError(`The output could not be written (${code}). Check where it is sent.`))
  })
  try {
    const { output, exitCode = 0 } = await command(args)
    process.exitCode = exitCode
    process.stdout.write(output)
    if (output !== '' && !output.endsWith('\n')) process.stdout.write('\n')
  } catch (error) {
    fail(error)
  }
}
