import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const PEAK = fileURLToPath(new URL('peak.cjs', import.meta.url))

export interface Cost {
  seconds: number
  megabytes: number
}

function runOnce(args: string[]): Cost {
  const start = performance.now()
  const { status, output } = spawnSync(process.execPath, ['--require', PEAK, ...args], {
    // NODE_OPTIONS or NODE_EXTRA_CA_CERTS would slow the floor, and flatter the ratio.
    env: { PATH: process.env.PATH },
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  })
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited ${status}`)
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1024 }
}

export function median(numbers: number[]): number {
  return numbers.toSorted((left, right) => left - right)[numbers.length >> 1] as number
}

/** The median cost of each Node.js command. They take turns, so that a slow spell weighs on all alike. */
export function measure(commands: string[][], runs: number, beforeRound?: () => void): Cost[] {
  const rounds = Array.from({ length: runs }, () => {
    beforeRound?.()
    return commands.map(runOnce)
  })
  return commands.map((_, at) => {
    const costs = rounds.map((round) => round[at] as Cost)
    return {
      seconds: median(costs.map(({ seconds }) => seconds)),
      megabytes: median(costs.map((one) => one.megabytes)),
    }
  })
}
