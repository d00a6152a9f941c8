// What runs have recorded in the trailers of a branch's commits. Only commit messages are read, so no edit to a file
// can supply a record. No call is made until a story is asked about.
import { posix } from 'node:path';
import { once } from '../../base/once.js';
import type { Head } from '../../engine/records/file-prints.js';
import { readTrailers, type Trailer } from '../../engine/records/trailer.js';
import { newestTrailer, type TrailerStory } from '../../engine/records/trailer-evidence.js';
import { evidenceAt, trailerStory, trailersOverBoxes } from '../../engine/records/trailer-runs.js';
import { compare } from '../../github/changes.js';
import { recentMessages } from '../../github/history.js';
import { diffTrees, treeReader } from '../../github/tree-reader.js';
import type { JournalOptions } from '../../layouts/layouts.js';
import { type Epic, isPlanFile, type Story } from '../../plan/epic.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import { awaitsAcceptance } from '../../plan/statuses.js';
import { mergedTrailers } from './merged-trailers.js';
import type { RemoteProject } from './remote-project.js';

export interface BranchRuns {
  lookup: RunLookup;
  /** The story's newest run. */
  trailerOf(subject: { epic: Epic; story: Story }): Promise<Trailer | undefined>;
  /** The runs of any story that the branch's own commits record. */
  ownTrailers(): Promise<Trailer[]>;
  /** For reading the plans as they are once the branch is merged. */
  overBoxes: JournalOptions;
}

/** Each is a commit. */
export interface Branch {
  base: string;
  head: string;
  /** Where the two are joined. A story that has no run on the branch is looked for in this commit's history. */
  merged: string;
}

export const NO_RUNS: BranchRuns = {
  lookup: async () => ({}),
  trailerOf: async () => undefined,
  ownTrailers: async () => [],
  overBoxes: {},
};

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
    const plan = { planPaths: epic.planPaths.map((path) => posix.join(prefix, path)) };
    const outsideEpic = async (): Promise<string[]> => (await changedPaths()).filter((path) => !isPlanFile(plan, path));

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
    ownTrailers,
    overBoxes: recentRuns(project, merged).overBoxes,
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
export function recentRuns(project: RemoteProject, commit: string): Pick<BranchRuns, 'lookup' | 'overBoxes'> {
  const { prefix = '.' } = project;
  const trailers = once(async () => (await recentMessages(project.github, commit)).flatMap(readTrailers));

  return {
    lookup: async (subject) => evidenceAt(await trailers(), prefix, subject, () => headAt(project, commit, [])),
    overBoxes: trailersOverBoxes(trailers, prefix),
  };
}
