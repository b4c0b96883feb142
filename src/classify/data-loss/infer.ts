import {
  COMPUTE,
  CONTAINERS,
  DATA_PROVIDER,
  DATA_SERVICE,
  HOST_ATTRIBUTE,
  HOSTS,
  NO_POINTER,
  POINTER,
  POINTING_PROVIDER,
  SETTINGS,
  STATELESS_HOST,
  STORE_ATTRIBUTE,
  STORES,
  SUFFIX,
} from './words.ts'

/** No provider has a longer type, and only the end of one says what it is. */
const LONGEST_TYPE = 200

/**
 * Whether a type of any provider holds data. Its last word says what it is (`…_bucket`, but `…_bucket_policy`); where
 * that is not enough, its other words and the names of its attributes decide.
 */
export function seemsToHoldData(type: string, attributes: readonly string[]): boolean {
  const whole = type.slice(-LONGEST_TYPE).replace(SUFFIX, '')
  const words = whole.split('_')
  const name = words.slice(1).join('_')
  // The second word is the service, whose name may be any word.
  const qualifiers = words.slice(2, -1).join('_')
  if (POINTING_PROVIDER.test(whole) || (POINTER.test(qualifiers) && !NO_POINTER.test(name))) return false
  if (CONTAINERS.test(name)) return true

  const nouns = STORES.filter(({ is }) => is.test(name))
  if (nouns.some((noun) => (noun.with?.test(whole) ?? true) && !noun.unless?.test(whole))) return true

  const has = (pattern: RegExp): boolean => attributes.some((attribute) => pattern.test(attribute))
  if (!HOSTS.test(name)) return !SETTINGS.test(name) && has(STORE_ATTRIBUTE)
  if (STATELESS_HOST.test(name)) return false
  if (DATA_SERVICE.test(name) || DATA_PROVIDER.test(whole)) return true
  return has(STORE_ATTRIBUTE) || (has(HOST_ATTRIBUTE) && !COMPUTE.test(name))
}
