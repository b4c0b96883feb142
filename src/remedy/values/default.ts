import type { Trail } from '../../configuration/value/trail.ts'
import {
  isCollection,
  isMap,
  isNull,
  listOf,
  mapOf,
  memberOf,
  scalar,
  type Value,
} from '../../configuration/value/value.ts'
import type { SourceBlock } from '../../evidence/source/model.ts'
import { blockType } from '../../evidence/source/override.ts'
import type { Expression } from '../../hcl/syntax.ts'
import { isEmpty, type Scalar } from '../../values/json.ts'
import { isIdentifier, keysOf, type Path } from '../../values/path.ts'
import { STALE } from '../model.ts'
import { proposeLiteral } from './respell.ts'
import { type Addition, type Proposal, type Request, type Revision, WORKED_OUT, withMember } from './revision.ts'

const UNKNOWN_SHAPE = 'The plan does not show how the missing part is written, or what else it requires.'
const DYNAMIC = 'A `dynamic` block decides whether it is set.'
const SHARED = 'Other root modules may call this module, and their objects may have another default.'

/** `a[0].b[0].c`: the first of each of some nested blocks, and then an attribute. */
function isThroughBlocks(path: Path): boolean {
  return path.length % 2 === 1 && path.every((step, at) => (at % 2 === 0 ? isIdentifier(String(step)) : step === 0))
}

/** For a lone `dynamic` block that is switched by `a ? [b] : []`, a `for_each` that is on whenever it is off. */
function oppositeOf([block, other]: SourceBlock[]): string | undefined {
  const forEach = block?.attributes.get('for_each')
  if (other || forEach?.value.kind !== 'conditional') return undefined
  const { condition, whenTrue, whenFalse } = forEach.value
  const sizes = [whenTrue, whenFalse].map((side: Expression) => (side.kind === 'tuple' ? side.items.length : -1)).join()
  const text = forEach.file.text.slice(condition.start, condition.end)
  if (text.includes('\n')) return undefined
  return sizes === '1,0' ? `${text} ? [] : [1]` : sizes === '0,1' ? `${text} ? [1] : []` : undefined
}

function adding({ keys: [name = '', ...inner], value: wanted }: Addition): Revision['revise'] {
  return (container: Value, dye: Trail) => {
    const earlier = isCollection(container) ? memberOf(container, name) : undefined
    const isWritten = isCollection(earlier) && memberOf(earlier, 0)?.kind === 'block'
    if (!isCollection(container) || isWritten) return container
    const member = inner.reduceRight((value: Value, key) => listOf([mapOf([[key, value]])]), scalar(wanted, dye))
    // Several additions to one new block stand side by side, so that each is seen.
    return withMember(container, name, earlier && !isNull(earlier) ? listOf([earlier, member]) : member)
  }
}

/** Sets an attribute that the source leaves out, in the innermost block or object that it does write. */
export function proposeDefault(request: Request, wanted: Scalar): Proposal {
  const { path } = request.remedy.attribute
  const given = request.valueAt(path)
  if (given?.kind === 'scalar' && !isEmpty(given.value)) return given.value === wanted ? undefined : STALE
  const depth = path.findLastIndex((step, at) => typeof step === 'string' && isMap(request.valueAt(path.slice(0, at))))
  const [container, missing] = [request.valueAt(path.slice(0, depth)), path.slice(depth)]
  if (depth < 0 || !isMap(container)) return WORKED_OUT
  const name = String(missing[0])
  const place = request.locate(container)
  const block = typeof place === 'string' || 'kind' in place.origin ? undefined : place.origin
  const dynamic = block?.blocks.filter((each) => blockType(each) === name) ?? []
  const forEach = isNull(memberOf(container, name)) ? oppositeOf(dynamic) : undefined
  if (dynamic.length > 0 && !forEach) return DYNAMIC
  if (typeof place === 'string' && missing.length > 1) return place
  if (memberOf(container, name) && !forEach)
    return missing.length === 1 ? proposeLiteral(request, given, wanted) : WORKED_OUT
  if (typeof place === 'string') return place
  if (request.isShared(place.file)) return SHARED

  // A block that holds only zeros is how a provider reads an absent one, and seldom passes validation.
  const canWrite = missing.length === 1 || (block?.file.syntax === 'native' && isThroughBlocks(missing) && wanted)
  if (!canWrite || /[$%]\{/.test(name + wanted)) return UNKNOWN_SHAPE
  const addition = { keys: keysOf(missing), value: wanted, forEach }
  const effect = JSON.stringify(wanted)
  return { ...place, part: addition.keys.join('.'), effect, wanted, splices: [], addition, revise: adding(addition) }
}
