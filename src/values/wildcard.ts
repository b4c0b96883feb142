import { memoised } from './memoised.ts'

/** `*` stands for any text. Addresses hold brackets, dots and slashes, so a file glob would misread them. */
export const wildcard = memoised((pattern: string): ((text: string) => boolean) => {
  const [start = '', ...middles] = pattern.split('*')
  const end = middles.pop()
  if (end === undefined) return (text) => text === pattern
  return (text) => {
    if (!text.startsWith(start) || !text.endsWith(end)) return false
    let at = start.length
    for (const middle of middles) {
      const found = text.indexOf(middle, at)
      if (found < 0) return false
      at = found + middle.length
    }
    return at <= text.length - end.length
  }
})
