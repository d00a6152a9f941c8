// The saving job. It can write, so it takes nothing from the agent's job on trust, and runs nothing that came from it.

import { loadConfig } from '../../base/config.js';
import { inputError } from '../../base/errors.js';
import { descendsFrom } from '../../git/trees.js';
import { readArtifact } from '../../github/artifacts.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import { filesAt, type RemoteProject } from '../events/remote-project.js';
import { ARTIFACT_ENTRIES, MAX_WORK_BYTES, type Manifest, manifestOf, workArtifact } from '../runs/protocol.js';
import { repositoryMerger } from '../runs/repository-merger.js';
import { parseRunResult } from '../runs/run-result.js';
import { type Committed, commitWork } from './commit-work.js';
import { problemOf } from './job-folder.js';
import { badArtifact } from './patched-tree.js';
import { type Remote, withRemote } from './remote.js';
import type { RunRequest } from './request.js';
import { requestedStory } from './requested-story.js';

export interface SaveOrder {
  project: RemoteProject;
  /** For git. */
  token: string;
  request: RunRequest;
  defaultBranch: string;
  /** `attempt` is the one in which the agent's job ran. */
  run: { id: number; attempt: number };
}

export interface SavedWork {
  manifest: Manifest;
  report: ConvergeReport | undefined;
  /** Why the run's changes, if it made any, are not on the WIP branch. It is the manifest's problem too. */
  failure: Manifest['problem'];
}

async function downloadWork({ project, run }: SaveOrder): Promise<Map<string, Uint8Array>> {
  const name = workArtifact(run.attempt);
  const wanted = { runId: run.id, name, entries: Object.values(ARTIFACT_ENTRIES), maxBytes: MAX_WORK_BYTES };
  const entries = await readArtifact(project.github, wanted);
  if (entries) return entries;
  throw inputError({
    code: 'NO_ARTIFACT',
    message: `the agent's job left no artifact ${name}, so there was nothing to save`,
    fix: "Earlier saved work is kept. The run's log says how far the job came; then give the command again.",
  });
}

/** The request's commit, or else the one that the artifact claims, if it is on the request's branch. */
async function fetchBase(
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

function commitPatch(order: SaveOrder, claimed: Manifest, patch: Uint8Array): Promise<Committed> {
  const { project, request, run } = order;
  return withRemote(project.github, order.token, async (remote) => {
    const base = await fetchBase(remote, order, claimed.base);
    const config = await loadConfig(filesAt(project, order.defaultBranch));
    const story = await requestedStory(filesAt(project, base), config, request);
    const mergeFile = repositoryMerger(project, config);
    const branch = request.branch ?? order.defaultBranch;
    return commitWork(project.github, remote, {
      story,
      run,
      branch,
      mergeFile,
      base,
      continued: claimed.saved,
      patch,
    });
  });
}

/** Never throws: whatever happens, the thread is told. */
export async function saveWork(order: SaveOrder): Promise<SavedWork> {
  let manifest = manifestOf();
  let report: ConvergeReport | undefined;
  try {
    const entries = await downloadWork(order);
    const { manifest: claimed, fault, ...result } = parseRunResult(entries);
    report = result.report;
    if (!claimed) throw badArtifact(fault ?? `its artifact has no ${ARTIFACT_ENTRIES.manifest}`);
    manifest = { ...claimed, saved: null, leftOut: [] };

    const patch = entries.get(ARTIFACT_ENTRIES.patch);
    const isExplained = claimed.problem !== null || claimed.olderRun !== null || claimed.conflicts.length > 0;
    if (!patch && !isExplained) throw badArtifact(`its artifact has no ${ARTIFACT_ENTRIES.patch}`);
    const { problem: failure = null, ...committed }: Partial<Committed> = patch
      ? await commitPatch(order, claimed, patch)
      : {};
    // A report that cannot be read is no reason to drop the work beside it.
    const unreadable = fault
      ? { code: 'BAD_ARTIFACT', message: fault, fix: "Read the report in the run's log." }
      : null;
    return {
      manifest: { ...manifest, ...committed, problem: failure ?? claimed.problem ?? unreadable },
      report,
      failure,
    };
  } catch (error) {
    const failure = problemOf(error);
    return { manifest: { ...manifest, problem: failure }, report, failure };
  }
}
