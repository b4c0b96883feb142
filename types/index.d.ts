// Written by `npm run types`.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

export type FailOn = "real" | "noise" | "spurious-replacement" | "ignored-drift" | "destroy" | "data-loss"

export type Finding = {
  address: string
  action: string
  verdict: "real" | "noise" | "spurious-replacement" | "ignored-drift"
  confidence: "proven" | "likely"
  explanation: string
  attributes: Array<ReportedAttribute>
  deposed?: string
  fix?: string
  moved?: Array<{
    from: string
    to: string
  }>
  edits?: Array<{
    file: string
    startLine: number
    endLine: number
    oldLines: Array<string>
    newLines: Array<string>
  }>
  /** Why the fix, or a part of it, has no edits. */
  noEdit?: string
  location?: {
    file: string
    line: number
  }
  causedBy?: Array<string>
  links?: Array<string>
  createsFirst?: boolean
  holdsData?: boolean
  kept?: boolean
  guardsAccess?: boolean
  tagsOnly?: boolean
  inBaseline?: boolean
  unjudged?: boolean
  accepted?: {
    reason: string
    until?: string
  }
}

/** Bad input or usage. Its message is one line that names the file, the cause and the remedy, and quotes no value. */
export declare class InputError extends Error {}

export type Options = {
  /** The config file's path; by default, `.github/plan-triage.yml` if there is one. */
  config?: string
  /** What fails the run, besides a failed plan; by default, `spurious-replacement` and `data-loss`. */
  failOn?: ReadonlyArray<FailOn>
  /** Files, folders or globs, or `-` for standard input. A JSON report may stand in for a plan. */
  plans: Array<string>
  /** The root module's folder; by default, the plan's. `false` leaves source unused. */
  source?: string | false
  /** What `plan` printed; by default, `NAME.log` beside the plan. */
  log?: string
  /** The base branch's plan; by default, `NAME.baseline.json`. */
  baseline?: string
  /** The plan of a scratch import; by default, `NAME.observed.json`. */
  observed?: string
  /** The stack's name in the report. With several stacks, it goes before each one's name. */
  name?: string
  /** The name of the artifact that the plans came in. */
  namePrefix?: string
  /** Where relative paths start. */
  cwd?: string
  /** Where the report's locations start; by default, the git repository around the source. */
  repositoryRoot?: string
  /** Reading a binary plan runs `terraform` or `tofu`, and its providers. Allowed by default. */
  allowBinary?: boolean
}

export type PlanError = {
  title: string
  address?: string
  path?: string
  location?: {
    file: string
    line: number
  }
  message?: string
  advice?: string
  links?: Array<string>
}

export type PlanReport = {
  name: string
  status: "ok" | "failed"
  findings: Array<Finding>
  warnings: Array<Warning>
  errors: Array<PlanError>
  moves: Array<{
    from: string
    to: string
  }>
  imports: Array<{
    address: string
  }>
  outputs: Array<{
    name: string
    action: string
  }>
  checks: Array<{
    address: string
    messages: Array<string>
  }>
  deferred: Array<{
    address: string
    reason: string
  }>
  invocations: Array<{
    address: string
    triggeredBy?: string
    accepted?: {
      reason: string
      until?: string
    }
  }>
  /** The evidence that was at hand, and a sentence for each piece that would have told more. */
  evidence: {
    used: Array<string>
    wanted: Array<string>
  }
  engine?: "terraform" | "opentofu"
}

export type Report = {
  version: 1
  conclusion: "pass" | "fail"
  /** Why it fails, or would fail but for the label. */
  reasons: Array<string>
  /** What fails the run apart from its plans: bad input, a plan that never arrived. */
  errors: Array<string>
  /** What a reader should know of the run as a whole. */
  notes: Array<string>
  plans: Array<PlanReport>
  /** The label that passes it in spite of `fail-on`. */
  acceptedByLabel?: string
}

export type ReportedAttribute = {
  path: string
  before: Json
  after: Json
  verdict: "real" | "noise" | "spurious-replacement" | "ignored-drift"
  rule: string
  entry?: string
  source?: string
  forcesReplacement?: boolean
  unknown?: boolean
  sensitive?: boolean
}

export type Warning = {
  code: string
  message: string
  address?: string
  links?: Array<string>
  location?: {
    file: string
    line: number
  }
}

/** The comment, the job summary and the full report: the same text within different sizes. */
export declare function renderMarkdown(report: Report, options?: {
  /** In UTF-8. The counts stay whole, and detail goes from the least urgent first. */
  maxBytes?: number
  commit?: string
  /** What a path in the repository is appended to, to link to its file. */
  blobUrl?: string
  /** Where the planning job's log is. */
  runUrl?: string
  fullReportUrl?: string
  /** A sentence, with backticks around code. */
  sinceLastPush?: string
  title?: string
  /** Edits that are posted as suggested changes, and so need no patch here. */
  isSuggested?: (edit: {
    file: string
    startLine: number
    endLine: number
    oldLines: Array<string>
    newLines: Array<string>
  }) => boolean
}): string

/** The report for a terminal or a job's log. */
export declare function renderText(report: Report, options?: {
  colour?: boolean
}): string

/** Reads the plans, judges each change, and passes or fails the run. Throws an `InputError` for bad input. */
export declare function triage(options: Options): Promise<Report>
