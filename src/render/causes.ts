import type { Finding } from '../report/schema.ts'
import { destroys } from '../report/verdicts.ts'
import { withoutKeys } from '../values/address.ts'

/** So that every destroy can be named under a size limit, no one entry holds more than this. */
export const DESTROYS_PER_ENTRY = 100

function hasOwnEdit({ attributes, action }: Finding): boolean {
  return action !== 'delete' && attributes.some(({ verdict, unknown }) => verdict === 'real' && !unknown)
}

/** A consequence is folded, so it never goes under a cause that is less alarming, or that is shown apart. */
function canGoUnder(finding: Finding, cause: Finding): boolean {
  if (Boolean(finding.accepted) !== Boolean(cause.accepted) || finding.inBaseline !== cause.inBaseline) return false
  if (finding.unjudged || (finding.verdict === 'noise') !== (cause.verdict === 'noise')) return false
  if (finding.verdict === 'spurious-replacement') return cause.verdict === 'spurious-replacement'
  return !destroys(finding) || (destroys(cause) && cause.verdict === 'real')
}

/** Both halves of a rename, and all the instances of a renamed block, share this. */
function renameOf({ moved }: Finding): string | undefined {
  const [move] = moved ?? []
  return move && `${withoutKeys(move.from)} ${withoutKeys(move.to)}`
}

function parentsOf(findings: readonly Finding[]): Map<Finding, Finding> {
  const planned = findings.filter(({ verdict }) => verdict !== 'ignored-drift')
  const byAddress = new Map(planned.filter(({ deposed }) => !deposed).map((finding) => [finding.address, finding]))
  const firstOfRename = new Map<string | undefined, Finding>()
  for (const finding of [...planned.filter(destroys), ...planned]) {
    if (finding.moved && !firstOfRename.has(renameOf(finding))) firstOfRename.set(renameOf(finding), finding)
  }

  const parents = new Map<Finding, Finding>()
  for (const finding of planned.filter((one) => !hasOwnEdit(one))) {
    const causes = [
      firstOfRename.get(renameOf(finding)),
      ...(finding.causedBy ?? []).map((cause) => byAddress.get(cause)),
    ]
    const parent = causes.find((cause) => cause && cause !== finding && canGoUnder(finding, cause))
    if (parent) parents.set(finding, parent)
  }
  return parents
}

/** Each first cause in one plan, with all that follows from it. Every finding is one or the other, even in a cycle. */
export function byCause(findings: readonly Finding[]): Map<Finding, Finding[]> {
  const parents = parentsOf(findings)
  const roots = new Map<Finding, Finding>()
  for (const finding of findings) {
    const trail = new Set<Finding>()
    let last = finding
    for (
      let next: Finding | undefined = finding;
      next && !trail.has(next) && !roots.has(last);
      next = parents.get(next)
    ) {
      trail.add(next)
      last = next
    }
    const root = roots.get(last) ?? last
    for (const step of trail) roots.set(step, root)
  }

  const trees = new Map(findings.filter((one) => roots.get(one) === one).map((root) => [root, [] as Finding[]]))
  const destroyed = new Map<Finding, number>()
  for (const finding of findings) {
    const root = roots.get(finding) ?? finding
    if (root === finding) continue
    const count = (destroyed.get(root) ?? 0) + Number(destroys(finding))
    destroyed.set(root, count)
    if (destroys(finding) && count > DESTROYS_PER_ENTRY) trees.set(finding, [])
    else trees.get(root)?.push(finding)
  }
  return trees
}
