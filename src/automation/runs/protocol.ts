// What the comment handler and the converge workflow agree on. A repository keeps its workflow file while the bot is
// upgraded, so everything here is stored format. `thread-markers.ts` has the markers, and `tasks.ts` the other kinds of run.
//
//   a comment             handleComment      (comments/handle-comment.ts) takes what commentEventOf reads, and dispatches
//   the agent's job       findOlderRun       (active-runs.ts) says whether to give way
//                         askInThread        (ask-in-thread.ts) posts a question and waits for its answer
//                         uploads workArtifact
//   the saving job        parseRunResult     (run-result.ts) validates the manifest and the report
//                         commits the patch to wipBranch, and uploads resultArtifact
//                         postReport         (post-report.ts) when there is no app
//   the run's completion  reportCompletedRun (post-report.ts) reads the artifact and posts, in the app

import { parsePurpose, type RunPurpose } from './tasks.js';

/**
 * The workflow's inputs: ten, which is all that Enterprise Server allows. Each is text, and empty means absent. A run
 * that a person starts from the Actions page needs only the first two, and is reported in no thread.
 */
export const DISPATCH_INPUTS = {
  epic: "The epic's folder",
  story: "The story's Step, Spec or slug",
  branch: 'The branch to work on (default: the default branch)',
  commit: "The commit to work on (default: the branch's tip)",
  'max-cycles': 'The most cycles, up to what the config allows',
  note: 'Changes that you want',
  answer: "The last run's question, with its answer. Or ACCEPT, to accept an overstep",
  'changes-requested': '`true` when reviewers of the pull request ask for changes',
  thread: 'Set by a command: the issue or pull request that asked',
  request: "Set by a command: the id of the comment that asked, and the run's task",
} as const;

/**
 * No input is free, so `/converge ACCEPT` is sent as this whole `answer`. An agent cannot bring it about: a real answer
 * starts with `Question:`, and the text of reviews and checks goes into the `note`.
 */
export const ACCEPTING_ANSWER = 'ACCEPT';

export type DispatchInputs = Record<keyof typeof DISPATCH_INPUTS, string>;

type NameParts = Record<'epic' | 'story' | 'thread' | 'request', string | number>;

export function formatRunName({ epic, story, thread, request }: NameParts): string {
  return `Converge ${epic}/${story} (thread ${thread}, request ${request})`;
}

/** The workflow's `run-name`. GitHub shows no run's inputs, so this is how a run is known again. */
export const RUN_NAME = formatRunName({
  epic: '${{ inputs.epic }}',
  story: '${{ inputs.story }}',
  thread: "${{ inputs.thread || 'none' }}",
  request: "${{ inputs.request || 'none' }}",
});

export interface RunName extends RunPurpose {
  epic: string;
  story: string;
  thread: number | undefined;
}

export function parseRunName(title: string): RunName | undefined {
  const pattern = /^Converge ([^/]+)\/(.+) \(thread (\d{1,15}|none), request ([\w-]+)\)$/;
  const [, epic, story, thread, request = ''] = pattern.exec(title) ?? [];
  const purpose = parsePurpose(request);
  if (!epic || !story || !purpose) return undefined;

  return { epic, story, thread: Number(thread) || undefined, ...purpose };
}

/**
 * Holds the story's saved work. A run continues from it whenever it exists: `FRESH` deletes it before the dispatch.
 * Each save descends from the commit that its run was started on, and from the one before or a copy of it.
 */
export { wipBranch } from '../../plan/story-names.js';

/** `stored-report.ts` says why a result's report is in two entries. */
export const ARTIFACT_ENTRIES = {
  manifest: 'manifest.json',
  report: 'report.json',
  additions: 'report-additions.json',
  patch: 'changes.patch',
  /** The run's trailer as the agent's job would write it. It is there once the run has begun a pass. */
  claim: 'claimed-trailer.txt',
} as const;

/** Patches like `changes.patch`, which give the trees before the last passes that wiped earlier work, oldest first. */
export const WIPED_ENTRIES: readonly string[] = ['wiped-1.patch', 'wiped-2.patch', 'wiped-3.patch'];

export const ALL_ENTRIES: readonly string[] = [...Object.values(ARTIFACT_ENTRIES), ...WIPED_ENTRIES];

/** From the agent's job: the manifest, the loop's report and the patch. */
export const workArtifact = (attempt: number): string => `epicycle-work-${attempt}`;
export const MAX_WORK_BYTES = 100 * 1024 * 1024;

/** From the saving job: the completed manifest and the report. It has no patch, so that the bot reads little. */
export const resultArtifact = (attempt: number): string => `epicycle-result-${attempt}`;
export const MAX_RESULT_BYTES = 2 * 1024 * 1024;

/** The code of a manifest's problem when GitHub was down or out of calls during the saving. */
export const SAVE_POSTPONED = 'SAVE_POSTPONED';

/** What the saving job worked out from the patches. Each text is a sentence or a line of a list. */
export interface Findings {
  oversteps: string[];
  checks: string[];
  /** Whether the run was approved, on files of which some were not saved. */
  differsFromReviewed: boolean;
  /** The commits that hold work which a pass wiped. */
  wiped: string[];
  /** The files that still have the conflict markers of a merge. */
  unresolved?: string[];
}

/**
 * `schemas/run-manifest.json` describes each key. The saving job adds `leftOut`, `saved` and `findings`, and may set
 * `problem`.
 */
export interface Manifest {
  version: 1;
  base: string | null;
  olderRun: number | null;
  conflicts: string[];
  problem: { code: string; message: string; fix: string } | null;
  withheld: string[];
  leftOut: string[];
  saved: string | null;
  findings?: Findings | undefined;
  merged?: string | undefined;
  dropped?: string[] | undefined;
}

export function manifestOf(fields: Partial<Omit<Manifest, 'version'>> = {}): Manifest {
  const empty = { base: null, olderRun: null, conflicts: [], problem: null, withheld: [], leftOut: [], saved: null };
  return { version: 1, ...empty, ...fields };
}
