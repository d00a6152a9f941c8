// The worktree in which commits for the epic's branch are made and tested. No agent works in it.
// It has the branch checked out for as long as the run lasts, so git lets nobody else check it out and commit to it.
import { basename, join } from 'node:path';
import { applyEdits } from '../../base/atomic-write.js';
import { type DiskFiles, diskFiles } from '../../base/disk-files.js';
import { refusal } from '../../base/errors.js';
import type { FileEdit } from '../../base/files.js';
import { shellQuote } from '../../base/text.js';
import { findBranch, moveBranch, unlockBranch } from '../../git/branches.js';
import { git, NO_HOOKS } from '../../git/run-git.js';
import { checkOutSubmodules } from '../../git/submodules.js';
import { addWorktree, checkOutTree, findWorktree, removeWorktree } from '../../git/worktrees.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';
import type { FailedCheck } from '../landing/messages.js';
import type { EpicRun } from './epic-run.js';
import { bringCopies, runCheck } from './furnish.js';
import { type Site, worktreeFolder } from './site.js';

/** Git keeps a branch as a file, so a branch named `epicycle` leaves no room for `epicycle/epic/shop`. */
async function requireRoomForBranches({ root }: Site, epic: string): Promise<void> {
  const names = await git(root, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads/epicycle']);
  const needed = [epicBranch(epic), wipBranch({ epic, slug: 'story' })];
  const blocker = names.split('\n').find((name) => needed.some((branch) => branch.startsWith(`${name}/`)));
  if (!blocker) return;

  const fix = `Rename it with \`git branch -m ${shellQuote(blocker)} <new name>\`, then run the command again.`;
  throw refusal(
    'BRANCH_IN_THE_WAY',
    `git cannot have both the branch ${blocker} and the run's branches below that name`,
    fix,
  );
}

/** The tip of the epic's branch, if it exists. Throws when a person has it checked out, since it is about to move. */
export async function freeTip(site: Site, epic: string): Promise<string | undefined> {
  const name = epicBranch(epic);
  const branch = await findBranch(site.root, name);
  if (!branch) await requireRoomForBranches(site, epic);

  const holder = branch?.checkedOutIn;
  if (!holder) return branch?.commit;

  // A run that was killed has left its worktree, perhaps below another home folder.
  if (basename(holder) === basename(worktreeFolder(site, epic))) {
    const isOfThisRepository = await findWorktree(site.repository, holder);
    if (isOfThisRepository) await removeWorktree(site.repository, holder);
    return branch.commit;
  }

  const fix = 'Switch to the base branch there, then run the command again.';
  throw refusal('BRANCH_CHECKED_OUT', `${name} is checked out in ${holder}, and the run would move it`, fix);
}

export class LandingTree {
  readonly branch: string;
  readonly #top: string;

  private constructor(
    private readonly run: EpicRun,
    /** Where the run last put the branch. */
    public tip: string,
  ) {
    this.branch = epicBranch(run.epic);
    this.#top = worktreeFolder(run, run.epic);
  }

  /** Makes the branch at `tip` if it does not exist. */
  static async open(run: EpicRun, tip: string): Promise<LandingTree> {
    const tree = new LandingTree(run, tip);
    unlockBranch(run.repository, tree.branch);

    if (!(await findBranch(run.root, tree.branch))) await moveBranch(run.root, tree.branch, undefined, tip);
    await tree.#renew();
    return tree;
  }

  /** The project in this worktree. */
  get files(): DiskFiles {
    return diskFiles(join(this.#top, this.run.prefix));
  }

  /** Gives the worktree the files of `tree`, and no others. What an earlier test built could hide a missing source. */
  async show(tree: string): Promise<void> {
    if (!(await findWorktree(this.run.repository, this.#top))) await this.#renew();

    await checkOutTree(this.#top, tree);
    await git(this.#top, ['clean', '--quiet', '--force', '--force', '-d', '-x']);
  }

  /** Applies the edits to what is shown, and returns the tree that results. */
  async edit(edits: readonly FileEdit[]): Promise<string> {
    const { files } = this;
    applyEdits(files, edits);

    const paths = edits.map(({ path }) => files.locate(path));
    if (paths.length > 0) await git(this.#top, [...NO_HOOKS, '--literal-pathspecs', 'add', '--force', '--', ...paths]);
    return git(this.#top, [...NO_HOOKS, 'write-tree']);
  }

  /** Runs the set-up and verify on `tree`, which must be shown. The set-up is repeated, since a story may add to it. */
  async test(tree: string): Promise<FailedCheck | undefined> {
    const { run } = this;
    if (run.settings.story.verify === undefined) return undefined;

    await checkOutSubmodules(run.repository.top, this.#top, tree);
    await bringCopies(run, this.#top);
    return (await runCheck(run, 'set-up', this.#top)) ?? (await runCheck(run, 'verify', this.#top));
  }

  /** This one step is what lands a commit, so a kill leaves it either landed or not. */
  async advance(commit: string): Promise<void> {
    const { root } = this.run;
    try {
      await moveBranch(root, this.branch, this.tip, commit);
    } catch (error) {
      // Ctrl-C can end git after it has done its work.
      const now = (await findBranch(root, this.branch))?.commit;
      if (now === this.tip) throw error;

      const fix = `See what happened with \`git reflog ${this.branch}\`. Running the command again goes on from where the branch is.`;
      if (now !== commit) throw refusal('BRANCH_MOVED', `something else moved ${this.branch} during the run`, fix);
    }
    this.tip = commit;
  }

  close(): Promise<void> {
    return removeWorktree(this.run.repository, this.#top);
  }

  async #renew(): Promise<void> {
    await this.close();
    await addWorktree(this.run.repository, this.#top, this.branch);
  }
}
