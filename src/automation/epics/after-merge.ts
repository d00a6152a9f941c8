import { deleteBranch, deleteRef } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { unlessHidden } from '../../github/errors.js';
import type { Pull } from '../../github/pulls.js';
import { epicBranch, epicWithBranch } from '../../plan/story-names.js';
import { candidateRef } from './settle-check.js';
import { readState } from './state-store.js';

/**
 * Deletes the state of a run whose finished epic has been merged. After a part of an epic is merged the state stays,
 * since it holds the open questions and what was spent.
 */
export async function forgetMergedRun(github: GitHub, { head, fromFork }: Pull): Promise<void> {
  const epic = fromFork ? undefined : epicWithBranch(head.branch, 'epic');
  const state = epic ? (await readState(github, epic))?.state : undefined;

  const isFinished = state?.isOver && state.summary !== undefined;
  if (!isFinished) return;

  await unlessHidden(deleteRef(github, candidateRef(state.epic).slice('refs/'.length)));
  await unlessHidden(deleteBranch(github, epicBranch(state.epic, 'run')));
}
