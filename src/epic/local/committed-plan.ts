// A run builds from commits, so it must not start while the operator is looking at another plan than theirs.
import { diskFiles } from '../../base/disk-files.js';
import { EpicycleError, refusal } from '../../base/errors.js';
import { shellQuote } from '../../base/text.js';
import { withCommitFiles } from '../../git/commit-reader.js';
import { git } from '../../git/run-git.js';
import { openPlans } from '../../layouts/layouts.js';
import { code } from '../../markdown/writing.js';
import type { Epic } from '../../plan/epic.js';
import type { Base } from './base.js';
import type { Site } from './site.js';

async function statusOf(root: string, paths: readonly string[], ...flags: string[]): Promise<string> {
  return git(root, ['--literal-pathspecs', 'status', '--porcelain', '--untracked-files=all', ...flags, '--', ...paths]);
}

/** Git refuses to add a path that matches nothing, so only those with changes are named. */
async function changedPaths(root: string, { planPaths }: Epic): Promise<string[]> {
  if ((await statusOf(root, planPaths)) === '') return [];

  const changed: string[] = [];
  for (const path of planPaths) if ((await statusOf(root, [path])) !== '') changed.push(path);
  return changed;
}

async function requireCommitted({ root }: Site, epic: Epic): Promise<void> {
  const [status, changed] = await Promise.all([statusOf(root, [epic.path], '--ignored'), changedPaths(root, epic)]);
  const isIgnored = status.startsWith('!!');
  if (!isIgnored && changed.length === 0) return;

  const paths = (isIgnored ? [epic.folder] : changed).map(shellQuote).join(' ');
  const inRoot = root === process.cwd() ? 'git' : `git -C ${shellQuote(root)}`;
  const add = `${inRoot} add ${isIgnored ? '--force ' : ''}-- ${paths}`;
  const commit = `${inRoot} commit -m ${shellQuote(`Plan ${epic.name}`)} -- ${paths}`;

  const fix = `Commit it with ${code(`${add} && ${commit}`)}, then run the command again.`;
  throw refusal('PLAN_NOT_COMMITTED', `the plan of ${epic.name} is not committed, and a run builds from commits`, fix);
}

/** The full name of the epic that the operator means. Throws unless its plan is committed on the base. */
export async function committedEpicName(site: Site, base: Base, name: string): Promise<string> {
  const { root, prefix, config } = site;
  const onDisk = openPlans(diskFiles(root), config);
  if (base.isCheckedOut) {
    const epic = await onDisk.load(name);
    await requireCommitted(site, epic);
    return epic.name;
  }

  try {
    const source = { commit: base.commit, prefix };
    return await withCommitFiles(root, source, async (files) => (await openPlans(files, config).load(name)).name);
  } catch (error) {
    const isMissing = error instanceof EpicycleError && error.code === 'EPIC_NOT_FOUND';
    if (!isMissing || !(await onDisk.find(name))) throw error;

    const fix = `Commit the plan on ${base.name}, or leave --base out to start from the current branch.`;
    throw refusal('PLAN_NOT_COMMITTED', `the plan of ${name} is not committed on ${base.name}`, fix);
  }
}
