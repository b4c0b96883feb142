// Shows a Markdown report much as GitHub does on a phone.
//   npx tsx scripts/preview.ts REPORT.md PICTURE.png [--width 390] [--open]
// Needs Chromium, on the PATH or named by CHROMIUM.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'

const MAX_HEIGHT = 8000

const STYLE = `
  body { margin: 0; padding: 16px; box-sizing: border-box; color: #1f2328; background: #fff; overflow-wrap: break-word;
    font: 14px/1.5 -apple-system, 'Segoe UI', 'Noto Sans', Helvetica, Arial, sans-serif, 'Noto Color Emoji' }
  h2, h3 { margin: 24px 0 16px; font-weight: 600; line-height: 1.25 }
  h2 { margin-top: 0; padding-bottom: .3em; font-size: 1.5em; border-bottom: 1px solid #d1d9e0 }
  h3 { font-size: 1.25em }
  p, ul, pre, table, blockquote, details { margin: 0 0 16px }
  details[open] > summary { margin-bottom: 16px }
  ul { padding-left: 2em }
  a { color: #0969da }
  code { padding: .2em .4em; font: 85% ui-monospace, Menlo, 'Liberation Mono', monospace; font-weight: inherit;
    white-space: break-spaces; background: #818b981f; border-radius: 6px }
  pre { padding: 16px; overflow: hidden; line-height: 1.2; background: #f6f8fa; border-radius: 6px }
  pre code { padding: 0; white-space: pre; background: none }
  ins { color: #116329; background: #dafbe1; text-decoration: none }
  del { color: #82071e; background: #ffebe9; text-decoration: none }
  table { display: block; overflow: auto; border-collapse: collapse }
  th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }
  blockquote { padding: 0 1em; border-left: .25em solid #d1d9e0 }`

function colourDiffs(html: string): string {
  return html.replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^\+.*/gm, '<ins>$&</ins>').replace(/^-.*/gm, '<del>$&</del>'),
  )
}

function toPage(markdown: string, width: number, isOpen: boolean): string {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
  const body = colourDiffs(html)
    .replace(/<p>\[!([A-Z])([A-Z]+)\]/g, (_, first, rest) => `<p><b>${first}${rest.toLowerCase()}</b><br>`)
    .replaceAll('<details>', isOpen ? '<details open>' : '<details>')
  return `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><body style="width: ${width}px">${body}
    <script>document.documentElement.dataset.height = document.body.offsetHeight</script>`
}

function chromium(folder: string, ...args: string[]): string {
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((name) => `--disable-${name}`)
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const common = ['--headless', '--no-first-run', '--hide-scrollbars', `--user-data-dir=${join(folder, 'profile')}`]
  return execFileSync(process.env.CHROMIUM ?? 'chromium', [...common, ...quiet, ...asRoot, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    maxBuffer: 1 << 28,
  })
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { width: { type: 'string', default: '390' }, open: { type: 'boolean', default: false } },
})
const [input, output] = positionals
if (!input || !output) throw new Error('Usage: preview.ts REPORT.md PICTURE.png [--width 390] [--open]')

const folder = mkdtempSync(join(tmpdir(), 'plan-triage-preview-'))
try {
  const page = pathToFileURL(join(folder, 'page.html'))
  writeFileSync(page, toPage(readFileSync(input === '-' ? 0 : input, 'utf8'), Number(values.width), values.open))
  const height = Math.min(
    Number(/data-height="(\d+)"/.exec(chromium(folder, '--dump-dom', page.href))?.[1]),
    MAX_HEIGHT,
  )
  const size = [`--window-size=${values.width},${height}`, '--force-device-scale-factor=2']
  chromium(folder, ...size, `--screenshot=${resolve(output)}`, page.href)
} finally {
  rmSync(folder, { recursive: true, force: true })
}
