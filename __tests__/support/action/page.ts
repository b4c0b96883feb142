import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { parseFragment } from 'parse5'

const descendants = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)])

function textOf(node, skipped = []) {
  if (node.nodeName === '#text') return node.value
  return skipped.includes(node.nodeName) ? ' ' : (node.childNodes ?? []).map((child) => textOf(child, skipped)).join('')
}

/** Markdown as a reader gets it, with raw HTML let through as GitHub would. */
export function pageOf(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
  const root = parseFragment(html)
  const nodes = descendants(root)
  const all = (name) => nodes.filter(({ nodeName }) => nodeName === name)
  return {
    text: textOf(root),
    /** The text in which GitHub looks for mentions. */
    prose: textOf(root, ['code', 'pre', 'a']),
    tags: [...new Set(nodes.flatMap(({ tagName }) => tagName ?? []))],
    hidden: all('#comment').map(({ data }) => data),
    links: all('a').map(({ attrs }) => attrs.find(({ name }) => name === 'href')?.value),
    rows: all('tr').map((row) => row.childNodes.filter(({ tagName }) => tagName).map((cell) => textOf(cell))),
  }
}
