import { renderVerification } from '../render/verification.ts'
import type { Verification } from '../verify/compare.ts'
import { verify } from '../verify/index.ts'
import { type CommandResult, parseFlags, usageError } from './command.ts'
import { HELP } from './help.ts'
import { INPUT_FLAGS, wantsColour } from './triage.ts'

const FLAGS = {
  ...INPUT_FLAGS,
  reviewed: { type: 'string', multiple: true },
  approve: { type: 'string' },
  format: { type: 'string', default: 'text' },
  help: { type: 'boolean', short: 'h' },
} as const

function describeApproval({ approvalCode, approved }: Verification): string | undefined {
  if (approved) return `This passes only because of \`--approve ${approvalCode}\`.`
  return approvalCode && `To go on with exactly these changes, add \`--approve ${approvalCode}\`.`
}

export async function verifyCommand(args: string[]): Promise<CommandResult> {
  const { values, positionals: plans } = parseFlags(args, FLAGS)
  const { help, format, reviewed, ...options } = values
  if (help) return { output: HELP }
  if (plans.length === 0 || !reviewed)
    throw usageError('Give a plan and a report, as in `plan-triage verify plan.json --reviewed report.json`')
  if (format !== 'text' && format !== 'json') throw usageError('For verify, --format must be text or json')
  const verification = await verify({ ...options, plans, reviewed })
  const style = { colour: wantsColour(process.env, process.stdout.isTTY), approval: describeApproval(verification) }
  return {
    output: format === 'json' ? JSON.stringify(verification, null, 2) : renderVerification(verification, style),
    exitCode: verification.conclusion === 'pass' ? 0 : 1,
  }
}
