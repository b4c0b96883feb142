import { shorten } from '../../report/excerpt.ts'
import type { Finding } from '../../report/schema.ts'
import { codeSpan, fenceFor } from '../../values/words.ts'
import { spansOf } from '../spans.ts'
import { defuse } from '../terminal.ts'

// GitHub finds mentions, references and emoji after it has undone Markdown's escapes, and skips only code.
// So users' text is never escaped: whatever could mean something goes into a code span or a fence.

const CODE_LENGTH = 1000
const SENTENCE_LENGTH = 2000

const HARMLESS = /^[\p{L}\p{M}\p{N}.,;:?'"()%/’…-]+$/u
const LINK_LIKE = /:.*[:/]|www\.|[a-z]-\d|\b[\da-f]{7,40}\b/i

/** A comment's marker is looked for in its source, where a code span would not hide a forged one. */
const inert = (text: string): string => defuse(text).replaceAll('<!--', '<\\u0021--')

export function code(text: string): string {
  return codeSpan(inert(shorten(text, CODE_LENGTH)))
}

function word(text: string): string {
  if (text.length <= 60 && HARMLESS.test(text) && !LINK_LIKE.test(text)) return text
  const [, opening = '', core = '', closing = ''] = /^(\(?)(.+?)([.,;:!?)]{0,3})$/s.exec(text) ?? []
  return core.length <= 60 && HARMLESS.test(core) && !LINK_LIKE.test(core) && closing === '!'
    ? text
    : opening + code(core) + closing
}

/** A sentence of the report, or any other text, as one line that can start no block. */
export function prose(sentence: string): string {
  let line = ''
  for (const { text, isCode } of spansOf(shorten(sentence, SENTENCE_LENGTH).trim())) {
    const next = isCode ? code(text) : text.replace(/\s+/g, ' ').replace(/\S+/g, word)
    line += line.endsWith('`') && next.startsWith('`') ? ` ${next}` : next
  }
  return line.replace(/^(\d*)(-|(?<=\d)[.)](?= |$))/, '$1\\$2')
}

/** A pipe ends a cell even in a code span, and a backslash before it would undo its escape. */
export function cell(markdown: string): string {
  return markdown.replaceAll('\\|', '\\u005c|').replaceAll('|', '\\|')
}

export function fence(language: 'diff' | 'hcl', lines: readonly string[]): string {
  const text = lines.map((line) => inert(shorten(line, CODE_LENGTH))).join('\n')
  const marks = fenceFor(text)
  return `${marks}${language}\n${text}\n${marks}`
}

/** `summary` is the product's own text. */
export function fold(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

export function link(label: string, url: string): string {
  const escapeByte = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`
  return `[${label}](${url.replace(/[()<>[\]\\`|"' ]/g, escapeByte)})`
}

/** A link from the report, labelled by where it really leads. */
function reference(text: string): string | undefined {
  const url = text.length <= 500 && URL.canParse(text) ? new URL(text) : undefined
  if (url?.protocol !== 'https:' || url.username || url.password) return undefined
  const [, kind] =
    (url.host === 'github.com' && /^\/[^/]+\/[^/]+\/(issues|pull|discussions)\/\d/.exec(url.pathname)) || []
  if (!kind) return link(code(url.host).replace(/^`([a-z\d.-]+)`$/, '$1'), url.href)
  // A plain link would leave a backlink on the upstream thread from every pull request.
  url.host = 'redirect.github.com'
  return link(kind === 'pull' ? 'Upstream fix' : 'Upstream report', url.href)
}

export function references(links: readonly string[] = []): string {
  return links
    .slice(0, 4)
    .flatMap((text) => reference(text) ?? [])
    .join(' · ')
}

export function place(location: Finding['location'], blobUrl: string | undefined): string {
  if (!location) return ''
  const { file, line } = location
  const steps = file.split('/')
  const isInRepository = file.length <= 500 && !/\p{Cs}/u.test(file) && steps.every((step) => !/^\.{0,2}$/.test(step))
  if (!blobUrl || !isInRepository) return code(`${file}:${line}`)
  const name = `${steps.at(-1)}:${line}`
  const label = /^[a-z\d][a-z\d.-]*:\d+$/i.test(name) ? name : code(name)
  return link(label, `${blobUrl.replace(/\/$/, '')}/${steps.map(encodeURIComponent).join('/')}#L${line}`)
}

export const joinPresent = (parts: readonly (string | false | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator)

export const paragraphs = (parts: readonly (string | false | undefined)[]): string => joinPresent(parts, '\n\n')
