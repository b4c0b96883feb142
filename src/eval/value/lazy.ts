import { memoised } from '../../values/memoised.ts'
import { hidden, type Value } from './value.ts'

interface Cell {
  compute: () => Value
  value?: Value
  /** It has been started, and waits on another. */
  isWaiting: boolean
}

/** Unwinds the stack, so that a cell too far down a chain can be worked out from the top. */
class TooDeep {
  readonly cell: Cell
  constructor(cell: Cell) {
    this.cell = cell
  }
}

const MAX_DEPTH = 40
let depth = 0

function compute(cell: Cell): Value {
  cell.isWaiting = true
  depth++
  try {
    cell.value = cell.compute()
    return cell.value
  } finally {
    cell.isWaiting = false
    depth--
  }
}

function computeFromTop(first: Cell): void {
  const stack = [first]
  for (let cell = stack.at(-1); cell; cell = stack.at(-1)) {
    try {
      compute(cell)
      stack.pop()
    } catch (thrown) {
      if (!(thrown instanceof TooDeep)) throw thrown
      cell.isWaiting = true
      stack.push(thrown.cell)
    }
  }
}

function force(cell: Cell): Value {
  if (!cell.value && !cell.isWaiting) {
    if (depth === MAX_DEPTH) throw new TooDeep(cell)
    if (depth === 0) computeFromTop(cell)
    else compute(cell)
  }
  return cell.value ?? hidden('its expression refers to itself')
}

/**
 * Works out each key's value once, when first asked. A chain of any length fits the stack, and a cycle is an unevaluated value.
 * Work that is cut short is started again, so the result of this call must be kept, and not made anew within that work.
 */
export function lazyValues<Key>(valueOfKey: (key: Key) => Value): (key: Key) => Value {
  const cellOf = memoised((key: Key): Cell => ({ compute: () => valueOfKey(key), isWaiting: false }))
  return (key) => force(cellOf(key))
}
