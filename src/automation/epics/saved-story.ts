// Brings a story's saved work and the tip of the epic's branch together.

import { SIDE_LABELS } from '../../epic/landing/messages.js';
import { MERGE_MESSAGE, mergeFiles } from '../../git/merge.js';
import type { Epic } from '../../plan/epic.js';
import { epicBranch, type StoryId, wipBranch } from '../../plan/story-names.js';
import { beyondAgents } from '../jobs/base-merge.js';
import { type Joined, joinSavedWork } from '../jobs/join-saved-work.js';
import { makeCommit, type Push, type Site } from './site.js';

export function joinWithTip(site: Site, story: StoryId, saved: string, tip: string): Promise<Joined> {
  const { remote, defaultTip, mergeFile } = site;
  const branch = epicBranch(story.epic);
  return joinSavedWork(remote.repo, { story, saved, onto: tip, base: tip, branch, defaultTip, mergeFile });
}

export interface Readied {
  conflicts: string[];
  /** Gives the saved work the merge, with its markers. Undefined when there are no conflicts, or agents cannot help. */
  push?: Push;
}

/** The agent's job merges the tip itself when that is clean. With conflicts it would refuse, so they are saved first. */
export async function readySavedWork(site: Site, epic: Epic, slug: string, tip: string): Promise<Readied> {
  const { remote, trees, mergeFile } = site;
  const story = { epic: epic.name, slug };

  const saved = await remote.fetchBranch(wipBranch(story));
  if (!saved) return { conflicts: [] };

  const { conflicts, dropped } = await joinWithTip(site, story, saved, tip);
  const needsPerson = dropped.length > 0 || beyondAgents(conflicts, trees.prefix, epic).length > 0;
  if (conflicts.length === 0 || needsPerson) return { conflicts };

  const labels = { ours: SIDE_LABELS.story, theirs: SIDE_LABELS.epic };
  const { tree } = await mergeFiles(remote.repo, { ours: saved, theirs: tip, mergeFile, labels });
  const commit = await makeCommit(site, { tree, parents: [saved, tip], message: MERGE_MESSAGE });
  return { conflicts, push: { commit, ref: `refs/heads/${wipBranch(story)}` } };
}
