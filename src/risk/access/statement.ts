import type { Path } from '../../values/path.ts'
import type { Quote } from '../model.ts'

/** A principal, an action, a role or a resource, or a pattern for several. */
export interface Name {
  /** The pattern that is compared. */
  readonly key: string
  /** As it is written, in the parts that it was put together from. Empty where nothing is written. */
  readonly parts: readonly Quote[]
  /** A principal that anyone at all can be. */
  readonly isEveryone?: boolean
}

export interface NameSet {
  readonly names: readonly Name[]
  /** What the set leaves out, as `NotAction` does. */
  readonly except?: readonly Name[]
  /** What it holds beyond its patterns, as a role holds the lesser ones. */
  readonly implies?: (name: Name) => boolean
}

/** One test that a request must pass. It passes if any value fits, or with `isNegated` if none does. */
export interface AccessCondition {
  readonly key: string
  readonly quote: Quote
  readonly test: 'equals' | 'like' | 'address' | 'below' | 'at-most' | 'above' | 'at-least'
  readonly values: readonly string[]
  readonly isNegated?: boolean
  /** It also passes where the request lacks the key. */
  readonly isOptional?: boolean
  /** Its values tell some callers from the rest, which a test for TLS does not. */
  readonly identifies: boolean
}

export const DIMENSIONS = ['principals', 'actions', 'resources'] as const
export type Dimension = (typeof DIMENSIONS)[number]

/** Every policy language and every grant is read as these: each principal may, or may not, do each action on each resource. */
export interface Statement extends Readonly<Record<Dimension, NameSet>> {
  readonly effect: 'allow' | 'deny'
  readonly conditions: readonly AccessCondition[]
  /** What its actions are. */
  readonly gives: 'actions' | 'roles' | 'groups'
  /** The attribute that it was read from. */
  readonly path: Path
}

/** For a dimension of which a statement says nothing. */
export const UNSTATED: NameSet = { names: [{ key: '*', parts: [] }] }

/** Reads a policy document, or gives undefined if it is not in this language. `quote` ties a text to the document's attribute. */
export type PolicyReader = (text: string, quote: (text: string) => Quote) => Statement[] | undefined
