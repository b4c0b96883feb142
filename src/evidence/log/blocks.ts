/** An error or a warning as the engine prints it, without its box. */
export interface Block {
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

export function isCondition(title: string): boolean {
  return CONDITION.test(title)
}

export function isHeader(line: string): boolean {
  return HEADER.test(line)
}

/** The place, the source line and its values are indented, but for a line number of four digits. */
export function isSnippet(line: string): boolean {
  return /^(?:\s|\d{4,}: )/.test(line)
}

/** With no box, a line of a message can start with "Error:" too: a condition's first line, or one within a paragraph. */
function continues(block: Block, following: string[]): boolean {
  if (following.some((line) => LOCATION.test(line))) return false
  if (block.lines.at(-1) !== '') return block.isError || block.lines.length > 0
  return isCondition(block.title) && block.lines.findLast((line) => line !== '' && !isSnippet(line)) === undefined
}

/** Only a header at the start of a line counts: a value in a plan's diff is always indented. */
export function findBlocks(lines: string[]): Block[] {
  const blocks: Block[] = []
  let open: Block | undefined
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
