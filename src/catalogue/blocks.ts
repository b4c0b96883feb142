/**
 * What a provider's schema says of the objects in one resource type, by the name of the attribute or block that holds
 * them, at any depth. `npm run check:catalogue -- --write` takes them from the real providers.
 */
export interface Blocks {
  /** Lists and sets of objects whose keys the schema declares. */
  lists: ReadonlySet<string>
  /** Single such objects. */
  objects: ReadonlySet<string>
  /** Lists of maps, and values of no fixed type, which a plan shows just as it shows a block. */
  open: ReadonlySet<string>
}

/** What follows a name in the text form: `rule[] timeouts{} input*`. */
export const BLOCK_MARKS = { lists: '[]', objects: '{}', open: '*' } as const

export function parseBlocks(text = ''): Blocks {
  const words = text.split(' ')
  const marked = (mark: string): Set<string> =>
    new Set(words.filter((word) => word.endsWith(mark)).map((word) => word.slice(0, -mark.length)))
  return { lists: marked(BLOCK_MARKS.lists), objects: marked(BLOCK_MARKS.objects), open: marked(BLOCK_MARKS.open) }
}
