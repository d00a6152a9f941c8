// A story's worktree and its WIP branch. Its files are the work, whatever an agent has done to HEAD.
// The note is always written before the change that it describes, so that a run can finish what a kill cut short.
import { existsSync, renameSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hashedName } from '../../engine/records/state-folder.js';
import { type Branch, deleteBranch, findBranch, mayHaveBranch, moveBranch, unlockBranch } from '../../git/branches.js';
import { forkPoint } from '../../git/commits.js';
import { mergeFiles } from '../../git/merge.js';
import type { Repository } from '../../git/snapshot.js';
import { checkOutSubmodules } from '../../git/submodules.js';
import { descendsFrom, findCommit, pathOf, treeDifferences, treeOf, withEntries } from '../../git/trees.js';
import { wholeTree } from '../../git/whole-tree.js';
import {
  addWorktree,
  checkOutTree,
  detachAt,
  findWorktree,
  removeWorktree,
  unlockWorktree,
} from '../../git/worktrees.js';
import { type StoryId, storyBranch, wipBranch } from '../../plan/story-names.js';
import { type Merged, mergeOnto } from '../landing/merge-story.js';
import { conflictNote, type FailedCheck, SIDE_LABELS, storyMessage } from '../landing/messages.js';
import type { EpicRun } from './epic-run.js';
import { bringCopies, runCheck } from './furnish.js';
import { worktreeFolder } from './site.js';
import { isByproduct, type StoryNote } from './story-note.js';

const SECTION = 'epic-stories';

export class StoryTree {
  readonly top: string;
  /** The project in this worktree. */
  readonly root: string;
  readonly branch: string;
  readonly #id: StoryId;
  readonly #noteName: string;
  #note: StoryNote | undefined;
  #repository: Repository | undefined;

  constructor(
    private readonly run: EpicRun,
    slug: string,
  ) {
    this.#id = { epic: run.epic, slug };
    this.top = worktreeFolder(run, run.epic, slug);
    this.root = join(this.top, run.prefix);
    this.branch = wipBranch(this.#id);
    this.#noteName = hashedName(storyBranch(this.#id));
  }

  /** The note as an earlier run left it, if one did. */
  storedNote(): StoryNote | undefined {
    return this.run.shelf.read(SECTION, this.#noteName);
  }

  get note(): StoryNote {
    if (!this.#note) throw new Error('the worktree has not been opened');
    return this.#note;
  }

  remember(changes: Partial<StoryNote>): void {
    const note = { ...this.note, ...changes };
    if (JSON.stringify(note) === JSON.stringify(this.#note)) return;

    this.run.shelf.write(SECTION, this.#noteName, note);
    this.#note = note;
  }

  /** Finds the worktree as an earlier run left it, or makes it from the WIP branch or else from `tip`. */
  async open(tip: string): Promise<void> {
    const { repository } = this.run;
    const stored = this.storedNote();
    unlockBranch(repository, this.branch);

    this.#repository = stored && (await findWorktree(repository, this.top));
    if (this.#repository) {
      this.#note = stored;
      unlockWorktree(this.#repository);
    } else {
      await this.#create(tip, stored);
    }

    if (this.note.checkingOut) await this.#finishCheckout();
    else if (this.note.setup === 'running') await this.#noteSetupOutputs('needed');
    else await this.save();
  }

  /** Commits the worktree's files to the WIP branch, if they have changed. */
  async save(trailer?: string): Promise<void> {
    const tree = await this.#withoutByproducts(await this.#wholeTree());
    if (tree === this.note.tree) return;

    const { saved: previous } = this.note;
    const message = storyMessage(this.#id, 'work in progress', trailer);
    this.remember({ saved: await this.run.makeCommit(tree, [previous], message), tree });
    await this.publish(previous);
  }

  /** The tip of the WIP branch, if it has commits that the run did not make. */
  async foreignCommit(): Promise<string | undefined> {
    const commit = (await this.#findBranch())?.commit;
    return commit && !(await this.#holds(commit)) ? commit : undefined;
  }

  /** Merges in what a person committed to the WIP branch. */
  async takeIn(commit: string): Promise<void> {
    const { repository, mergeFile } = this.run;
    const labels = { ours: SIDE_LABELS.story, theirs: SIDE_LABELS.wip };
    const merged = await mergeFiles(repository.top, { ours: this.note.saved, theirs: commit, mergeFile, labels });
    await this.#become(merged, commit, this.note.base);
  }

  /** Moves the work onto a newer tip of the epic's branch. Conflicts stay in the files, for the next resume. */
  async catchUp(tip: string): Promise<void> {
    const { repository, mergeFile } = this.run;
    await this.#become(await mergeOnto(repository.top, tip, this.note, mergeFile), tip, tip);
  }

  /** Whether the worktree was there when it was opened, and has been deleted since. */
  get isGone(): boolean {
    return this.#repository !== undefined && !existsSync(join(this.top, '.git'));
  }

  /** Every run brings them again, since the operator may have corrected a file, or added one to the list. */
  async bringCopies(): Promise<void> {
    const { copied = [] } = this.note;
    this.remember({ copied: [...new Set([...copied, ...this.run.settings.copy])] });
    await bringCopies(this.run, this.top);
  }

  get needsSetup(): boolean {
    return this.note.setup !== 'done' && this.run.settings.setup !== undefined;
  }

  async setUp(): Promise<FailedCheck | undefined> {
    this.remember({ setup: 'running' });
    const failure = await runCheck(this.run, 'set-up', this.top);
    await this.#noteSetupOutputs(failure ? 'needed' : 'done');
    return failure;
  }

  /** Removes the worktree and the WIP branch of a story that has landed. A branch with a person's commits stays. */
  async remove(): Promise<void> {
    const { repository, root, shelf } = this.run;
    this.#note ??= this.storedNote();
    await removeWorktree(repository, this.top);
    unlockBranch(repository, this.branch);

    const branch = await this.#findBranch();
    const isSpent = branch && !branch.checkedOutIn && (await this.#holds(branch.commit));
    if (isSpent) await deleteBranch(root, this.branch, branch.commit);
    shelf.remove(SECTION, this.#noteName);
  }

  async #create(tip: string, stored: StoryNote | undefined): Promise<void> {
    const { repository, root, warn, shelf } = this.run;
    if (existsSync(this.top) && !stored?.checkingOut) {
      const aside = `${this.top}.${Date.now()}`;
      renameSync(this.top, aside);
      warn(`${this.top} was no longer a worktree of this repository. Its files are now in ${aside}.`);
    }

    // Whoever deletes both the worktree and the WIP branch wants the story to start afresh.
    const wip = (await this.#findBranch())?.commit;
    const canGoOn = stored && wip && (await findCommit(root, stored.saved));
    const note = canGoOn ? stored : await this.#firstNote(tip, wip);

    const approval = note.approval?.tree ? note.approval : undefined;
    this.#note = { ...note, checkingOut: {}, setup: 'needed', approval };
    shelf.write(SECTION, this.#noteName, this.#note);

    if (stored) await removeWorktree(repository, this.top);
    this.#repository = await addWorktree(repository, this.top, note.base);
  }

  async #firstNote(tip: string, wip: string | undefined): Promise<StoryNote> {
    const { repository, root } = this.run;
    const fork = wip && (await forkPoint(repository, wip, [tip]));
    const [base, saved] = wip && fork ? [fork, wip] : [tip, tip];
    return { version: 1, base, saved, tree: await treeOf(root, saved), setup: 'needed', byproducts: {}, conflicts: [] };
  }

  async #become({ tree, conflicts }: Merged, parent: string, base: string): Promise<void> {
    const before = this.note;
    const hasWork = before.saved !== before.base || parent !== base;
    const message = storyMessage(this.#id, 'merge newer work', undefined);
    const saved = hasWork ? await this.run.makeCommit(tree, [before.saved, parent], message) : base;

    const notes = [before.sentBack, conflicts.length > 0 && conflictNote(conflicts)].filter(Boolean);
    this.remember({
      base,
      saved,
      tree: await treeOf(this.run.root, saved),
      checkingOut: { from: before.tree },
      setup: 'needed',
      conflicts: [...new Set([...before.conflicts, ...conflicts])],
      sentBack: notes.join('\n\n') || undefined,
    });
    await this.#finishCheckout();
  }

  /** HEAD is left at the base, so that `git status` and `git diff` show an agent the story's own changes. */
  async #finishCheckout(): Promise<void> {
    const { base, saved, checkingOut } = this.note;
    await checkOutTree(this.top, saved, checkingOut?.from);
    await checkOutSubmodules(this.run.repository.top, this.top, saved);

    const isNewAndBare = saved === base && checkingOut?.from === undefined;
    if (!isNewAndBare) {
      await detachAt(this.top, base);
      await this.publish();
    }
    this.remember({ checkingOut: undefined });
  }

  /** Moves the WIP branch to the last save, unless someone has checked it out or added to it. The note has the commit all the same. */
  async publish(previous?: string): Promise<void> {
    const { root } = this.run;
    const { saved } = this.note;
    const branch = await this.#findBranch();

    const isOurs = !branch || branch.commit === previous || (await this.#holds(branch.commit));
    if (isOurs && !branch?.checkedOutIn && branch?.commit !== saved)
      await moveBranch(root, this.branch, branch?.commit, saved);
  }

  async #findBranch(): Promise<Branch | undefined> {
    const { repository, root } = this.run;
    return mayHaveBranch(repository, this.branch) ? findBranch(root, this.branch) : undefined;
  }

  async #holds(commit: string): Promise<boolean> {
    return commit === this.note.saved || descendsFrom(this.run.root, this.note.saved, commit);
  }

  #wholeTree(): Promise<string> {
    if (!this.#repository) throw new Error('the worktree has not been opened');
    return wholeTree(this.#repository, this.note.base);
  }

  async #withoutByproducts(tree: string): Promise<string> {
    const { repository, prefix, settings } = this.run;
    const { base, byproducts, copied = [] } = this.note;
    const copies = [...copied, ...settings.copy];
    if (copies.length === 0 && Object.keys(byproducts).length === 0) return tree;

    const isCopy = (path: string): boolean =>
      copies.some((copy) => `${path}/`.startsWith(`${posix.join(prefix, copy)}/`));
    const changes = await treeDifferences(repository.top, base, tree);
    const unwanted = changes.filter((change) => isCopy(pathOf(change.after)) || isByproduct(byproducts, change));

    const asInBase = unwanted.map(({ before }) => before);
    return withEntries(repository.top, tree, asInBase);
  }

  /** Everything that differs from the last save is the set-up's doing, unless the story had changed that file too. */
  async #noteSetupOutputs(setup: StoryNote['setup']): Promise<void> {
    const { top } = this.run.repository;
    const { base, saved, byproducts } = this.note;
    const ownFiles = new Set((await treeDifferences(top, base, saved)).map(({ after }) => after.path));

    const changed = (await treeDifferences(top, saved, await this.#wholeTree())).map(({ after }) => after);
    const outputs = changed.filter(({ path }) => !ownFiles.has(path)).map((entry) => [pathOf(entry), entry.id]);
    const verifyOutputs = Object.entries(byproducts).filter(([, id]) => id === null);
    this.remember({ setup, byproducts: Object.fromEntries([...outputs, ...verifyOutputs]) });
  }
}
