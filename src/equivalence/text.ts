import { type Equivalence, foldCase, fromText, sortedSet } from './equivalence.ts'

/** A comma in quotes or brackets, or after a backslash, is part of a member. */
const MAY_ENCLOSE_COMMA = /["'([{\\]/

export const letterCase: Equivalence = {
  id: 'case',
  means: 'the same but for letter case',
  source: 'https://infra.spec.whatwg.org/#ascii-case-insensitive',
  canonical: fromText(foldCase),
}

export const trim: Equivalence = {
  id: 'trim',
  means: 'the same but for surrounding white space',
  source: 'https://pkg.go.dev/strings#TrimSpace',
  canonical: fromText((text) => text.trim()),
}

export const commaSet: Equivalence = {
  id: 'comma-set',
  means: 'the same set',
  source: 'https://infra.spec.whatwg.org/#split-on-commas',
  canonical: fromText((text) =>
    MAY_ENCLOSE_COMMA.test(text) ? undefined : sortedSet(text.split(',').map((member) => member.trim())).join(),
  ),
}
