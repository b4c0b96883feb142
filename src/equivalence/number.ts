import { formatDecimal, multiply, parseDecimal } from './decimal.ts'
import { type Equivalence, fromText, fromWord } from './equivalence.ts'

export const number = {
  id: 'number',
  means: 'the same number',
  source: 'https://developer.hashicorp.com/terraform/language/functions/tonumber',
  canonical: fromWord((word) => {
    const decimal = parseDecimal(word)
    return decimal && formatDecimal(decimal)
  }),
} satisfies Equivalence

export const stringified: Equivalence = {
  id: 'stringified',
  means: 'the same value, with and without quotes',
  source: 'https://developer.hashicorp.com/terraform/language/expressions/types#type-conversion',
  canonical: String,
}

export const boolean: Equivalence = {
  id: 'boolean',
  means: 'the same truth value',
  source: 'https://pkg.go.dev/strconv#ParseBool',
  canonical: fromWord((word) => {
    if (/^(?:1|t|T|true|True|TRUE)$/.test(word)) return true
    return /^(?:0|f|F|false|False|FALSE)$/.test(word) ? false : undefined
  }),
}

/** Text only: some APIs mean the number 644 as octal, and others as decimal. */
export const fileMode: Equivalence = {
  id: 'file-mode',
  means: 'the same file mode',
  source: 'https://pubs.opengroup.org/onlinepubs/9699919799/utilities/chmod.html',
  canonical: fromText((text) => /^(?:0o?)?([0-7]{1,4})$/.exec(text)?.[1]?.padStart(4, '0')),
}

export const version: Equivalence = {
  id: 'version',
  means: 'the same version',
  source: 'https://github.com/hashicorp/go-version',
  canonical: fromWord((word) => {
    const [, release, suffix = ''] = /^v?(\d+(?:\.\d+)*)([-+][\w.+-]+)?$/.exec(word) ?? []
    const parts = release?.split('.')
    if (!parts) return undefined
    while (parts.length > 1 && parts.at(-1) === '0') parts.pop()
    return parts.join('.') + suffix
  }),
}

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
