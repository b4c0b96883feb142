#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8'
import { type Command, run } from './cli/command.ts'

// Once a flag is set, V8 refuses the compiled code that comes with Node's own modules, so the large ones load first.
await Promise.all([import('node:crypto'), import('node:fs'), import('node:net')])

// A run is over in seconds, and on two cores V8's optimising compilers take more time from it than they give back.
// This must come before the HCL parser is loaded. The library sets nothing: its caller owns the process.
setFlagsFromString('--max-inlined-bytecode-size=30 --wasm-tiering-budget=200000000')

/** Commands by their first argument. Each is loaded only when it is asked for. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['observe', async () => (await import('./cli/observe.ts')).observeCommand],
  ['verify', async () => (await import('./cli/verify.ts')).verifyCommand],
  ['fix', async () => (await import('./cli/fix.ts')).fixCommand],
  ['record', async () => (await import('./cli/record.ts')).recordCommand],
])

const args = process.argv.slice(2)
const load = COMMANDS.get(args[0] ?? '')
await (load ? run(await load(), args.slice(1)) : run((await import('./cli/triage.ts')).triageCommand, args))
