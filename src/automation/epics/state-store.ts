// An epic's state is one file on a branch of its own. GitHub moves a branch only forward, so of two jobs that change the
// same state, one is refused and starts again. An agent's job cannot write a branch, whatever else it may do.
import { inputError } from '../../base/errors.js';
import { advanceBranch, branchTip, createBranch } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { isGitHubError } from '../../github/errors.js';
import { createCommit, createTextTree, readFileAt } from '../../github/git-data.js';
import { epicBranch } from '../../plan/story-names.js';
import type { EpicState } from './state.js';
import { hasStateShape } from './state-shape.js';

export interface StoredState {
  state: EpicState;
  commit: string;
}

const STATE_FILE = 'run.json';

const README = `This branch holds the state of an epic's run, and no code. Do not merge it.
Epicycle deletes it when the epic is merged. If you delete it sooner, the run stops, and keeps its landed and saved work.
`;

/** Each refusal means that another job has made progress, so this is reached only if something is badly wrong. */
export const MOST_WRITE_TRIES = 20;

export function parseState(epic: string, text = ''): EpicState {
  try {
    const state = JSON.parse(text);
    if (state.version === 1 && state.epic === epic && hasStateShape(state)) return state;
  } catch {
    // Text that is not JSON has the same fix as JSON of the wrong kind.
  }
  throw inputError({
    code: 'BAD_RUN_STATE',
    message: `the branch ${epicBranch(epic, 'run')} does not hold a run's state that this version can read`,
    fix: 'Upgrade the app and the Action together, or delete that branch. Landed and saved work stays, and `/epic run` continues from it.',
  });
}

export async function stateAt(github: GitHub, epic: string, commit: string): Promise<EpicState> {
  return parseState(epic, await readFileAt(github, commit, STATE_FILE));
}

/** Undefined when the epic has no run. */
export async function readState(github: GitHub, epic: string): Promise<StoredState | undefined> {
  const commit = await branchTip(github, epicBranch(epic, 'run'));
  return commit ? { commit, state: await stateAt(github, epic, commit) } : undefined;
}

/**
 * Replaces `before`. Undefined when someone else has replaced it first. `writer` goes in the commit's message, so that
 * two jobs which reach the same state in the same second do not make the same commit, and both believe it theirs.
 */
export async function writeState(
  github: GitHub,
  before: StoredState | undefined,
  state: EpicState,
  writer: string,
): Promise<StoredState | undefined> {
  const text = JSON.stringify(state, null, 1);
  if (before && text === JSON.stringify(before.state, null, 1)) return before;

  const branch = epicBranch(state.epic, 'run');
  const tree = await createTextTree(github, { [STATE_FILE]: `${text}\n`, 'README.md': README });
  const parents = before ? [before.commit] : [];
  const commit = await createCommit(github, { tree, parents, message: `Record the run's state\n\n${writer}` });
  if (!before) return (await createBranch(github, branch, commit)) ? { state, commit } : undefined;

  try {
    await advanceBranch(github, branch, commit);
    return { state, commit };
  } catch (error) {
    if (isGitHubError(error, 'BRANCH_MOVED')) return undefined;
    throw error;
  }
}

export function tooManyWriters(epic: string): Error {
  const message = `other jobs changed ${epicBranch(epic, 'run')} ${MOST_WRITE_TRIES} times while this one tried to`;
  return inputError({ code: 'RUN_STATE_BUSY', message, fix: 'Give the command again.' });
}

/** Applies `change` to the newest state. `known` is the state as it was last read. */
export async function changeState(
  github: GitHub,
  { epic, known, writer }: { epic: string; known: StoredState | undefined; writer: string },
  change: (state: EpicState | undefined) => EpicState,
): Promise<EpicState> {
  let before = known;

  for (let tries = 0; tries < MOST_WRITE_TRIES; tries++) {
    const written = await writeState(github, before, change(before?.state), writer);
    if (written) return written.state;

    before = await readState(github, epic);
  }
  throw tooManyWriters(epic);
}
