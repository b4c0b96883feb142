// Written by `npm run types`.

/** Bad input or usage. Its message is one line that names the file, the cause and the remedy, and quotes no value. */
export declare class InputError extends Error {
	name: string;
}
type Scalar = string | number | boolean;
export type Json = Scalar | null | Json[] | JsonObject;
interface JsonObject {
	[key: string]: Json;
}
export type History = {
	version: 1;
	applies: {
		id: string;
		plannedAt?: string | undefined;
	}[];
	resources: StoredResource[];
};
type StoredResource = {
	address: string;
	provider: string;
	providerVersion: string;
	differences: StoredDifference[];
};
type StoredDifference = {
	path: string;
	digest: string;
	count: number;
	proven: boolean;
	reverted: boolean;
	rewritten?: boolean | undefined;
};
type ApplyResult = "applied" | "failed" | "destroyed" | "not-started" | "unchanged";
/** One planned change, and what became of it. Its address is masked, and it holds no value. */
export interface ResourceOutcome {
	address: string;
	deposed?: string;
	/** `create`, `update`, `delete` or `replace`. */
	action: string;
	/** `destroyed`: a replacement did not make the new object. `unchanged`: an update turned out to change nothing. */
	result: ApplyResult;
	seconds?: number;
	/** The next plan shows what was just applied: at these paths, for this many applies running. Masked paths are left out. */
	cameBack?: {
		paths: string[];
		applies: number;
	};
	/** The next plan changes the resource again, in some other way. */
	plannedAgain?: boolean;
	/** The next plan leaves the resource out, as a targeted or failed one does, so it may have come back unseen. */
	notReplanned?: boolean;
}
/** What an apply did. It is safe to publish: the log's own text is left out, since errors quote secrets. */
export interface ApplyOutcome {
	/** The stack's name. */
	name: string;
	/** `failed` also where the log ends before the apply does. `not-started` is for one of several stacks that has no log. */
	status: "complete" | "failed" | "not-started";
	/** How many errors the log shows. */
	errorCount: number;
	resources: ResourceOutcome[];
	/** Whether a plan made after the apply was read. */
	replanned: boolean;
	/** Sentences on what was not learnt, and why. */
	warnings: string[];
}
interface InputOptions {
	/** Files, folders or globs, or `-` for standard input. A JSON report may stand in for a plan. */
	plans: string[];
	/** The root module's folder; by default, the plan's, its Terragrunt unit's, or the only one that matches it. `false` leaves source unused. */
	source?: string | false;
	/** What `plan` printed; by default, `NAME.log` beside the plan. */
	log?: string;
	/** The base branch's plan; by default, `NAME.baseline.json`. */
	baseline?: string;
	/** The plan of a scratch import; by default, `NAME.observed.json`. */
	observed?: string;
	/** What `record` wrote; by default, `NAME.history.json`. */
	history?: string;
	/** Gives the text of a stack's history, by the stack's name. With it, no history is looked for beside a plan. */
	historyFor?: (name: string) => Promise<string | undefined> | string | undefined;
	/** The stack's name in the report. With several stacks, it goes before each one's name. */
	name?: string;
	/** The name of the artifact that the plans came in. */
	namePrefix?: string;
	/** Where relative paths start. */
	cwd?: string;
	/** Where the report's locations start; by default, the git repository around the source. */
	repositoryRoot?: string;
	/** Reading a binary plan runs `terraform` or `tofu`, and its providers. Allowed by default. */
	allowBinary?: boolean;
}
export interface RecordOptions extends Pick<InputOptions, "source" | "name" | "cwd" | "repositoryRoot" | "allowBinary"> {
	/** The plan that was applied. */
	plan: string;
	/** What `apply` printed, as text or with `-json`. */
	applyLog: string;
	/** A plan made straight after the apply. Without it, nothing is learnt. */
	replan?: string;
	/** The file to update or make; by default, `NAME.history.json` beside the plan. */
	history?: string;
	/** Gives the text of the stack's last history, if it has one. That is then carried forward, and the file is only written. */
	historyFor?: InputOptions["historyFor"];
	/** The config file's path; by default, `.github/plan-triage.yml` if there is one. */
	config?: string;
}
export interface Recording {
	outcome: ApplyOutcome;
	history: History;
	/** The absolute path that it was written to. */
	historyFile: string;
}
/** Reads one apply, and makes or updates the stack's history. Throws an `InputError` for bad input, and then writes nothing. */
export declare function record({ config: configPath, ...options }: RecordOptions): Promise<Recording>;
export type Report = {
	version: 1;
	conclusion: "pass" | "fail";
	reasons: string[];
	errors: string[];
	notes: string[];
	plans: PlanReport[];
	acceptedByLabel?: string | undefined;
	labelAddedBy?: string | undefined;
};
export type PlanReport = {
	name: string;
	status: "failed" | "ok";
	findings: Finding[];
	warnings: Warning[];
	errors: PlanError[];
	moves: {
		from: string;
		to: string;
	}[];
	imports: {
		address: string;
		unlisted?: string | undefined;
	}[];
	outputs: {
		name: string;
		action: string;
		incidental?: boolean | undefined;
	}[];
	checks: {
		address: string;
		messages: string[];
	}[];
	deferred: {
		address: string;
		reason: string;
	}[];
	invocations: {
		address: string;
		triggeredBy?: string | undefined;
		accepted?: {
			reason: string;
			until?: string | undefined;
		} | undefined;
		unlisted?: string | undefined;
	}[];
	evidence: {
		used: string[];
		wanted: string[];
		noHistory?: string | undefined;
	};
	engine?: "terraform" | "opentofu" | undefined;
	engineWarnings?: {
		title: string;
		addresses: string[];
	}[] | undefined;
	holdsMocks?: boolean | undefined;
};
export type Finding = {
	address: string;
	action: string;
	verdict: "real" | "spurious-replacement" | "ignored-drift" | "noise";
	confidence: "proven" | "likely";
	explanation: string;
	attributes: ReportedAttribute[];
	deposed?: string | undefined;
	partlyKnown?: ReportedAttribute[] | undefined;
	context?: {
		path: string;
		values: Record<string, Json>;
	}[] | undefined;
	risks?: ReportedRisk[] | undefined;
	fix?: string | undefined;
	moved?: {
		from: string;
		to: string;
	}[] | undefined;
	edits?: {
		file: string;
		startLine: number;
		endLine: number;
		oldLines: string[];
		newLines: string[];
	}[] | undefined;
	noEdit?: string | undefined;
	editsIn?: "source" | "another-finding" | undefined;
	location?: {
		file: string;
		line: number;
	} | undefined;
	causedBy?: string[] | undefined;
	links?: string[] | undefined;
	new?: boolean | undefined;
	repeatsRisks?: boolean | undefined;
	createsFirst?: boolean | undefined;
	holdsData?: boolean | undefined;
	kept?: boolean | undefined;
	guardsAccess?: boolean | undefined;
	tagsOnly?: boolean | undefined;
	inBaseline?: boolean | undefined;
	recurs?: boolean | undefined;
	unjudged?: boolean | undefined;
	accepted?: {
		reason: string;
		until?: string | undefined;
	} | undefined;
	acceptedPaths?: string[] | undefined;
	unlisted?: string | undefined;
};
export type ReportedAttribute = {
	path: string;
	before: Json;
	after: Json;
	verdict: "real" | "spurious-replacement" | "ignored-drift" | "noise";
	rule: string;
	entry?: string | undefined;
	source?: string | undefined;
	notApplied?: {
		entry: string;
		reason: string;
	}[] | undefined;
	looksLike?: string | undefined;
	forcesReplacement?: boolean | undefined;
	unknown?: boolean | undefined;
	sensitive?: boolean | undefined;
	risky?: boolean | undefined;
	providerDefault?: boolean | undefined;
};
export type PlanError = {
	title: string;
	address?: string | undefined;
	path?: string | undefined;
	location?: {
		file: string;
		line: number;
	} | undefined;
	message?: string | undefined;
	advice?: string | undefined;
	links?: string[] | undefined;
};
type ReportedRisk = {
	code: "public-access" | "wider-access" | "weaker-safeguard";
	message: string;
	path?: string | undefined;
	accepted?: {
		reason: string;
		until?: string | undefined;
	} | undefined;
};
export type Warning = {
	code: string;
	message: string;
	address?: string | undefined;
	links?: string[] | undefined;
	location?: {
		file: string;
		line: number;
	} | undefined;
};
export type FailOn = "destroy" | "public-access" | "wider-access" | "weaker-safeguard" | "real" | "spurious-replacement" | "ignored-drift" | "noise" | "data-loss";
interface TextOptions {
	colour?: boolean;
}
/** What an apply did, for a terminal or a log. */
export declare function renderApplyText(outcome: ApplyOutcome, options?: TextOptions): string;
/** What an apply did, for a comment or a job's summary. */
export declare function renderApplyMarkdown(outcome: ApplyOutcome): string;
interface Edit {
	file: string;
	startLine: number;
	endLine: number;
	oldLines: string[];
	newLines: string[];
}
interface MarkdownBlock {
	forms: (() => string)[];
	/** How many findings or other things it stands for. */
	count: number;
	/** A failure, a destroy or a risk: named before anything else gets a byte. */
	isUrgent?: boolean;
}
interface MarkdownPart {
	blocks: MarkdownBlock[];
	/** Puts a heading or a fold around the blocks that fit, and says how many things did not. */
	frame: (shown: string[], leftOut: number) => string;
	/** Gets room only after all else has its gist. */
	isMinor?: boolean;
}
interface MarkdownOptions {
	/** In UTF-8. The counts stay whole, and detail goes from the least urgent first. */
	maxBytes?: number;
	commit?: string;
	/** What a path in the repository is appended to, to link to its file. */
	blobUrl?: string;
	/** Where the planning job's log is. */
	runUrl?: string;
	fullReportUrl?: string;
	/** A sentence, with backticks around code. */
	sinceLastPush?: string;
	title?: string;
	/** What the caller has to say before the findings. */
	leadingParts?: MarkdownPart[];
	/** Edits that are posted as suggested changes, and so need no patch here. */
	isSuggested?: (edit: Edit) => boolean;
}
/** The comment, the job summary and the full report: the same text within different sizes. */
export declare function renderMarkdown(report: Report, options?: MarkdownOptions): string;
/** The report for a terminal or a job's log. */
export declare function renderText(report: Report, options?: TextOptions): string;
export interface Options extends InputOptions {
	/** The config file's path; by default, `.github/plan-triage.yml` if there is one. */
	config?: string;
	/** What fails the run, besides a failed plan; by default, `spurious-replacement` and `data-loss`. */
	failOn?: readonly FailOn[];
	/** Whether each real attribute lists the catalogue entries that nearly applied, as `notApplied`. */
	explain?: boolean;
}
/** Reads the plans, classifies each change, and passes or fails the run. Throws an `InputError` for bad input. */
export declare function triage({ config, failOn, explain, ...evidence }: Options): Promise<Report>;
interface Uncompared {
	/** Values that are masked or withheld. */
	masked: number;
	/** Values that are known only after apply. */
	unknown: number;
	/** Changes of which the report has no value at all, such as an output's. */
	withoutValues: number;
}
/** A change in the plan that no review holds. */
export interface UnreviewedChange {
	stack: string;
	address: string;
	action: string;
	/** `different` if a review has another change at this address; `not-compared` if none could be read for its stack. */
	difference: "new" | "different" | "not-compared";
	finding?: Finding;
	/** What was reviewed in its place, if the reviewed report is at hand. */
	reviewed?: Finding;
}
export interface Verification {
	conclusion: "pass" | "fail";
	/** What kept the plans themselves from being checked. Nothing passes these. */
	errors: string[];
	unreviewed: UnreviewedChange[];
	/** Why a review could not be compared with. */
	causes: string[];
	/** Given as `approve`, it passes exactly these unreviewed changes. */
	approvalCode?: string;
	/** Whether it passes only because that code was given. */
	approved: boolean;
	counts: {
		/** Changes that need review, and had it. */
		verified: number;
		/** Reviewed changes that the plan no longer makes. */
		noLongerNeeded: number;
		/** Changes that no review holds, and that the config file accepts. */
		accepted: number;
		/** Drift that the plan leaves in place. */
		ignoredDrift: number;
	};
	/** Within the verified changes. */
	uncompared: Uncompared;
}
export interface VerifyOptions extends Omit<Options, "failOn"> {
	/** The JSON reports that were reviewed: files, folders or globs. */
	reviewed: string[];
	/** The `approvalCode` of an earlier call, which passes exactly the unreviewed changes of that call. */
	approve?: string;
}
/** Passes if each change in the plans that needs review is in a reviewed report. Throws an `InputError` for bad input. */
export declare function verify({ reviewed, approve, config, ...input }: VerifyOptions): Promise<Verification>;

export {};
