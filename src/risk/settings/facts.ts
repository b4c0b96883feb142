/** A setting takes a less safe value. */
export interface SettingFact<Text> {
  readonly kind: 'setting'
  /** The catalogue entry's own words. */
  readonly says: string
  /** The keys that lead to the setting. */
  readonly name: string
  readonly change:
    | { readonly how: 'changed'; readonly from: Text; readonly to: Text }
    | { readonly how: 'unknown'; readonly from: Text }
    | { readonly how: 'set'; readonly to: Text }
    | { readonly how: 'gains' | 'loses'; readonly members: readonly Text[] }
    | { readonly how: 'added' | 'removed' | 'edited' }
}

/** The resource that protected an object is deleted. */
export interface ProtectionFact<Text> {
  readonly kind: 'protection'
  readonly says: string
  readonly of: readonly Text[]
}
