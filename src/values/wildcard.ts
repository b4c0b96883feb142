import { memoised } from './memoised.ts'

/** Whether `text` is these pieces in order, with anything between them. */
export function holdsPieces(text: string, pieces: string[]): boolean {
  let from = 0
  for (const [at, piece] of pieces.entries()) {
    const found = at === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, from)
    if (found < from || (at === 0 && found > 0) || !text.startsWith(piece, found)) return false
    from = found + piece.length
  }
  return true
}

/** `*` stands for any text. Addresses hold brackets, dots and slashes, so a file glob would misread them. */
export const wildcard = memoised((pattern: string): ((text: string) => boolean) => {
  const pieces = pattern.split('*')
  const start = pieces[0] as string
  const end = pieces.at(-1) as string
  if (pieces.length === 3 && start + end === '') return (text) => text.includes(pieces[1] as string)
  if (pieces.length === 2)
    return (text) => text.startsWith(start) && text.endsWith(end) && text.length >= pattern.length - 1
  return (text) => text.startsWith(start) && text.endsWith(end) && holdsPieces(text, pieces)
})
