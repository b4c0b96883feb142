import * as z from 'zod/mini'
import { InputError } from '../../errors.ts'
import { KEY, parseAddress } from '../../values/address.ts'
import { groupBy } from '../../values/collections.ts'
import { parseJson } from '../../values/json.ts'
import { entryOf } from '../../values/memoised.ts'
import { nameOfUnit } from '../terragrunt/paths.ts'
import { type LogLine, linesOf } from './prefix.ts'
import { readLog } from './read-log.ts'

export type OperationAction = 'create' | 'update' | 'delete'

/** One call to a provider. A replacement is two. */
export interface Operation {
  address: string
  /** Only a text log tells a deposed object from the current one. */
  deposed?: string
  action: OperationAction
  /** The old object's id. It may be secret, and is never published. */
  id?: string
  /** A text log has no line for an error, only a start with no end. */
  isComplete: boolean
  seconds?: number
}

export interface ApplyLog {
  operations: Operation[]
  /** The log has the engine's closing line, which an apply with any error lacks. */
  isComplete: boolean
  errorCount: number
  /** When the last operation started or ended, in milliseconds. Only `-json` has times. */
  endedAt?: number
}

type LogEvent =
  { kind: 'summary' | 'outputs' } | ({ kind: 'start' | 'complete'; time?: number } & Omit<Operation, 'isComplete'>)

const STEP = String.raw`[^\s.[\]"():]+(?:\[(?:${KEY})\])?`
const OPERATION_LINE = new RegExp(
  String.raw`^(?<address>${STEP}(?:\.${STEP})+)(?: \(deposed object (?<deposed>\w+)\))?: ` +
    String.raw`(?:(?<start>Creating|Modifying|Destroying)\.\.\.(?: \[id=(?<id>.*)\]$)?|(?<end>Creation|Modifications|Destruction) complete after (?<took>[\dhms]+))`,
)
const ACTIONS: Record<string, OperationAction> = { C: 'create', M: 'update', D: 'delete' }

function secondsOf(duration: string): number {
  const amount = (unit: string): number => Number(new RegExp(`(\\d+)${unit}`).exec(duration)?.[1] ?? 0)
  return amount('h') * 3600 + amount('m') * 60 + amount('s')
}

function fromText(line: string): LogEvent | undefined {
  if (/^(?:Apply|Destroy) complete! Resources: /.test(line)) return { kind: 'summary' }
  if (line === 'Outputs:') return { kind: 'outputs' }
  const { address, deposed, start, id, end, took } = OPERATION_LINE.exec(line)?.groups ?? {}
  const action = ACTIONS[(start ?? end)?.charAt(0) ?? '']
  if (!address || !action) return undefined
  return {
    kind: start ? 'start' : 'complete',
    address,
    deposed,
    action,
    id,
    seconds: took ? secondsOf(took) : undefined,
  }
}

const jsonEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('change_summary'), changes: z.object({ operation: z.enum(['apply', 'destroy']) }) }),
  z.object({
    type: z.enum(['apply_start', 'apply_complete']),
    '@timestamp': z.optional(z.string()),
    hook: z.object({
      resource: z.object({ addr: z.string() }),
      action: z.enum(['create', 'update', 'delete']),
      id_key: z.optional(z.string()),
      id_value: z.optional(z.string()),
      elapsed_seconds: z.optional(z.number()),
    }),
  }),
])

function fromJson(line: string): LogEvent | undefined {
  const event = /"(?:apply_start|apply_complete|change_summary)"/.test(line)
    ? jsonEvent.safeParse(parseJson(line)).data
    : undefined
  if (!event) return undefined
  if (event.type === 'change_summary') return { kind: 'summary' }
  const { resource, action, id_key, id_value, elapsed_seconds } = event.hook
  return {
    kind: event.type === 'apply_start' ? 'start' : 'complete',
    address: resource.addr,
    action,
    id: id_key === 'id' ? id_value : undefined,
    seconds: elapsed_seconds,
    time: Date.parse(event['@timestamp'] ?? '') || undefined,
  }
}

function eventOf({ text, isTerragrunts }: LogLine): LogEvent | undefined {
  return isTerragrunts ? undefined : text.startsWith('{') ? fromJson(text) : fromText(text)
}

const SAVE_LOG = 'Save it with `terraform apply tfplan 2>&1 | tee apply.log`.'

function logOf(lines: readonly LogLine[], errorCount: number, fileName: string): ApplyLog {
  const operations: Operation[] = []
  const running = new Map<string, Operation[]>()
  const units = new Set<string | undefined>()
  let summaries = 0
  let endedAt: number | undefined
  for (const line of lines) {
    const [event, { unit }] = [eventOf(line), line]
    // An output's value is the user's text, and may read like any line.
    if (event?.kind === 'outputs' && summaries > 0 && !unit) break
    if (!event || event.kind === 'outputs') continue
    units.add(unit)
    if (!('address' in event)) summaries++
    else if (parseAddress(event.address)?.mode === 'managed') {
      const { kind, time, ...operation } = event
      const open = entryOf(running, `${operation.action} ${operation.address}`, () => [])
      endedAt = time ?? endedAt
      if (kind === 'start') {
        const started = { ...operation, isComplete: false }
        operations.push(started)
        open.push(started)
      } else {
        // Terraform names a deposed object as it starts to destroy it, but not when it is done.
        const at = open.findLastIndex(({ deposed }) => deposed === operation.deposed)
        Object.assign(open.splice(at, 1)[0] ?? {}, { isComplete: true, seconds: operation.seconds })
      }
    }
  }
  if (summaries > 1 || units.size > 1) {
    throw new InputError(`${fileName} holds several applies. Save each stack's apply to a log of its own.`)
  }
  return { operations, isComplete: summaries > 0, errorCount, endedAt }
}

const showsApply = ({ operations, isComplete, errorCount }: ApplyLog): boolean =>
  isComplete || operations.length + errorCount > 0

/** The applies in a log of `terragrunt run --all`, by unit. Any other log has none. */
export function readUnitApplyLogs(text: string, fileName: string): Map<string, ApplyLog> {
  const lines = groupBy(linesOf(text), ({ unit }) => unit)
  if (lines.get(undefined)?.some(eventOf)) return new Map()
  const errors = groupBy(readLog(text), ({ unit }) => unit)
  const logs = [...new Set([...lines.keys(), ...errors.keys()])].flatMap((unit): [string, ApplyLog][] =>
    unit ? [[unit, logOf(lines.get(unit) ?? [], errors.get(unit)?.length ?? 0, fileName)]] : [],
  )
  return new Map(logs.filter(([, log]) => showsApply(log)))
}

/** Reads what `apply` printed, as text or as `-json` lines. `unitFolder` is that of the plan's Terragrunt unit. */
export function readApplyLog(text: string, fileName: string, unitFolder?: string): ApplyLog {
  const units = unitFolder ? readUnitApplyLogs(text, fileName) : undefined
  if (unitFolder && units?.size) {
    const own = units.get(nameOfUnit(unitFolder, units.keys()) ?? '')
    if (own) return own
    throw new InputError(`${fileName} shows no apply of this plan's unit. Give the log of the run that applied it.`)
  }
  const log = logOf(linesOf(text), readLog(text).length, fileName)
  if (showsApply(log)) return log
  throw new InputError(`${fileName} is not the log of an apply: it shows no change, result or error. ${SAVE_LOG}`)
}
