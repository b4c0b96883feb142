import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { parse } from 'yaml'
import * as z from 'zod'

const VERDICT = '(noise|spurious-replacement|ignored-drift|real|none)'
export const ADDRESS = /^(data\.)?(\w+)\.([\w-]+)(?:\[(\d+|".*")\])?$/

const attributes = z.record(z.string(), z.json())

const facts = z.strictObject({
  /** `a+b` wants both verdicts, and `a|b` accepts either. */
  want: z.string().regex(new RegExp(`^${VERDICT}([+|]${VERDICT})*$`)),
  same: attributes.optional(),
  /** Null for a create. An attribute that only the other side has is null on this one. */
  before: attributes.nullish(),
  /** Null for a delete. The string `(unknown)` is known after apply. */
  after: attributes.nullish(),
  /** What state held before the refresh. */
  stored: attributes.nullish(),
  replace: z.array(z.array(z.union([z.string(), z.number()]))).nullish(),
  /** Paths, with dots between their steps. */
  sensitive: z.array(z.string()).optional(),
  /** The top-level attributes that the user sets. */
  configured: z.array(z.string()).optional(),
  /** What the user sets, where `ignore_changes` keeps it out of the plan. */
  declared: attributes.optional(),
  /** By attribute, what its expression refers to. */
  references: z.record(z.string(), z.array(z.string())).optional(),
  dependsOn: z.array(z.string()).optional(),
})

const resource = facts.extend({
  address: z.string().regex(ADDRESS),
  /** The report says that this change comes back after it is applied. */
  perpetual: z.boolean().optional(),
})

const reportedCase = z
  .strictObject({
    /** The public report; a made-up case has none. */
    report: z.url().optional(),
    story: z.string(),
    /** Of the first resource's provider. */
    version: z.string().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/),
    source: z.string().optional(),
    /** Why the case does not get its verdicts. */
    unexplained: z.string().optional(),
    /** Strings that no output may hold. */
    secrets: z.array(z.string()).optional(),
    /** The first is the one that the report is about. */
    resources: z.array(resource).min(1),
    /** The near miss: by address, fields that replace the resource's own. */
    miss: z.record(z.string(), facts),
  })
  .refine(({ resources, miss }) => {
    const edited = Object.keys(miss)
    return edited.length > 0 && edited.every((key) => resources.some(({ address }) => address === key))
  }, 'The near miss must name resources of its case.')

export type Resource = z.output<typeof resource>
export type ReportedCase = z.output<typeof reportedCase>

/** Every case in the YAML files under these folders. */
export function readCases(folders: string[]): ReportedCase[] {
  const files = folders.flatMap((cwd) => globSync('**/*.yaml', { cwd, absolute: true }).sort())
  return files.flatMap((file) => {
    const { data, error } = z.array(reportedCase).safeParse(parse(readFileSync(file, 'utf8'), { merge: true }))
    if (error) throw new Error(`${file}\n${z.prettifyError(error)}`)
    return data
  })
}

export function nearMissOf(original: ReportedCase): ReportedCase {
  return { ...original, resources: original.resources.map((each) => ({ ...each, ...original.miss[each.address] })) }
}
