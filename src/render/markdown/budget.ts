import { paragraphs } from './inline.ts'

/** Something to say, at up to three lengths: its name, its gist, and all of it. Each is whole Markdown. */
export interface MarkdownBlock {
  forms: (() => string)[]
  /** How many findings or other things it stands for. */
  count: number
  /** A failure, a destroy or a risk: named before anything else gets a byte. */
  isUrgent?: boolean
}

export interface MarkdownPart {
  blocks: MarkdownBlock[]
  /** Puts a heading or a fold around the blocks that fit, and says how many things did not. */
  frame: (shown: string[], leftOut: number) => string
  /** Gets room only after all else has its gist. */
  isMinor?: boolean
}

const SEPARATOR_BYTES = 2
const LONGEST = 2

export const bytesOf = (text: string): number => Buffer.byteLength(text)

class Allotment {
  readonly chosen = new Map<MarkdownBlock, { form: number; text: string; bytes: number }>()
  room: number

  constructor(room: number) {
    this.room = room
  }

  /** Takes blocks, in order, up to a form, while that leaves `reserve` bytes. */
  raise(blocks: readonly MarkdownBlock[], wanted: number, reserve = 0): void {
    let misses = 0
    for (const block of blocks) {
      const form = Math.min(wanted, block.forms.length - 1)
      const current = this.chosen.get(block)
      if (current && current.form >= form) continue
      const text = block.forms[form]?.() ?? ''
      const bytes = bytesOf(text) + SEPARATOR_BYTES
      const growth = bytes - (current?.bytes ?? 0)
      if (growth <= this.room - reserve) {
        this.room -= growth
        this.chosen.set(block, { form, text, bytes })
      } else if (++misses > 20) return
    }
  }
}

function allot(parts: readonly MarkdownPart[], room: number): Allotment {
  const all = parts.flatMap(({ blocks }) => blocks)
  const whole = new Allotment(room)
  whole.raise(all, LONGEST)
  if (whole.chosen.size === all.length) return whole

  const major = parts.flatMap(({ blocks, isMinor }) => (isMinor ? [] : blocks))
  const allotment = new Allotment(room)
  allotment.raise(
    all.filter(({ isUrgent }) => isUrgent),
    0,
  )
  // Thousands of names must leave room to explain the first few.
  allotment.raise(major, 0, allotment.room / 2)
  allotment.raise(major, 1)
  allotment.raise(major, 0)
  allotment.raise(all, 0)
  allotment.raise(all, 1)
  allotment.raise(all, LONGEST)
  return allotment
}

export const countOf = (blocks: readonly MarkdownBlock[]): number => blocks.reduce((sum, { count }) => sum + count, 0)

/** The parts within a size, with detail dropped from the last ones first. Their frames are always there. */
export function fitParts(parts: readonly MarkdownPart[], maxBytes: number): { text: string; isWhole: boolean } {
  // A frame is longest when it both shows something and leaves something out.
  const frames = parts.reduce(
    (sum, { frame, blocks }) => sum + bytesOf(frame(['-'], countOf(blocks))) + SEPARATOR_BYTES,
    0,
  )
  const { chosen } = allot(parts, maxBytes - frames)
  const texts = parts.map(({ blocks, frame }) =>
    frame(
      blocks.flatMap((block) => chosen.get(block)?.text ?? []),
      countOf(blocks.filter((block) => !chosen.has(block))),
    ),
  )
  const isWhole = parts.every(({ blocks }) =>
    blocks.every((block) => chosen.get(block)?.form === block.forms.length - 1),
  )
  return { text: paragraphs(texts), isWhole }
}
