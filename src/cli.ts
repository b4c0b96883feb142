#!/usr/bin/env node
import { type Command, run } from './cli/command.ts'
import { triageCommand } from './cli/triage.ts'

/** Commands by their first argument. Each is loaded only when it is asked for. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['observe', async () => (await import('./cli/observe.ts')).observeCommand],
  ['fix', async () => (await import('./cli/fix.ts')).fixCommand],
])

const args = process.argv.slice(2)
const load = COMMANDS.get(args[0] ?? '')
await (load ? run(await load(), args.slice(1)) : run(triageCommand, args))
