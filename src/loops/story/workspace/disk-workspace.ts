// The loop's workspace on a real disk: the root, its nested projects and the story's worktrees.

import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isWithin, toRootRelative } from '../../../base/paths.js';
import type { VerifyRun } from '../../../engine/notebook.js';
import type { OutputListener } from '../../../engine/ports.js';
import { checkAnchor } from '../../../engine/research-board/anchors.js';
import { hadRun } from '../../../engine/run-lock.js';
import { readGitStatus } from '../../../git/status.js';
import type { TreeWatch } from '../../../git/tree-watch.js';
import { type Environment, homeFolder } from '../../../process/environment.js';
import { runShell } from '../../../process/run-shell.js';
import type { Changes } from '../judging/judge.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { CommitOccasion } from '../report/commit-recommendation.js';
import { recommendCommit, type Uncommitted } from '../report/commit-recommendation.js';
import type { Workspace } from './workspace.js';

export interface DiskWorkspaceOptions {
  /** Absolute, with links followed, as is `epicFolder`. */
  root: string;
  epicFolder: string;
  trees: TreeWatch;
  readStory(): Promise<StoryFacts>;
  /** Whether the story had been worked on before this run. */
  begun: boolean;
  /** Whether an earlier run had the story in this workspace. */
  ranBefore: boolean;
  /** Each is `<basename>=<path>`. */
  givenWorktrees: readonly string[];
  confined: boolean;
  env: Environment;
  onOutput: OutputListener | undefined;
}

function projectsIn(root: string): string[] {
  const folder = join(root, 'projects');
  try {
    return readdirSync(folder)
      .map((name) => join(folder, name))
      .filter((path) => existsSync(join(path, '.git')));
  } catch {
    return [];
  }
}

export function diskWorkspace(options: DiskWorkspaceOptions): Workspace {
  const { root, epicFolder, trees, env } = options;
  const startedAt = Date.now();
  const anchorFolders = new Set([root]);
  const shown = (path: string): string => toRootRelative(root, path);
  const place = (path: string): string => {
    const absolute = resolve(
      root,
      path.replace(/^~(?=\/)/, () => homeFolder(env)),
    );
    return existsSync(absolute) ? realpathSync.native(absolute) : absolute;
  };
  const allowed = (folder: string): boolean => !options.confined || isWithin(root, folder);
  const given = (): string[] =>
    options.givenWorktrees.map((value) => place(value.slice(value.indexOf('=') + 1))).filter(allowed);
  /** An agent wrote the claim, so a path in it counts only if it is the top of a checkout. */
  const checkouts = (folders: readonly string[]): string[] =>
    [...new Set(folders)].filter(
      (folder) => allowed(folder) && !isWithin(folder, root) && existsSync(join(folder, '.git')),
    );
  const worktreesOf = ({ claim }: StoryFacts): string[] =>
    checkouts([...given(), ...(claim?.worktrees ?? []).map(({ path }) => place(path))]);
  const projects = (): string[] => checkouts(projectsIn(root).map(place));
  const targetsOf = ({ claim }: StoryFacts): string[] =>
    (claim?.mainTreeTargets ?? []).map((name) => checkouts([place(join('projects', name))])[0] ?? root);

  async function codeChangedIn(top: string): Promise<boolean> {
    return (await trees.changedInRun(top)).some((path) => !isWithin(epicFolder, join(top, path)));
  }

  /** The story's worktrees of the workspace's own repository, and the root unless all the work is in those. */
  async function verifyFolders(facts: StoryFacts): Promise<string[]> {
    const home = trees.repositoryOf(root);
    const worktrees = worktreesOf(facts);
    const twins = worktrees.filter((folder) => trees.repositoryOf(folder)?.commonDir === home?.commonDir);
    if (!home || twins.length === 0) return [root];
    const rootToo = twins.length < worktrees.length || targetsOf(facts).length > 0 || (await codeChangedIn(home.top));
    return [...twins.map((top) => join(top, relative(home.top, root))), ...(rootToo ? [root] : [])];
  }

  async function uncommitted({ facts, name, verifyOutputs }: CommitOccasion): Promise<Uncommitted[]> {
    const worktrees = worktreesOf(facts);
    const targets = targetsOf(facts);
    const named = [...worktrees, ...targets];
    const claimed = new Set((named.length > 0 ? named : [root]).map((folder) => trees.repositoryOf(folder)?.top));
    const tops: string[] = [];
    // Work is not lost from sight because the claim names another place. A repository is watched after the one that
    // holds it, and must be committed before it.
    for (const top of trees.tops.toReversed()) if (claimed.has(top) || (await codeChangedIn(top))) tops.push(top);
    return Promise.all(
      tops.map(async (top) => ({
        top,
        ...(await readGitStatus(top, name.branch)),
        changedInRun: await trees.changedInRun(top),
        verifyOutputs: verifyOutputs.map((path) => toRootRelative(top, resolve(root, path))),
        epicFolder: isWithin(top, epicFolder) ? toRootRelative(top, epicFolder) : undefined,
        dedicated: worktrees.includes(top),
        targeted: top !== root && targets.includes(top),
      })),
    );
  }

  return {
    root,
    readStory: options.readStory,
    async changes(facts): Promise<Changes> {
      for (const folder of [...worktreesOf(facts), ...projects()]) anchorFolders.add(folder);
      await trees.watchRoot(root);
      for (const folder of anchorFolders) if (folder !== root) await trees.watch(folder);
      const changed = await trees.look();
      const code = changed.filter(({ path }) => !isWithin(epicFolder, path));
      return {
        inEpic: changed.filter(({ path }) => isWithin(epicFolder, path)).map(({ path }) => shown(path)),
        code: code.map(({ path }) => shown(path)),
        created: code.filter(({ isNew }) => isNew).map(({ path }) => shown(path)),
      };
    },
    hasOwnRun: async ({ path }) => path !== undefined && hadRun(root, place(path), startedAt),
    worktrees: (facts) => [...new Set([...given(), ...worktreesOf(facts)])].filter((folder) => !isWithin(root, folder)),
    async verify(command, facts, signal): Promise<VerifyRun[]> {
      const runs: VerifyRun[] = [];
      const withWorktrees = { ...env, EPICYCLE_WORKTREES: worktreesOf(facts).join('\n') };
      for (const cwd of await verifyFolders(facts)) {
        const { exitCode, aborted, lastLines } = await runShell(command, {
          cwd,
          env: withWorktrees,
          signal,
          onOutput: options.onOutput,
        });
        runs.push({
          command,
          folder: cwd === root ? undefined : shown(cwd),
          exitCode: aborted ? undefined : exitCode,
          lastLines,
        });
      }
      return runs;
    },
    checkAnchor: (source) => checkAnchor(source, [...anchorFolders]),
    recommendCommit: async (occasion) =>
      recommendCommit(occasion, occasion.kind === 'none' ? [] : await uncommitted(occasion), {
        begun: options.begun,
        ranBefore: options.ranBefore,
        rootInGit: trees.tops.some((top) => top === trees.repositoryOf(root)?.top),
      }),
  };
}
