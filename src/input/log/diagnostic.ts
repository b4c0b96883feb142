import * as z from 'zod/mini'
import { formatPath } from '../../values/path.ts'
import type { Diagnostic } from '../stack.ts'

/** An error or a warning as the engine prints it, without its box. */
export interface DiagnosticBlock {
  isError: boolean
  title: string
  lines: string[]
}

/** The box's side is `│`, or the three characters that a Windows console's code page makes of its bytes. */
const GUTTER = /^\P{ASCII}{1,3}(?: |$)/u
const BOX_END = /^(?:╵|Γò╡|ÔòÁ|â•µ)/
const HEADER = /^(Error|Warning): (.*)$/
const LOCATION = /^ {2}(?:with \S|on .+ line \d)/
const CONDITION = /^(?:Check block assertion failed|.* (?:pre|post)condition failed|Invalid value for variable)$/

function isCondition(title: string): boolean {
  return CONDITION.test(title)
}

export function isHeader(line: string): boolean {
  return HEADER.test(line)
}

/** The place, the source line and its values are indented, but for a line number of four digits. */
function isSnippet(line: string): boolean {
  return /^(?:\s|\d{4,}: )/.test(line)
}

/** With no box, a line of a message can start with "Error:" too: a condition's first line, or one within a paragraph. */
function continues(block: DiagnosticBlock, following: string[]): boolean {
  if (following.some((line) => LOCATION.test(line))) return false
  if (block.lines.at(-1) !== '') return block.isError || block.lines.length > 0
  return isCondition(block.title) && block.lines.findLast((line) => line !== '' && !isSnippet(line)) === undefined
}

/** Only a header at the start of a line counts: a value in a plan's diff is always indented. */
export function findBlocks(lines: string[]): DiagnosticBlock[] {
  const blocks: DiagnosticBlock[] = []
  let open: DiagnosticBlock | undefined
  let isBoxed = false
  for (const [at, line] of lines.entries()) {
    const text = line.replace(GUTTER, '')
    const hasGutter = text !== line
    if (BOX_END.test(line)) open = undefined
    const [, severity, title] = HEADER.exec(text) ?? []
    const isWithin =
      open && title !== undefined && (isBoxed ? hasGutter : !hasGutter && continues(open, lines.slice(at + 1, at + 3)))
    if (title !== undefined && !isWithin) {
      open = { isError: severity === 'Error', title: title.trim(), lines: [] }
      isBoxed = hasGutter
      blocks.push(open)
    } else if (hasGutter === isBoxed) open?.lines.push(text)
  }
  return blocks
}

const ADDRESS = /^ {2}with (\S.*),$/
const PLACE = /^ {2}on (.{1,1000}?) line (\d{1,9})(?:, in (.*))?[:,]$/
const RESOURCE_BLOCK = /^(resource|data) "([\w-]+)" "([^"\s]+)"$/
const QUOTED = /([\w."[\]-]{1,200}) is "(.*)"$/
const PATH_STEP = /(?:AttributeName|ElementKeyString)\("([^"\n]{1,200})"\)|ElementKeyInt\((\d{1,9})\)/g
const STEPS = new RegExp(`(?:(?:${PATH_STEP.source})\\.?){1,50}`)

/** The plugin protocol's own spelling of a path: `AttributeName("spec").ElementKeyInt(0)`. */
function attributePath(detail: string): string | undefined {
  const steps = [...(STEPS.exec(detail)?.[0] ?? '').matchAll(PATH_STEP)]
  return formatPath(steps.map(([, name, index]) => name ?? Number(index))) || undefined
}

/** Only the first paragraph: with no box, nothing says where the message ends and other output begins. */
function conditionMessage(title: string, detail: string): string | undefined {
  const isValidation = title === 'Invalid value for variable'
  if (!isCondition(title) || (isValidation && !detail.includes('This was checked by the validation rule')))
    return undefined
  const [paragraph = ''] = detail.split(/\n\n|\nThis was checked by the validation rule/, 1)
  return paragraph.replaceAll('\n', ' ').trim() || undefined
}

/** Old engines name only the block. Outside the root's own folder it is in some module, whose address is not said. */
function blockAddress(context: string | undefined, file: string | undefined): string | undefined {
  const [, kind, type, name] = RESOURCE_BLOCK.exec(context ?? '') ?? []
  return kind && !file?.includes('/') ? `${kind === 'data' ? 'data.' : ''}${type}.${name}` : undefined
}

interface Parts extends Pick<Diagnostic, 'title' | 'detail' | 'address' | 'file' | 'line'> {
  context?: string
  /** Lines such as `var.size is "large"`. */
  statements?: string[]
}

function assemble({ title, detail, address, context, line, statements = [], ...parts }: Parts): Diagnostic {
  // `<value for var.x>` and the like are not files.
  const file = parts.file?.startsWith('<') ? undefined : parts.file?.replaceAll('\\', '/')
  const quoted = statements.flatMap((statement) => {
    const [, reference, text] = QUOTED.exec(statement) ?? []
    return reference && text ? [{ name: reference.replace(/"\]$/, ''), text: text.replace(/\\(["\\])/g, '$1') }] : []
  })
  return {
    title,
    detail,
    conditionMessage: conditionMessage(title, detail),
    quoted: quoted.length > 0 ? quoted : undefined,
    address: address ?? blockAddress(context, file),
    path: attributePath(`${title}\n${detail}`),
    file,
    line: (file && line) || undefined,
  }
}

export function fromBlock({ title, lines }: DiagnosticBlock): Diagnostic {
  const find = (pattern: RegExp): string[] => pattern.exec(lines.find((line) => pattern.test(line)) ?? '') ?? []
  const [, address] = find(ADDRESS)
  const [, file, line, context] = find(PLACE)
  const start = lines.findIndex((line) => line !== '' && !isSnippet(line))
  const detail = start < 0 ? '' : lines.slice(start).join('\n').trim()
  return assemble({
    title,
    detail,
    address,
    file,
    line: Number(line),
    context,
    statements: lines.filter((one) => /^ +\P{ASCII}{1,3} /u.test(one)),
  })
}

const snippet = z.object({
  context: z.nullish(z.string()),
  values: z.nullish(z.array(z.object({ traversal: z.string(), statement: z.string() }))),
})

const eventSchema = z.object({
  '@message': z.string(),
  diagnostic: z.optional(
    z.object({
      summary: z.string(),
      detail: z.optional(z.string()),
      address: z.optional(z.string()),
      range: z.optional(z.object({ filename: z.string(), start: z.object({ line: z.int().check(z.nonnegative()) }) })),
      snippet: z.optional(snippet),
    }),
  ),
})

function parseEvent(line: string): z.output<typeof eventSchema> {
  try {
    return eventSchema.parse(JSON.parse(line))
  } catch {
    return { '@message': 'The log holds an error that is cut off or damaged' }
  }
}

/** Reads a line of `plan -json` whose level is `error`. */
export function fromEvent(line: string): Diagnostic {
  const { '@message': message, diagnostic } = parseEvent(line)
  const [title = '', ...rest] = (diagnostic?.summary ?? message).trim().split('\n')
  return assemble({
    title: title.trim(),
    detail: [...rest, diagnostic?.detail ?? ''].join('\n').trim(),
    address: diagnostic?.address,
    file: diagnostic?.range?.filename,
    line: diagnostic?.range?.start.line,
    context: diagnostic?.snippet?.context ?? undefined,
    statements: diagnostic?.snippet?.values?.map(({ traversal, statement }) => `${traversal} ${statement}`),
  })
}
