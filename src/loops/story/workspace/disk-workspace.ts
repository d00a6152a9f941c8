import { join, relative, resolve } from 'node:path';
import type { Files } from '../../../base/files.js';
import { isWithin, toRootRelative } from '../../../base/paths.js';
import { treeHistory } from '../../../engine/checkpoints/disk-history.js';
import { ignoredPlansWatcher } from '../../../engine/checkpoints/ignored-plans.js';
import type { VerifyRun } from '../../../engine/notebook.js';
import type { OutputListener } from '../../../engine/ports.js';
import type { OtherRuns } from '../../../engine/records/live-runs.js';
import { presentOnDisk } from '../../../engine/records/local-runs.js';
import type { StoryFileId } from '../../../engine/records/record.js';
import type { CommitRecommendation } from '../../../engine/report/report.js';
import { checkAnchor } from '../../../engine/research-board/anchors.js';
import { readGitStatus } from '../../../git/status.js';
import type { Snapshot } from '../../../git/tree-state.js';
import type { TreeWatch } from '../../../git/tree-watch.js';
import { runShell } from '../../../process/run-shell.js';
import type { Changes } from '../judging/judge.js';
import type { StoryFacts } from '../judging/story-facts.js';
import { recommendCommit } from '../report/commit-recommendation.js';
import type { CommitOccasion, Uncommitted } from '../report/whose-changes.js';
import type { Workspace } from './workspace.js';
import type { WorktreeOptions } from './worktrees.js';
import { Worktrees } from './worktrees.js';

export interface DiskWorkspaceOptions extends WorktreeOptions {
  /** The epic's files and folders. They are absolute, with links followed. */
  planPaths: readonly string[];
  prefix: string;
  trees: TreeWatch;
  otherRuns: OtherRuns;
  /** Reads the story from the working files, or from `files`. */
  readStory(files?: Files): Promise<StoryFacts>;
  copyStatus(): Promise<void>;
  /** Whether the story had been worked on before this run. */
  begun: boolean;
  /** Whether an earlier run had the story in this workspace. */
  ranBefore: boolean;
  onOutput: OutputListener | undefined;
}

export function diskWorkspace(options: DiskWorkspaceOptions): Workspace {
  const { root, planPaths, trees, env, onOutput } = options;
  const worktrees = new Worktrees(options);
  const history = treeHistory(trees, root);
  const watchIgnoredPlans = ignoredPlansWatcher(trees, root);
  const watchedFolders = new Set([root]);
  const shown = (path: string): string => toRootRelative(root, path);
  const isInPlan = (file: string): boolean => planPaths.some((planPath) => isWithin(planPath, file));

  // A look at the files begins with reading the story. These are the starts of the latest look and of the one before.
  let lookedAt = { previous: Date.now(), latest: Date.now() };

  async function codeChangedIn(top: string): Promise<boolean> {
    return (await trees.changedInRun(top)).some((path) => !isInPlan(join(top, path)));
  }

  /** A pass may make a worktree and commit in it. A look finds only what is uncommitted in a tree that is new to it. */
  async function committedInNewTrees(earlier: Snapshot): Promise<string[]> {
    const added = Object.entries(history.current()).filter(([top]) => !Object.hasOwn(earlier, top));
    const isFirstLook = Object.keys(earlier).length === 0;
    if (isFirstLook || added.length === 0) return [];

    return (await history.diff(earlier, Object.fromEntries(added))).map(({ path }) => path);
  }

  /** Whether `folder` is in the root's repository, as its other worktrees are. */
  function isOfRootsRepository(folder: string): boolean {
    const home = trees.repositoryOf(root);
    return home !== undefined && trees.repositoryOf(folder)?.commonDir === home.commonDir;
  }

  /** Verify runs in the story's worktrees of the root's repository, and in the root unless all the work is in those. */
  async function verifyFolders(facts: StoryFacts): Promise<string[]> {
    const home = trees.repositoryOf(root);
    const all = worktrees.of(facts);
    const twins = all.filter(isOfRootsRepository);
    if (!home || twins.length === 0) return [root];

    const folders = twins.map((top) => join(top, relative(home.top, root)));
    const namesOtherPlaces = twins.length < all.length || worktrees.targets(facts).length > 0;
    return namesOtherPlaces || (await codeChangedIn(home.top)) ? [...folders, root] : folders;
  }

  async function uncommitted({ facts, name, verifyOutputs, earlierWork }: CommitOccasion): Promise<Uncommitted[]> {
    const own = worktrees.of(facts);
    const targets = worktrees.targets(facts);
    const named = [...own, ...targets];
    const claimed = new Set((named.length > 0 ? named : [root]).map((folder) => trees.repositoryOf(folder)?.top));

    // A repository with changed code is listed even if the claim names another. The order is reversed because a
    // nested repository must be committed before the one that holds it.
    const tops: string[] = [];
    for (const top of trees.tops.toReversed()) {
      if (claimed.has(top) || (await codeChangedIn(top))) tops.push(top);
    }

    return Promise.all(
      tops.map(async (top) => ({
        top,
        ...(await readGitStatus(top, name.branch)),
        changedInRun: await trees.changedInRun(top),
        verifyOutputs: verifyOutputs.map((path) => toRootRelative(top, resolve(root, path))),
        earlierWork: earlierWork.map((path) => toRootRelative(top, resolve(root, path))),
        planPaths: planPaths.filter((path) => isWithin(top, path)).map((path) => toRootRelative(top, path)),
        dedicated: own.includes(top),
        targeted: top !== root && targets.includes(top),
      })),
    );
  }

  return {
    root,
    prefix: options.prefix,
    history,
    present: presentOnDisk(root),

    readStory(): Promise<StoryFacts> {
      lookedAt = { previous: lookedAt.latest, latest: Date.now() };
      return options.readStory();
    },
    peekStory: () => options.readStory(),
    copyStatus: options.copyStatus,
    readStoryAt: (snapshot) => options.readStory(history.filesAt(snapshot)),

    async changes(facts): Promise<Changes> {
      for (const folder of [...worktrees.of(facts), ...worktrees.projects()]) watchedFolders.add(folder);
      await trees.watchRoot(root);
      await watchIgnoredPlans(planPaths);
      for (const folder of watchedFolders) if (folder !== root) await trees.watch(folder);

      const earlier = history.current();
      const changed = await trees.look();
      const committed = await committedInNewTrees(earlier);
      const code = changed.filter(({ path }) => !isInPlan(path));
      return {
        inEpic: changed.filter(({ path }) => isInPlan(path)).map(({ path }) => shown(path)),
        code: [...new Set([...code.map(({ path }) => shown(path)), ...committed])],
        created: code.filter(({ isNew }) => isNew).map(({ path }) => shown(path)),
      };
    },
    otherRuns: (since) => options.otherRuns.since(since ?? lookedAt.previous, since !== undefined),

    isInEpic: (path) => isInPlan(resolve(root, path)),
    placeOf(path): Omit<StoryFileId, 'id'> {
      const file = resolve(root, path);
      const home = trees.repositoryOf(root);
      const isTwin = (top: string): boolean => top !== home?.top && isOfRootsRepository(top);
      const top = [...watchedFolders].find((folder) => folder !== root && isWithin(folder, file) && isTwin(folder));

      if (!home || !top) return { path };
      return { path, worktree: shown(top), home: shown(join(home.top, relative(top, file))) };
    },

    worktrees(facts): string[] {
      const all = new Set([...worktrees.given(), ...worktrees.of(facts)]);
      return [...all].filter((folder) => !isWithin(root, folder));
    },
    missingWorktrees: (facts) => worktrees.missing(facts),
    hasProjects: () => worktrees.projects().length > 0,

    async verify(command, facts, signal): Promise<VerifyRun[]> {
      const verifyEnv = { ...env, EPICYCLE_WORKTREES: worktrees.of(facts).join('\n') };

      const runs: VerifyRun[] = [];
      for (const cwd of await verifyFolders(facts)) {
        const { exitCode, aborted, lastLines } = await runShell(command, { cwd, env: verifyEnv, signal, onOutput });
        const folder = cwd === root ? undefined : shown(cwd);
        runs.push({ command, folder, exitCode: aborted ? undefined : exitCode, lastLines });
      }
      return runs;
    },

    checkAnchor: (source) => checkAnchor(source, [...watchedFolders]),

    async recommendCommit(occasion): Promise<CommitRecommendation> {
      const repositories = occasion.kind === 'none' ? [] : await uncommitted(occasion);
      const rootInGit = trees.tops.some((top) => top === trees.repositoryOf(root)?.top);
      return recommendCommit(occasion, repositories, { begun: options.begun, ranBefore: options.ranBefore, rootInGit });
    },
  };
}
