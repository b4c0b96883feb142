import type { Entry, EntryOf, Kind } from '../catalogue/entry.ts'
import type { Field } from '../catalogue/field.ts'
import { EXCUSING_KINDS } from '../catalogue/versions.ts'
import type { Path } from '../values/path.ts'
import { applies, type Parent } from './conditions.ts'
import type { Subject } from './subject.ts'

/** The kind that closes a field to broad entries of another kind. */
const CLOSED_BY: Partial<Record<Kind, Kind>> = { set: 'ordered', empty: 'presence', default: 'presence' }

const NONE: readonly never[] = []

/** How the service reads one field of one resource: the catalogue entries that hold there. */
export class Reading {
  /** The entry that says that this field, or one above it, is stored verbatim. */
  readonly verbatim: Entry | undefined

  private constructor(
    readonly subject: Subject,
    private readonly field: Field,
    readonly inDocument: boolean,
    readonly above?: Reading,
    readonly parent?: Parent,
  ) {
    this.verbatim = above?.verbatim ?? this.first('verbatim')
  }

  static of(subject: Subject): Reading {
    return new Reading(subject, subject.facts.root, false)
  }

  get mayHoldSecret(): boolean {
    return this.field.mayHoldSecret
  }

  child(key: string, parent?: Parent): Reading {
    return new Reading(this.subject, this.field.child(key), this.inDocument, this, parent)
  }

  at(path: Path): Reading {
    return path.reduce<Reading>((reading, step) => (typeof step === 'string' ? reading.child(step) : reading), this)
  }

  /** The reading of the document that this field holds. */
  inside(): Reading {
    return new Reading(this.subject, this.field.inside(), true, this.above, this.parent)
  }

  /** Most specific first. Where an entry names this very field, the broad ones of its kind give way. */
  entries<K extends Kind>(kind: K): readonly EntryOf<K>[] {
    const all = this.field.matches.get(kind)
    if (!all) return NONE
    const matches = all.filter(({ entry }) => applies(entry, this.subject, this.parent))
    const givesWay = EXCUSING_KINDS.has(kind) && (matches.some(({ broad }) => !broad) || this.isClosedTo(kind))
    return matches.filter(({ broad }) => !(broad && givesWay)).map(({ entry }) => entry as EntryOf<K>)
  }

  /** A quick test, before conditions are weighed: most fields have no entry at all. */
  hasAny(kinds: readonly Kind[]): boolean {
    return kinds.some((kind) => this.field.matches.has(kind))
  }

  first<K extends Kind>(kind: K): EntryOf<K> | undefined {
    return this.entries(kind)[0]
  }

  /** The nearest entry on this field or above it. */
  covering<K extends Kind>(kind: K): EntryOf<K> | undefined {
    return this.first(kind) ?? this.above?.covering(kind)
  }

  private isClosedTo(kind: Kind): boolean {
    const closer = CLOSED_BY[kind]
    if (closer && this.first(closer)) return true
    // Having no labels is the same however it is written; an empty label is not.
    return Boolean(kind === 'empty' ? this.above?.verbatim : this.verbatim)
  }
}
