import { InputError } from '../errors.ts'
import type { Plan } from '../evidence/plan.ts'
import type { Scratch } from './scratch.ts'
import type { Printed, Session } from './session.ts'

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
