function commonStart(left: string, right: string): number {
  let length = 0
  while (length < left.length && left.charCodeAt(length) === right.charCodeAt(length)) length++
  return length
}

function commonEnd(left: string, right: string, most: number): number {
  let length = 0
  while (length < most && left.charCodeAt(left.length - 1 - length) === right.charCodeAt(right.length - 1 - length))
    length++
  return length
}

/** Never cuts a character in two. */
function slice(text: string, start: number, end: number): string {
  return text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
}

/** Keeps both ends of a text that is too long. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  const tail = Math.floor(limit / 3)
  return `${slice(text, 0, limit - tail - 1)}…${slice(text, text.length - tail, text.length)}`
}

/** Shortens a text around where it differs from another, so that two long values never look alike. */
export function excerpt(text: string, other: string, limit: number): string {
  if (text.length <= limit) return text
  const same = commonStart(text, other)
  if (same === text.length && same === other.length) return shorten(text, limit)
  const context = Math.min(Math.floor(limit / 4), 24)
  const start = Math.max(0, same - context)
  const end = Math.min(
    text.length,
    text.length - commonEnd(text, other, Math.min(text.length, other.length) - same) + context,
  )
  return `${start > 0 ? '…' : ''}${shorten(slice(text, start, end), limit)}${end < text.length ? '…' : ''}`
}

/** Two texts without the whole lines that they share, but for those within `margin` characters of where they differ. */
export function aroundDifference(left: string, right: string, margin: number): [string, string] {
  const same = commonStart(left, right)
  const start = same > margin ? left.lastIndexOf('\n', same - margin) + 1 : 0
  const sameEnd = commonEnd(left, right, Math.min(left.length, right.length) - same)
  const lineEnd = left.indexOf('\n', left.length - sameEnd + margin)
  const cut = lineEnd < 0 ? 0 : left.length - lineEnd - 1
  return [left.slice(start, left.length - cut), right.slice(start, right.length - cut)]
}
