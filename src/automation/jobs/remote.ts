import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { EpicycleError, EXIT } from '../../base/errors.js';
import { git, tryGit } from '../../git/run-git.js';
import type { GitHub } from '../../github/client.js';

/** A bare repository beside the one on GitHub. With no working tree, nothing from a branch is ever checked out. */
export interface Remote {
  repo: string;
  /** Fetches a commit or a full ref, with its history, and returns the commit. */
  fetch(name: string): Promise<string>;
  /** The same for a branch that may not exist. */
  fetchBranch(branch: string): Promise<string | undefined>;
  /** Deletes `ref`, if it is still at `tip`. */
  remove(ref: string, tip: string): Promise<void>;
  /** `ref` is a full name. It only moves forward, unless it is still at `replaced`. */
  push(commit: string, ref: string, replaced?: string): Promise<void>;
  /** Sets a ref that only Epicycle writes, wherever it is now. */
  overwrite(commit: string, ref: string): Promise<void>;
}

/** Every commit that came from GitHub is behind one of these. */
export const FETCHED_REFS = 'refs/fetched';

const RETRY_PAUSES_MS = [1000, 4000];

/** What trying again will not change. */
const REFUSAL = /\[(remote )?rejected\]|error: 40[134]|not our ref|couldn't find remote ref/;
const NO_SUCH_REF = "couldn't find remote ref";

/** GitHub words these failures of its own as refusals. */
const PASSING_FAULT = /due to timeout|Internal Server Error|fatal error in commit_refs/i;

const WORKFLOW_REFUSAL = 'to create or update workflow';

const FIXES = {
  fetch: 'Check that the commit still exists.',
  push: 'Check that the job has `contents: write`, and that no rule covers the branches under `epicycle/`.',
  workflow: "Apply the patch yourself. For later runs, give the saving step an App's `token` that may write workflows.",
};

/** Whether git's words, which a `SAVE_FAILED` quotes, say that trying again will not help. */
export function isLastingRefusal(words: string): boolean {
  return REFUSAL.test(words) && !PASSING_FAULT.test(words);
}

export function isWorkflowRefusal(error: unknown): boolean {
  return error instanceof EpicycleError && error.message.includes(WORKFLOW_REFUSAL);
}

/** The token is in git's environment only: not in an argument, an address or a file. */
function credentials(url: string, token: string): Record<string, string> {
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${url}.extraHeader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  };
}

export async function withRemote<Result>(
  github: Pick<GitHub, 'url' | 'clock'>,
  token: string,
  work: (remote: Remote) => Promise<Result>,
): Promise<Result> {
  const url = `${github.url}.git`;
  const repo = mkdtempSync(join(tmpdir(), 'epicycle-save-'));
  const transfer = async (verb: 'fetch' | 'push', words: string[], pauses = RETRY_PAUSES_MS): Promise<void> => {
    const { exitCode, stderr } = await tryGit(repo, [verb, '--quiet', url, ...words], { env: credentials(url, token) });
    if (exitCode === 0) return;
    const [pause, ...later] = pauses;
    if (pause === undefined || isLastingRefusal(stderr)) {
      const message = `\`git ${verb}\` failed: ${stderr.replace(/^hint:.*\n/gm, '').trim()}`;
      const advice = FIXES[stderr.includes(WORKFLOW_REFUSAL) ? 'workflow' : verb];
      const fix = `This run's work is only in its artifact, as a patch; running the saving job again tries once more. ${advice}`;
      throw new EpicycleError({ code: 'SAVE_FAILED', exitCode: EXIT.io, message, fix });
    }
    await github.clock.sleep(pause);
    return transfer(verb, words, later);
  };

  let fetched = 0;
  const fetch: Remote['fetch'] = async (name) => {
    // With a ref of its own, the next fetch leaves this history out.
    const ref = `${FETCHED_REFS}/${++fetched}`;
    await transfer('fetch', [`${name}:${ref}`]);
    return git(repo, ['rev-parse', ref]);
  };

  const fetchBranch: Remote['fetchBranch'] = (branch) =>
    fetch(`refs/heads/${branch}`).catch((error) => {
      if (error instanceof EpicycleError && error.message.includes(NO_SUCH_REF)) return undefined;
      throw error;
    });

  const push: Remote['push'] = (commit, ref, replaced) => {
    const lease = replaced ? [`--force-with-lease=${ref}:${replaced}`] : [];
    return transfer('push', [...lease, `${commit}:${ref}`]);
  };

  const overwrite: Remote['overwrite'] = (commit, ref) => transfer('push', ['--force', `${commit}:${ref}`]);

  try {
    await git(repo, ['init', '--quiet', '--bare']);
    const settings = { 'core.hooksPath': devNull, 'core.protectHFS': 'true', 'maintenance.auto': 'false' };
    for (const [key, value] of Object.entries(settings)) await git(repo, ['config', key, value]);
    return await work({ repo, fetch, fetchBranch, push, overwrite, remove: (ref, tip) => push('', ref, tip) });
  } finally {
    rmSync(repo, { recursive: true, force: true });
  }
}
