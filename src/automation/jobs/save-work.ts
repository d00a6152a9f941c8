// The saving job. It can write, so it takes nothing from the agent's job on trust, and runs nothing that came from it.

import { inputError } from '../../base/errors.js';
import { readTrailers } from '../../engine/records/trailer.js';
import { askGit } from '../../git/run-git.js';
import { descendsFrom } from '../../git/trees.js';
import { type ArtifactRequest, readArtifact } from '../../github/artifacts.js';
import type { GitHub } from '../../github/client.js';
import { isPassing } from '../../github/errors.js';
import { baseBranchOf } from '../../github/pulls.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { RemoteProject } from '../events/remote-project.js';
import {
  ALL_ENTRIES,
  ARTIFACT_ENTRIES,
  type Findings,
  MAX_RESULT_BYTES,
  MAX_WORK_BYTES,
  type Manifest,
  manifestOf,
  SAVE_POSTPONED,
  WIPED_ENTRIES,
  workArtifact,
} from '../runs/protocol.js';
import { parseRunResult } from '../runs/run-result.js';
import { amendReport, checkLine, overstepSentence } from './amended-report.js';
import { type Committed, commitWork } from './commit-work.js';
import { problemOf } from './job-folder.js';
import { type OpenedRemote, openRemote } from './opened-remote.js';
import { badArtifact } from './patched-tree.js';
import { type Remote, withRemote } from './remote.js';
import type { RunRequest } from './request.js';
import { requestedStory } from './requested-story.js';
import { type Claims, type JudgedWork, judgeWork, type Known } from './verdict.js';

export interface SaveOrder {
  project: RemoteProject;
  /** For git. */
  token: string;
  /** Set by a job that has fetched the default branch already. */
  opened?: OpenedRemote;
  request: Pick<RunRequest, 'epic' | 'story' | 'branch' | 'commit' | 'task' | 'acceptChanges'>;
  defaultBranch: string;
  /** `attempt` is the one in which the agent's job ran. */
  run: { id: number; attempt: number };
}

export interface SavedWork {
  manifest: Manifest;
  report: ConvergeReport | undefined;
  /** Whether the saved work is approved, as far as the patch bears that out. */
  approved?: boolean | undefined;
  /** Why the run's changes, if it made any, are not on the WIP branch. It is the manifest's problem too. */
  failure: Manifest['problem'];
}

/** From the agent's job. */
export interface Artifact {
  entries: ReadonlyMap<string, Uint8Array>;
  manifest: Manifest;
  report: ConvergeReport | undefined;
}

/** What became of a patch. */
export interface SavedPatch {
  approved?: boolean;
  found: Pick<Manifest, 'saved' | 'leftOut' | 'findings'>;
  problem: Manifest['problem'] | undefined;
  /** The artifact's, with what the saving job found. */
  report: ConvergeReport | undefined;
}

/** The artifact is the only copy of the run's work, so the job waits longer for it than for any other call. */
const DOWNLOAD_PAUSES_MS = [30_000, 90_000, 240_000];

async function readPatiently(github: GitHub, wanted: ArtifactRequest): ReturnType<typeof readArtifact> {
  for (const pause of DOWNLOAD_PAUSES_MS) {
    try {
      return await readArtifact(github, wanted);
    } catch (error) {
      if (!isPassing(error)) throw error;
      await github.clock.sleep(pause);
    }
  }
  return readArtifact(github, wanted);
}

async function downloadWork({ project, run }: SaveOrder): Promise<Map<string, Uint8Array>> {
  const name = workArtifact(run.attempt);
  const wanted = { runId: run.id, name, entries: ALL_ENTRIES, maxBytes: MAX_WORK_BYTES };
  const entries = await readPatiently(project.github, wanted);
  if (entries) return entries;
  throw inputError({
    code: 'NO_ARTIFACT',
    message: `the agent's job left no artifact ${name}, so there was nothing to save`,
    fix: "Earlier saved work is kept. The run's log says how far the job came; then give the command again.",
  });
}

/** The request's commit, or else the one that the artifact claims, if it is on the request's branch. */
export async function fetchBase(
  remote: Remote,
  { request, defaultBranch }: SaveOrder,
  claimed: string | null,
): Promise<string> {
  const branch = request.branch ?? defaultBranch;
  const fetched = await remote.fetch(request.commit ?? `refs/heads/${branch}`);
  if (claimed === fetched) return claimed;
  if (claimed && !request.commit && (await descendsFrom(remote.repo, fetched, claimed))) return claimed;
  throw badArtifact(`its patch is not for ${request.commit ?? `a commit of ${branch}`}`);
}

/** Where the work last met the default branch. A branch with another history is taken to start at the run's commit. */
async function forkOf({ repo }: Remote, start: string, base: string, defaultTip: string): Promise<string> {
  return (await askGit(repo, ['merge-base', start, defaultTip])) ?? base;
}

/** The commit that the artifact says was merged, if it is on the branch that the work is to be merged into. */
async function fetchMerged(remote: Remote, order: SaveOrder, claimed: string | undefined): Promise<string | undefined> {
  if (!claimed) return undefined;

  const upstream = await baseBranchOf(order.project.github, order.request.branch, order.defaultBranch);
  const tip = await remote.fetch(`refs/heads/${upstream}`);
  return (await descendsFrom(remote.repo, tip, claimed)) ? claimed : undefined;
}

function claimsIn({ entries, manifest, report }: Artifact): Claims {
  const text = Buffer.from(entries.get(ARTIFACT_ENTRIES.claim)?.subarray(0, MAX_RESULT_BYTES) ?? []).toString();
  return { trailer: readTrailers(text).at(0), report, withheld: manifest.withheld };
}

function commitPatch(order: SaveOrder, artifact: Artifact, patch: Uint8Array): Promise<Committed> {
  const { project, request, run, defaultBranch } = order;
  const { github } = project;
  const isInEpic = request.task === 'epic-story';

  const commitWith = async ({ remote, trees, defaultTip, config, mergeFile }: OpenedRemote): Promise<Committed> => {
    const base = await fetchBase(remote, order, artifact.manifest.base);
    const story = await requestedStory(trees.files(base), config, request);

    const known: Omit<Known, 'fork'> = {
      trees,
      config,
      story,
      run,
      acceptChanges: request.acceptChanges,
      defaultTip,
      now: github.clock.now(),
    };
    return commitWork(github, remote, {
      story,
      run,
      branch: request.branch ?? defaultBranch,
      mergeFile,
      base,
      defaultTip,
      continued: artifact.manifest.saved,
      merged: isInEpic ? undefined : await fetchMerged(remote, order, artifact.manifest.merged),
      patch,
      wipedPatches: WIPED_ENTRIES.flatMap((name) => artifact.entries.get(name) ?? []),
      async judge(saved): Promise<JudgedWork> {
        // On an epic's branch, what came before the run's commit is other stories' work.
        const fork = isInEpic ? base : await forkOf(remote, saved.start, base, defaultTip);
        return judgeWork({ ...known, fork }, claimsIn(artifact), saved);
      },
    });
  };

  if (order.opened) return commitWith(order.opened);
  return withRemote(github, order.token, async (remote) =>
    commitWith(await openRemote(project, remote, defaultBranch)),
  );
}

/** Undefined when there is nothing to say. */
function findingsOf(
  { verdict, leftOut, wiped, unresolved }: Committed,
  withheld: readonly string[],
): Findings | undefined {
  const { oversteps, checks, approved } = verdict;
  const differsFromReviewed = approved && leftOut.length + withheld.length > 0;
  if (!differsFromReviewed && oversteps.length + checks.length + wiped.length + unresolved.length === 0)
    return undefined;

  return {
    oversteps: oversteps.map(overstepSentence),
    checks: checks.map(checkLine),
    differsFromReviewed,
    wiped,
    ...(unresolved.length > 0 && { unresolved }),
  };
}

async function saveStoryPatch(order: SaveOrder, artifact: Artifact, patch: Uint8Array): Promise<SavedPatch> {
  const committed = await commitPatch(order, artifact, patch);
  const { saved, leftOut, verdict, problem } = committed;

  const found = { saved, leftOut, findings: findingsOf(committed, artifact.manifest.withheld) };
  const report = artifact.report && amendReport(artifact.report, verdict);
  return { found, problem, report, approved: verdict.approved };
}

/** Never throws: whatever happens, the thread is told. */
export async function saveWork(order: SaveOrder, savePatch = saveStoryPatch): Promise<SavedWork> {
  let manifest = manifestOf();
  let report: ConvergeReport | undefined;
  try {
    const entries = await downloadWork(order);
    const { manifest: claimed, fault, ...result } = parseRunResult(entries);
    report = result.report;
    if (!claimed) throw badArtifact(fault ?? `its artifact has no ${ARTIFACT_ENTRIES.manifest}`);
    manifest = { ...claimed, saved: null, leftOut: [], findings: undefined };

    const patch = entries.get(ARTIFACT_ENTRIES.patch);
    const isExplained = claimed.problem !== null || claimed.olderRun !== null || claimed.conflicts.length > 0;
    if (!patch && !isExplained) throw badArtifact(`its artifact has no ${ARTIFACT_ENTRIES.patch}`);

    const committed = patch && (await savePatch(order, { entries, manifest: claimed, report }, patch));
    if (committed) {
      manifest = { ...manifest, ...committed.found };
      report = committed.report;
    }

    const failure = committed?.problem ?? null;
    // A report that cannot be read is no reason to drop the work beside it.
    const unreadable = fault
      ? { code: 'BAD_ARTIFACT', message: fault, fix: "Read the report in the run's log." }
      : null;
    const approved = !failure && committed?.approved;
    return { manifest: { ...manifest, problem: failure ?? claimed.problem ?? unreadable }, report, approved, failure };
  } catch (error) {
    const fix =
      'The work is safe in the run\'s artifact. On the run\'s page, run the job "Save" again: it costs no agent time.';
    const failure = isPassing(error) ? { code: SAVE_POSTPONED, message: error.message, fix } : problemOf(error);
    return { manifest: { ...manifest, problem: failure }, report, failure };
  }
}
