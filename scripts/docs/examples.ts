// The manual's worked examples. A page marks the place of each with `<!-- example: NAME -->` and `<!-- /example -->`.
import { readFileSync } from 'node:fs'
import type * as library from '../../src/index.ts'

export const PAGES = ['README.md', 'docs/verdicts.md']

type Library = Pick<typeof library, 'triage' | 'renderMarkdown'>

interface Example {
  files: { plan: string; source: string; observed?: string }
  /** The resources whose findings are shown. */
  addresses: string[]
  /** The output of `plan`, and the part of it to quote. */
  printed?: { log: string; parts: RegExp[] }
}

const CASES = '__tests__/fixtures/cases'
const SHOP = 'examples/shop'
const filesOf = (name: string): Example['files'] => ({
  plan: `${CASES}/${name}/plan.json`,
  source: `${CASES}/${name}/source`,
})
const quote = (name: string, ...parts: RegExp[]): Example['printed'] => ({ log: `${CASES}/${name}/plan.log`, parts })

export const EXAMPLES: Record<string, Example> = {
  shop: {
    files: { plan: `${SHOP}/plan.json`, source: SHOP },
    addresses: [
      'google_compute_firewall.bastion',
      'module.shop.google_container_cluster.this',
      'cloudflare_tunnel_route.host_v4',
    ],
  },
  real: {
    files: filesOf('engine-service-modules'),
    addresses: ['module.service["billing"].aws_sqs_queue.jobs'],
    printed: quote('engine-service-modules', /^ {2}# module.service\["billing"\].aws_sqs_queue.jobs .*?^ {4}\}/ms),
  },
  noise: {
    files: filesOf('cloudflare-tunnel-route-as-reported'),
    addresses: ['cloudflare_tunnel_route.host_v4'],
    printed: quote('cloudflare-tunnel-route-as-reported', /^ {2}# cloudflare_tunnel_route.host_v4 .*?^ {4}\}/ms),
  },
  'spurious-replacement': {
    files: filesOf('gke-dns-as-reported'),
    addresses: ['module.shop.google_container_cluster.this'],
    printed: quote('gke-dns-as-reported', /^ {2}# module.shop.*\n.*/m, /^ {6}- dns_config .*?\}/ms),
  },
  'ignored-drift': {
    files: {
      ...filesOf('ionos-allow-list-as-reported'),
      observed: `${CASES}/ionos-allow-list-observed-cleared/observed.json`,
    },
    addresses: ['ionoscloud_k8s_cluster.platform'],
    printed: quote('ionos-allow-list-as-reported', /^No changes.*/m),
  },
}

function planLines({ log, parts }: NonNullable<Example['printed']>): string {
  const text = readFileSync(log, 'utf8')
  const quoted = parts.map((part) => {
    const [lines] = part.exec(text) ?? []
    if (!lines) throw new Error(`${log} has nothing that matches ${part}.`)
    return lines
  })
  return `\`\`\`text\n${quoted.join('\n      ...\n')}\n\`\`\``
}

/** A quotation cannot hold an alert, and the comment's headings are not the page's. */
function asQuotation(comment: string): string {
  return comment
    .trim()
    .replace(/^#+ (.*)/gm, '**$1**')
    .replace(/^> \[!\w+\]\n/gm, '')
    .replace('<details>', '<details open>')
    .split('\n')
    .map((line) => `> ${line}`.trimEnd())
    .join('\n')
}

export async function commentOn({ files, addresses }: Example, { triage, renderMarkdown }: Library): Promise<string> {
  const { plan, ...others } = files
  const report = await triage({ plans: [plan], ...others, repositoryRoot: files.source })
  const isShown = ({ address }: { address?: string }): boolean => addresses.includes(address ?? '')
  const plans = report.plans.map((each) => ({
    ...each,
    findings: each.findings.filter(isShown),
    warnings: each.warnings.filter(isShown),
    outputs: [],
    evidence: { ...each.evidence, wanted: [] },
  }))
  if (plans[0]?.findings.length !== addresses.length) throw new Error(`${plan} lacks a finding for ${addresses}.`)
  return renderMarkdown({ ...report, plans })
}

async function render(example: Example, build: Library): Promise<string> {
  const { printed } = example
  const comment = asQuotation(await commentOn(example, build))
  return printed ? `The plan says:\n\n${planLines(printed)}\n\nPlan Triage comments:\n\n${comment}` : comment
}

/** The page's text, with each marked part as this build writes it. */
export async function withExamples(page: string, build: Library): Promise<string> {
  let text = page
  for (const [marked, name = ''] of page.matchAll(/<!-- example: (\S+) -->.*?<!-- \/example -->/gs)) {
    const example = EXAMPLES[name]
    if (!example) throw new Error(`There is no example named ${name}.`)
    const fresh = `<!-- example: ${name} -->\n\n${await render(example, build)}\n\n<!-- /example -->`
    text = text.replace(marked, () => fresh)
  }
  return text
}
