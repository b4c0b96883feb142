import { createHash } from 'node:crypto'

export interface Random {
  below(limit: number): number
  chance(share: number): boolean
  pick<Item>(items: readonly Item[]): Item
  /** From `least` to `most` results. */
  several<Item>(least: number, most: number, make: (at: number) => Item): Item[]
}

export function createRandom(seed: string): Random {
  let count = 0
  const below = (limit: number): number =>
    createHash('md5').update(`${seed} ${count++}`).digest().readUInt32BE() % limit
  return {
    below,
    chance: (share) => below(1000) < share * 1000,
    pick: (items) => items[below(items.length)] as (typeof items)[number],
    several: (least, most, make) => Array.from({ length: least + below(most - least + 1) }, (_, at) => make(at)),
  }
}
