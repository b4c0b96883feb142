import { loadConfig } from '../config/load.ts'
import { InputError } from '../errors.ts'
import { applyEdits, writePatch } from '../fix/text/patch.ts'
import { mapInputs, onlyPlan } from '../input/inputs.ts'
import type { InputOptions } from '../input/run-files.ts'
import type { Stack } from '../input/stack.ts'
import { triageStacks } from '../pipeline.ts'
import { createTerminal } from '../render/terminal.ts'
import type { Finding } from '../report/schema.ts'
import { groupBy } from '../values/collections.ts'
import { counted } from '../values/words.ts'
import { type CommandResult, parseFlags, usageError } from './command.ts'
import { HELP } from './help.ts'
import { type FileToEdit, openTarget, writeTargets } from './targets.ts'

const FLAGS = {
  source: { type: 'string' },
  history: { type: 'string' },
  config: { type: 'string' },
  write: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

const MOST_NAMED = 3
const CHANGED = 'changed while it was being read. Run this again.'
const BESIDE_SECRET = 'has a secret next to the edit, which a patch would show. `--write` makes the edit.'

type Rewritten = FileToEdit & { edited: string; patch: string }
type Patcher = (target: FileToEdit, edited: string) => string | undefined

/** A finding's edits work only together, so a file that cannot be edited takes its findings out, and the rest start over. */
function rewrite(findings: Finding[], root: string, patch: Patcher): { findings: Finding[]; files: Rewritten[] } {
  const files: Rewritten[] = []
  for (const [file, edits] of groupBy(new Set(findings.flatMap(({ edits }) => edits ?? [])), ({ file }) => file)) {
    const without = (cause: string): Finding[] =>
      findings.map((each) =>
        each.edits?.some((edit) => edit.file === file)
          ? { ...each, edits: undefined, noEdit: `${file} ${cause}` }
          : each,
      )
    const target = openTarget(root, file)
    if (typeof target === 'string') return rewrite(without(target), root, patch)
    const edited = applyEdits(target.text ?? '', edits)
    const text = edited === undefined ? undefined : patch(target, edited)
    if (edited === undefined || text === undefined)
      return rewrite(without(edited ? BESIDE_SECRET : CHANGED), root, patch)
    files.push({ ...target, edited, patch: text })
  }
  return { findings, files: files.sort((left, right) => (left.path < right.path ? -1 : 1)) }
}

/** What no edit removes, with the findings that read alike under one heading. */
function describeRest(findings: Finding[]): string[] {
  const left = findings.filter(({ fix, noEdit, editsIn, edits, verdict }) =>
    noEdit ? !editsIn : fix && !edits && verdict !== 'real',
  )
  return [...groupBy(left, ({ noEdit, fix }) => `${noEdit}\n${fix}`).values()].flatMap((same) => {
    const [{ noEdit, fix }] = same as [Finding]
    const more = same.length > MOST_NAMED ? [`and ${counted(same.length - MOST_NAMED, 'other')}`] : []
    const names = [...same.slice(0, MOST_NAMED).map(({ address }) => address), ...more]
    return ['', ...names, ...(noEdit ? [`  No edit: ${noEdit}`] : []), ...(fix ? [`  By hand: ${fix}`] : [])]
  })
}

function summarise(findings: Finding[], files: Rewritten[], hasWritten: boolean): string[] {
  const isMade = findings.some(({ editsIn }) => editsIn === 'source')
  if (files.length === 0) return [isMade ? 'The edits are already made. Plan again.' : 'There is nothing to edit.']
  const mended = counted(
    findings.filter(({ edits, editsIn }) => edits || editsIn === 'another-finding').length,
    'finding',
  )
  const size = `${counted(files.length, 'file')} for ${mended}`
  return hasWritten
    ? [`Edited ${size}. Plan again to check.`, ...files.map(({ path }) => `  ${path}`)]
    : [`The patch edits ${size}. Apply it with \`git apply\`, or add \`--write\`.`]
}

async function readPlans(options: InputOptions): Promise<{ stacks: Stack[]; root: string }> {
  const { plans } = options
  const inputs = await mapInputs(options, (input) => {
    const given =
      'report' in input ? input.fileName : plans.length === 1 ? plans.join() : `The plan of ${input.stack.name}`
    // A stored report is refused here: the edits in it could be anyone's.
    const { stack, rootModule } = onlyPlan([input], given)
    if (!rootModule)
      throw new InputError(
        `No source was found for ${plans.length === 1 ? given : `the stack ${stack.name}`}. Give the root module's folder with --source.`,
      )
    return [{ stack, root: rootModule.repositoryRoot }]
  })
  const [root, other] = new Set(inputs.map((input) => input.root))
  if (!root || other) throw new InputError('The plans belong to different repositories. Run this once for each.')
  return { stacks: inputs.map(({ stack }) => stack), root }
}

export async function fixCommand(args: string[]): Promise<CommandResult> {
  const { values, positionals: plans } = parseFlags(args, FLAGS)
  if (values.help) return { output: HELP }
  if (plans.length === 0) throw usageError('Give a plan, as in `plan-triage fix plan.json`')
  const config = await loadConfig(values.config)
  const { stacks, root } = await readPlans({ plans, source: values.source, history: values.history })
  const triaged = triageStacks(stacks, config)
  const canQuote = (path: string, lines: string[]): boolean => triaged.every((one) => one.canQuote(path, lines))
  const patch: Patcher = ({ path, text }, edited) =>
    values.write ? '' : writePatch(path, text, edited, (lines) => canQuote(path, lines))
  const named = triaged.flatMap(({ report: { name, findings } }) =>
    triaged.length > 1 ? findings.map((one) => ({ ...one, address: `${one.address} in ${name}` })) : findings,
  )
  const { findings, files } = rewrite(named, root, patch)
  if (values.write) writeTargets(files)

  const { sentence } = createTerminal({})
  const notes = [...summarise(findings, files, !!values.write), ...describeRest(findings)].map(sentence).join('\n')
  if (values.write) return { output: notes }
  process.stderr.write(`${notes}\n`)
  return { output: files.map((file) => file.patch).join('') }
}
