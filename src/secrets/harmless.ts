import { isIPv4, isIPv6 } from 'node:net'

// The shapes that a value may have where the plan does not print it. Each says what is allowed, so a new kind of
// secret needs no entry. Nothing long has any of them, which also bounds the patterns' work.

const LONGEST = 2048

const SETTING = /^(?:|\*|true|false|null|none|yes|no|on|off|enabled|disabled|allow|deny|-?\d{1,3})$/i
const CLOUD_ID = [
  /^arn:[a-z-]{3,20}:[a-z\d*-]*:[a-z\d*-]*:(?:\d{12}|aws|cloudfront|\*)?:\S+$/,
  /^(?:ami|acl|eipalloc|eni|fs|i|igw|lt|nat|pcx|pl|rtb|sg|sgr|snap|subnet|tgw|vgw|vol|vpc|vpce)-(?:[\da-f]{8}|[\da-f]{17})$/,
  /^\/subscriptions\/[\da-f-]{36}(?:\/[\w.()/-]*)?$/i,
  /^(?:https:\/\/[a-z]+\.googleapis\.com\/(?:[a-z\d]+\/){1,2})?projects\/[a-z\d-]+\/[\w.@/-]+$/,
]
const HOST_NAME = /^(?:[a-z\d*][a-z\d-]{0,62}\.)+[a-z]{2,12}\.?(?::\d{1,5})?$/
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi
/** Whoever has a webhook's URL may call it, so all that follows the host can be the secret. */
const PAST_HOST = /(?:\bhttps?:\/\/[^\s/?#]{0,260}|^[\w.-]{1,260}\.[a-z]{2,12}(?::\d{1,5})?)[/?#]\S/i
/** `user:word@host`, `name=word`, `-p word` */
const PASSES_A_VALUE = /:[^\s@]{0,256}@|=|(?:^|\s)--?[A-Za-z]/

const WORD = [
  /^.{1,3}$/,
  /^\d{1,12}$/,
  // Generators keep to ASCII.
  /^(?=.*\P{ASCII})\p{L}+$/u,
  // `2xlarge`, `D16s`, `x2iedn`
  /^(?![\da-f]+$)[A-Za-z]{0,2}\d{1,3}[a-z]{0,7}$/,
  // `python3`, `TLS13`, `ELBSecurityPolicy`, `AmazonS3FullAccess`
  /^(?![\da-f]*\d[\da-f]*$)(?:[a-z]{0,20}|[A-Z]{1,20})(?:[A-Z][a-z]{2,15}|[AIOTB][nsfoy]){0,10}(?:[A-Z]{1,5}\d{0,3}(?:[A-Z][a-z]{2,15}){0,6}|\d{1,3}[a-z]?)?$/,
]

/** The runs of letters and digits in a text. */
export function wordsIn(text: string): string[] {
  return text.match(/[A-Za-z\d\u00c0-\uffff]+/g) ?? []
}

/** What a person or a service would call something, as against what a generator makes. */
export function isWord(word: string): boolean {
  return word.length <= 64 && WORD.some((shape) => shape.test(word))
}

/** `true`, `*`, `30`: too little to be a secret. */
export function saysNothing(text: string): boolean {
  return SETTING.test(text)
}

export function isNetworkAddress(text: string): boolean {
  if (text.length > 50) return false
  const host = text.replace(/\/\d{1,3}$/, '')
  // The pattern for IPv6 takes milliseconds to compile, and most plans have no use for it.
  return /^[\da-f]*:[\da-f]*:/i.test(host) ? isIPv6(host) : isIPv4(host)
}

export function isHostName(text: string): boolean {
  return text.length <= 260 && HOST_NAME.test(text)
}

/** An ARN, an EC2 id, an Azure resource id or a Google resource name. */
export function isCloudId(text: string): boolean {
  return text.length <= LONGEST && CLOUD_ID.some((shape) => shape.test(text))
}

/** `t3.large`, `s3:GetObject`, `cron(0 12 * * ? *)`. */
export function isMadeOfWords(text: string): boolean {
  return text.length <= LONGEST && wordsIn(text).every(isWord)
}

/** What a field that the service parses is expected to hold: words, host names and UUIDs. */
export function isServiceValue(text: string): boolean {
  if (text.length > LONGEST) return false
  const host = text.slice(text.indexOf('@') + 1)
  return isMadeOfWords(isHostName(host) ? text.slice(0, -host.length) : text.replace(UUID, ''))
}

export function isUrlWithPath(text: string): boolean {
  return text.length <= LONGEST && PAST_HOST.test(text)
}

/** What an argument of which nothing is known may hold. Many services' API keys are UUIDs. */
export function isSettingValue(text: string): boolean {
  return isServiceValue(text) && text.search(UUID) < 0 && !PASSES_A_VALUE.test(text) && !isUrlWithPath(text)
}
