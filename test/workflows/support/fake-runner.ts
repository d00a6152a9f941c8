import { readOnly } from '../../support/fake-github/permissions.js';
import { workspace } from '../../support/workspace.js';
import { type ActOptions, startAct } from './act.js';

/** What `epicycle init` writes, by path, into a repository that holds `tree` on `main`. `tree` is included. */
export async function initFiles(flags: string[] = [], tree = {}) {
  const space = workspace(tree);
  const { exitCode, stderr } = await space.run(['init', ...flags]);
  if (exitCode !== 0) throw new Error(stderr);
  return Object.fromEntries(
    Object.entries(space.snapshot()).map(([path, text]) => [path, Buffer.from(text, 'latin1')]),
  );
}

type Options = Partial<ActOptions> & { fork?: boolean };

/** Starts a workflow of the fake's `repo` on one of `repo.events`. Each job's token has that job's permissions. */
export function startWorkflow(repo, workflow: string, event, { fork = false, env, ...options }: Options = {}) {
  return startAct({
    remote: repo.git.dir,
    workflow,
    event,
    ref: event.ref,
    sha: event.sha,
    tokenFor: (permissions) => repo.token(fork ? readOnly(permissions) : permissions),
    env: { ...repo.env(), ...env },
    ...options,
  });
}

export const runWorkflow = (...args: Parameters<typeof startWorkflow>) => startWorkflow(...args).finished;
