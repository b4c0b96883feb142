import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { parseFragment } from 'parse5'

const descendants = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)])

export function textOf(node, skip = []) {
  if (skip.includes(node.nodeName)) return ''
  if (node.nodeName === 'br') return '\n'
  return node.value ?? (node.childNodes ?? []).map((child) => textOf(child, skip)).join('')
}

/** Markdown as a browser gets it, with raw HTML let through so that any would show. */
export function pageOf(markdown) {
  const options = {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  }
  const root = parseFragment(micromark(markdown, options))
  const nodes = descendants(root)
  const all = (name) => nodes.filter(({ nodeName }) => nodeName === name)
  return {
    all,
    text: textOf(root),
    /** What shows before any fold is opened. */
    open: textOf(root, ['details']),
    /** Where GitHub looks for mentions, references and emoji. */
    prose: textOf(root, ['code', 'a']),
    texts: (name) => all(name).map((node) => textOf(node)),
    links: all('a').map(({ attrs }) => attrs.find(({ name }) => name === 'href').value),
    tags: nodes.map(({ nodeName }) => nodeName).filter((name) => name !== '#text'),
  }
}
