import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { InputError } from '../errors.ts'
import type { Plan } from '../input/plan.ts'
import type { Scratch } from './scratch.ts'

/** What a program printed can quote secrets. */
export interface Printed {
  succeeded: boolean
  output: string
  errors: string
}

/** A private folder, and the programs that work in it. */
export interface Session {
  folder: string
  /** Rejects if the program cannot be started. */
  run(program: string, args: string[], scratch: Scratch, onLine?: (line: string) => void): Promise<Printed>
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const
const HAS_GROUPS = process.platform !== 'win32'

/** Nothing that the engine holds is worth saving. Its group has the providers, and the engine itself behind a wrapper. */
function stop({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL')
  } catch {
    // It has just ended by itself.
  }
}

/** However `work` ends, short of SIGKILL, the programs are stopped and the folder is removed. */
export async function inSession<Result>(parent: string, work: (session: Session) => Promise<Result>): Promise<Result> {
  let folder: string | undefined
  const running = new Set<ChildProcess>()

  function clear(): void {
    for (const child of running) stop(child)
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    process.off('exit', clear)
    for (const signal of SIGNALS) process.off(signal, interrupt)
  }

  function interrupt(signal: NodeJS.Signals): void {
    clear()
    process.kill(process.pid, signal)
  }

  const run: Session['run'] = async (program, args, { root: cwd, environment: env }, onLine) => {
    const child = spawn(program, args, { cwd, env, detached: HAS_GROUPS, stdio: ['ignore', 'pipe', 'pipe'] })
    running.add(child)
    try {
      await once(child, 'spawn')
      const lines: string[] = []
      createInterface(child.stdout).on('line', (line) => lines.push(line) && onLine?.(line))
      const [errors, [code]] = await Promise.all([text(child.stderr), once(child, 'close')])
      return { succeeded: code === 0, output: lines.join('\n'), errors }
    } finally {
      running.delete(child)
    }
  }

  process.on('exit', clear)
  for (const signal of SIGNALS) process.on(signal, interrupt)
  try {
    folder = realpathSync(mkdtempSync(join(parent, 'plan-triage-')))
    return await work({ folder, run })
  } finally {
    clear()
  }
}

/** All that is ever asked of the engine. None of these changes an object or a state. */
type Verb = 'init' | 'providers' | 'plan' | 'show'

export type Engine = (verb: Verb, args: string[], onLine?: (line: string) => void) => Promise<Printed>

/** The program that made the plan. Early OpenTofu plans can look like Terraform's, so the other is tried if it is absent. */
export function engineFor(plan: Plan, session: Session, scratch: Scratch): Engine {
  const programs = plan.engine === 'opentofu' ? ['tofu', 'terraform'] : ['terraform', 'tofu']
  return async (verb, args, onLine) => {
    for (const program of programs) {
      try {
        const printed = await session.run(program, [verb, ...args], scratch, onLine)
        if (process.env.PLAN_TRIAGE_DEBUG && !printed.succeeded) console.error(printed.output, printed.errors)
        return printed
      } catch (error) {
        const { code, syscall } = error as NodeJS.ErrnoException
        if (!syscall?.startsWith('spawn')) throw error
        if (code !== 'ENOENT')
          throw new InputError(`${program} could not be started (${code}). Check its installation.`)
      }
    }
    throw new InputError(`A fresh reading needs ${programs[0]}, which is not on the PATH. Install it.`)
  }
}
