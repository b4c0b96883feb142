import { formatDecimal, multiply, parseDecimal } from './decimal.ts'
import type { Equivalence } from './equivalence.ts'
import { fromWord } from './reading.ts'

const POWERS_OF_1024 = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei']
const POWERS_OF_1000 = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E']

export const quantity: Equivalence = {
  id: 'quantity',
  means: 'the same quantity',
  source: 'https://github.com/kubernetes/apimachinery/blob/master/pkg/api/resource/quantity.go',
  canonical: fromWord((word) => {
    const [, digits, suffix = ''] = /^([+-]?[\d.]+)([KMGTPE]i|[numkMGTPE])$/.exec(word) ?? []
    const amount = parseDecimal(digits ?? word)
    if (!amount) return undefined
    return formatDecimal(
      suffix.endsWith('i')
        ? multiply(amount, 1024n ** BigInt(POWERS_OF_1024.indexOf(suffix)))
        : multiply(amount, 1n, 3 * (POWERS_OF_1000.indexOf(suffix) - POWERS_OF_1000.indexOf(''))),
    )
  }),
}
