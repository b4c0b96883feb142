import { own } from '../values/json.ts'

/** Why a fresh reading lacks an object. Its file holds only the key, as the engine's own words can quote secrets. */
const NOT_OBSERVED_REASONS = {
  'no-import': 'its provider cannot import this type',
  'no-id': 'its import id is not known, which an `import-id` entry in the config file would mend',
  'wrong-id': 'its provider refused the import id, which an `import-id` entry in the config file would mend',
  'not-found': 'its provider found no such object, so it is gone, or has another import id',
  'other-object': 'the import found a namesake in another account, region or project',
  denied: 'the credentials were missing or refused',
  variable: 'a variable that the plan does not record has no value, which `TF_VAR_name` would give it',
  'not-installed': 'a provider or a module is not installed, or does not start',
  crashed: 'its provider crashed',
  failed: 'the import failed',
}

export type NotObservedReason = keyof typeof NOT_OBSERVED_REASONS

export function describeNotObserved(reason: string): string {
  return own(NOT_OBSERVED_REASONS, reason) ?? NOT_OBSERVED_REASONS.failed
}
