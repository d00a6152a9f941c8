// `--pr`: pushes the epic's branch, and opens or updates its pull request.
import { asEpicycleError, refusal } from '../../base/errors.js';
import { oneLine } from '../../base/one-line.js';
import { describeError } from '../../engine/stops.js';
import { refOf } from '../../git/branches.js';
import { withCommitFiles } from '../../git/commit-reader.js';
import { NO_HOOKS, tryGit } from '../../git/run-git.js';
import { branchTip } from '../../github/branches.js';
import { withDescription } from '../../github/pull-body.js';
import { createPull, findPullByHead, updatePull } from '../../github/pulls.js';
import { safeTitle } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { epicBranch } from '../../plan/story-names.js';
import { readLandings } from '../landing/landings.js';
import { type DescribedLandings, describeEpic, describeLandings } from '../report/pull-description.js';
import type { EpicReport } from '../report/report.js';
import type { Survey } from '../survey.js';
import type { Base } from './base.js';
import type { EpicRun } from './epic-run.js';
import { findGitHubRemote, type GitHubRemote } from './github-remote.js';

/** Returns the pull request's address. After a failure it warns and returns null, since the work is safe on the branch. */
export type Publish = (report: EpicReport, survey: Survey, tip: string) => Promise<string | null>;

function pushAdvice(stderr: string, remote: string, branch: string): string {
  if (stderr.includes('fetch first')) return `Get the commits that are only there with \`git fetch ${remote}\`.`;

  if (stderr.includes('non-fast-forward')) {
    const pull = `Bring in the commits that are only there with \`git switch ${branch} && git pull ${remote} ${branch}\`, and switch back.`;
    return `${pull} If that branch was squash-merged or given up, delete it on ${remote} instead.`;
  }
  return 'Check that you may push to the repository, with the token or with your own key.';
}

/** It never forces, so commits that others have pushed to the branch stay. */
async function push(run: EpicRun, remote: GitHubRemote, refspec: string, ...flags: string[]): Promise<void> {
  const args = [...NO_HOOKS, 'push', '--quiet', ...flags, '--', remote.name, refspec];
  const { exitCode, stderr } = await tryGit(run.root, args, { env: remote.gitEnv });
  if (exitCode === 0) return;

  const fix = pushAdvice(stderr, remote.name, epicBranch(run.epic));
  const message = `git cannot push to ${remote.name}: ${oneLine(stderr.replace(/^hint:.*\n/gm, ''))}`;
  throw refusal('PUSH_FAILED', message, `${fix} Then run the command again.`);
}

async function describeStories(run: EpicRun, survey: Survey, base: Base, tip: string): Promise<DescribedLandings> {
  const { root, prefix, config, epic } = run;
  const landings = await readLandings(run, { epic, base: base.commit, tip });

  return withCommitFiles(root, { commit: tip, prefix }, (files) =>
    describeLandings(openPlans(files, config), survey, landings),
  );
}

/**
 * Checks the token, the base and the push, so that none of them fails after the passes are paid for. `start` is the
 * commit that stories will be built on, if any are left.
 */
export async function preparePull(run: EpicRun, base: Base, start: string | undefined): Promise<Publish> {
  const remote = await findGitHubRemote(run, base.name);
  const { github } = remote;
  const branch = epicBranch(run.epic);
  const target = base.name.startsWith(`${remote.name}/`) ? base.name.slice(remote.name.length + 1) : base.name;

  await findPullByHead(github, branch);
  if (!(await branchTip(github, target))) {
    const fix = `Push it with \`git push ${remote.name} ${target}\`, or name a branch that is there with --base.`;
    throw refusal(
      'BASE_NOT_PUSHED',
      `${github.repository} has no branch ${target} for the pull request to go into`,
      fix,
    );
  }
  await push(run, remote, `${start ?? `+${base.commit}`}:${refOf(branch)}`, '--dry-run');

  const publish: Publish = async (report, survey, tip) => {
    await push(run, remote, `${tip}:${refOf(branch)}`);
    const description = describeEpic(report, await describeStories(run, survey, base, tip));

    const open = await findPullByHead(github, branch);
    const body = withDescription(open?.body ?? '', description);
    if (open) return (body === open.body ? open : await updatePull(github, open.number, { body })).url;

    const title = safeTitle(survey.epic.title || run.epic);
    return (await createPull(github, { head: branch, base: target, title, body })).url;
  };

  return (report, survey, tip) =>
    publish(report, survey, tip).catch((error) => {
      run.warn(`${describeError('The pull request is not up to date', error)} ${asEpicycleError(error).fix}`);
      return null;
    });
}
