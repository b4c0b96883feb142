export interface TextSpan {
  text: string
  isCode: boolean
}

/** Splits a sentence at its code spans, as CommonMark does. A backtick with no partner stays in the text. */
export function spansOf(sentence: string): TextSpan[] {
  const pieces = sentence.split(/(`+)/)
  const partners = new Map<number, number | undefined>()
  const nextByFence = new Map<string | undefined, number>()
  for (let at = pieces.length - 2; at > 0; at -= 2) {
    partners.set(at, nextByFence.get(pieces[at]))
    nextByFence.set(pieces[at], at)
  }

  const spans: TextSpan[] = []
  let start = 0
  for (let at = 1; at < pieces.length; at += 2) {
    const end = partners.get(at)
    if (end === undefined) continue
    const code = pieces.slice(at + 1, end).join('')
    const isPadded = code.startsWith(' ') && code.endsWith(' ') && code.trim() !== ''
    spans.push({ text: pieces.slice(start, at).join(''), isCode: false })
    spans.push({ text: isPadded ? code.slice(1, -1) : code, isCode: true })
    start = end + 1
    at = end
  }
  return [...spans, { text: pieces.slice(start).join(''), isCode: false }].filter(({ text }) => text !== '')
}
