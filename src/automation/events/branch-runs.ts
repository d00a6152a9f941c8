// What runs have recorded in the trailers of a branch's commits. Only commit messages are read, so no edit to a file
// can supply a record. No call is made until a story is asked about.
import { posix } from 'node:path';
import { once } from '../../base/once.js';
import { isWithin } from '../../base/paths.js';
import type { Head } from '../../engine/records/file-prints.js';
import { readTrailers, type Trailer } from '../../engine/records/trailer.js';
import { newestTrailer, type TrailerStory } from '../../engine/records/trailer-evidence.js';
import { evidenceAt, trailerStory } from '../../engine/records/trailer-runs.js';
import { compare } from '../../github/changes.js';
import { recentMessages } from '../../github/history.js';
import { diffTrees, treeReader } from '../../github/tree-reader.js';
import type { Epic, Story } from '../../plan/epic.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import { awaitsAcceptance } from '../../plan/statuses.js';
import { mergedTrailers } from './merged-trailers.js';
import type { RemoteProject } from './remote-project.js';

export interface BranchRuns {
  lookup: RunLookup;
  /** The story's newest run. */
  trailerOf(subject: { epic: Epic; story: Story }): Promise<Trailer | undefined>;
}

/** Each is a commit. */
export interface Branch {
  base: string;
  head: string;
  /** Where the two are joined. A story that has no run on the branch is looked for in this commit's history. */
  merged: string;
}

export const NO_RUNS: BranchRuns = { lookup: async () => ({}), trailerOf: async () => undefined };

/** Some trailers, and the files that their runs are compared with. */
interface Source {
  trailers: readonly Trailer[];
  head(): Promise<Head>;
}

async function headAt({ github }: RemoteProject, commit: string, changed: readonly string[]): Promise<Head> {
  const entries = await treeReader(github, commit).files(changed);
  return { files: entries.map(({ path, sha }) => ({ path, id: sha })), changed };
}

export function branchRuns(project: RemoteProject, { base, head, merged }: Branch): BranchRuns {
  const { github, prefix = '.' } = project;

  const comparison = once(() => compare(github, base, head));
  const ownTrailers = once(async () => (await comparison()).commits.flatMap(({ message }) => readTrailers(message)));
  const changedPaths = once(async () => {
    const { files, complete, mergeBase } = await comparison();
    if (!complete) return (await diffTrees(github, mergeBase, head)).map(({ path }) => path);
    return files.flatMap(({ path, previousPath }) => (previousPath ? [previousPath, path] : [path]));
  });

  const readMerged = once(async () => {
    const ownCommits = new Set((await comparison()).commits.map(({ sha }) => sha));
    return mergedTrailers(project, merged, ownCommits);
  });

  const sourceFor = async (epic: Epic, story: Story, name: TrailerStory): Promise<Source> => {
    const folder = posix.join(prefix, epic.folder);
    const outsideEpic = async (): Promise<string[]> => (await changedPaths()).filter((path) => !isWithin(folder, path));

    const own = await ownTrailers();
    if (newestTrailer(own, name) || !awaitsAcceptance(story.status)) {
      return { trailers: own, head: async () => headAt(project, head, await outsideEpic()) };
    }

    // Otherwise a story that was merged without approval would be accepted by the next pull request to touch its file.
    const earlierTrailers = await readMerged();
    const trailers = [...(await earlierTrailers({ epic, story })), ...own];
    return { trailers, head: async () => headAt(project, merged, await outsideEpic()) };
  };

  return {
    async lookup(subject): ReturnType<RunLookup> {
      const source = await sourceFor(subject.epic, subject.story, trailerStory(prefix, subject));
      return evidenceAt(source.trailers, prefix, subject, source.head);
    },
    async trailerOf(subject): Promise<Trailer | undefined> {
      const name = trailerStory(prefix, subject);
      return newestTrailer((await sourceFor(subject.epic, subject.story, name)).trailers, name);
    },
  };
}

/** For a commit that is compared with no base: one call reads its newest commits, whatever the number of stories. */
export function recentRuns(project: RemoteProject, commit: string): RunLookup {
  const trailers = once(async () => (await recentMessages(project.github, commit)).flatMap(readTrailers));

  return async (subject) =>
    evidenceAt(await trailers(), project.prefix ?? '.', subject, () => headAt(project, commit, []));
}
