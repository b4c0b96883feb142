import type { Entry, EntryOf, Kind } from '../catalogue/entry.ts'
import type { Field } from '../catalogue/field.ts'
import { KINDS } from '../catalogue/kinds/index.ts'
import { namesKey, type PathMatch } from '../catalogue/trie.ts'
import { childOf } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import { applies, type Parent } from './conditions.ts'
import type { ResourceContext } from './resource-context.ts'
import { isBlock, isOfNamedValue } from './user-keys.ts'

const NONE: readonly never[] = []

/** How the service reads one field of one resource: the catalogue entries that hold there. */
export class AttributeRules {
  /** The entry that says that this field, or one above it, is stored verbatim. */
  readonly verbatim: Entry | undefined
  private knownMapDepth: number | undefined = undefined

  private constructor(
    readonly subject: ResourceContext,
    private readonly field: Field,
    readonly inDocument: boolean,
    private readonly key = '',
    readonly above?: AttributeRules,
    readonly parent?: Parent,
  ) {
    this.verbatim = above?.verbatim ?? this.first('verbatim')
  }

  static of(subject: ResourceContext, root = subject.facts.root): AttributeRules {
    return new AttributeRules(subject, root, false)
  }

  get mayHoldSecret(): boolean {
    return this.field.mayHoldSecret
  }

  /** Whether the user chose this key, or one above it: in a map, or in a value or document of no known form. */
  get inMap(): boolean {
    return this.mapDepth > 0
  }

  /** Whether this is the user's own data, so that its name says nothing of its value. */
  get isUserData(): boolean {
    return this.verbatim !== undefined || this.userDepth > 0
  }

  child(key: string, parent?: Parent): AttributeRules {
    return new AttributeRules(this.subject, this.field.child(key), this.inDocument, key, this, parent)
  }

  at(path: Path): AttributeRules {
    return path.reduce<AttributeRules>((rules, step) => (typeof step === 'string' ? rules.child(step) : rules), this)
  }

  /** The reading of the document that this field holds. */
  inside(): AttributeRules {
    return new AttributeRules(this.subject, this.field.inside(), true, this.key, this.above, this.parent)
  }

  /** Most specific first. Where an entry names this very field, the broad ones of its kind give way. */
  entries<K extends Kind>(kind: K): readonly EntryOf<K>[] {
    const all = this.field.matches.get(kind)
    if (!all) return NONE
    const matches = all.filter((match) => this.reaches(match) && applies(match.entry, this.subject, this.parent))
    const givesWay = (KINDS[kind].makesNoise && matches.some(({ broad }) => !broad)) || this.isClosedTo(kind)
    const entries = matches.filter(({ broad }) => !(broad && givesWay)).map(({ entry }) => entry as EntryOf<K>)
    return entries.filter((entry, at) => entries.indexOf(entry) === at)
  }

  /** Every entry that names this field and can reach it, whether or not its versions and conditions hold. */
  get matches(): PathMatch[] {
    return [...this.field.matches.values()].flat().filter((match) => this.reaches(match))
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

  /** A broad entry gets into the user's data only by naming what holds it, as `**.limits.*` does, or to protect it. */
  private reaches(match: PathMatch): boolean {
    if (!match.broad || KINDS[match.entry.kind].matchesUserKeys) return true
    const depth = this.userDepth
    return depth === 0 || namesKey(match, this.keys.length - 1 - depth, depth)
  }

  /** How many steps up the outermost map is; 0 if there is none. */
  private get mapDepth(): number {
    const { above } = this
    if (!above?.above) return 0
    this.knownMapDepth ??= above.inMap ? above.mapDepth + 1 : Number(above.holdsMap(this.parent))
    return this.knownMapDepth
  }

  private get userDepth(): number {
    const { above, parent, key } = this
    return this.mapDepth || Number(above?.above !== undefined && parent !== undefined && isOfNamedValue(key, parent))
  }

  /** Whether the user chose the keys of this object, which is the field's value or a member of it. */
  private holdsMap(sides: Parent | undefined): boolean {
    if (this.verbatim) return true
    if (this.covering('structured')) return false
    if (this.inDocument) return true
    const { parent, key, subject } = this
    const isMember = parent && [parent.before, parent.after].some((side) => Array.isArray(childOf(side, key)))
    return !isBlock({ keys: this.keys, isMember, sides }, subject)
  }

  private get keys(): string[] {
    return this.above ? [...this.above.keys, this.key] : []
  }

  private isClosedTo(kind: Kind): boolean {
    return KINDS[kind].closedBy.some((closer) => {
      if (closer === 'verbatim') return this.verbatim
      return closer === 'verbatim-parent' ? this.above?.verbatim : this.first(closer)
    })
  }
}
