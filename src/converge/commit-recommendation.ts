import { posix } from 'node:path';
import { git, tryGit } from '../base/git.js';
import { isWithin, toRootRelative } from '../base/paths.js';
import { shellQuote } from '../base/text.js';
import { plainCell } from '../tracker/cells.js';
import type { CommitOccasion } from './ports.js';
import type { CommitCommand, CommitRecommendation } from './report.js';
import { code, oneLine, someOf } from './text.js';

/** One repository's uncommitted state. Paths are relative to its top. */
export interface Uncommitted {
  /** Absolute. */
  top: string;
  /** Undefined when HEAD is detached. */
  branch: string | undefined;
  hasStoryBranch: boolean;
  dirty: readonly string[];
  changedInRun: readonly string[];
  verifyOutputs: readonly string[];
  /** The epic's folder, when it lies in this repository. */
  epicFolder: string | undefined;
  /** A worktree of the story's own holds nobody else's work. */
  dedicated: boolean;
}

export async function readStatus(
  top: string,
  storyBranch: string,
): Promise<Pick<Uncommitted, 'branch' | 'hasStoryBranch' | 'dirty'>> {
  const [status, branch, existing] = await Promise.all([
    git(top, ['-c', 'core.fsmonitor=false', 'status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']),
    tryGit(top, ['symbolic-ref', '--quiet', '--short', 'HEAD']),
    tryGit(top, ['show-ref', '--verify', '--quiet', `refs/heads/${storyBranch}`]),
  ]);
  const dirty = status.split('\0').flatMap((entry) => entry.slice(3).replace(/\/$/, '') || []);
  return { branch: branch.stdout.toString().trim() || undefined, hasStoryBranch: existing.exitCode === 0, dirty };
}

/** Whether the story names a file, by its path from any folder down. A story that nobody had begun has no files. */
function namedBy({ facts }: CommitOccasion, begun: boolean): (path: string) => boolean {
  const text = begun ? facts.story.document.lines.join('\n') : '';
  const words = new Set(text.split(/[\s`'",;:()[\]|*#]+/).map((word) => word.replace(/^\.\/|\.$/g, '')));
  return (path) =>
    path.includes(' ')
      ? text.includes(path)
      : path.split('/').some((_, index, parts) => words.has(parts.slice(index).join('/')));
}

/** In double quotes where that is safe, as it nearly always is. */
function messageArgument(message: string): string {
  return /[$`\\"!]/.test(message) ? shellQuote(message) : `"${message}"`;
}

interface Sorted {
  repository: Uncommitted;
  /** Whether there is anything of the story's to commit. */
  useful: boolean;
  foreign: string[];
  outputs: string[];
}

function commandFor({ repository, foreign, outputs }: Sorted, occasion: CommitOccasion): CommitCommand {
  const { name, facts, kind } = occasion;
  const { branch } = name;
  const summary = oneLine(plainCell(facts.row.deliverable) || facts.story.title || `step ${name.step}`, 72);
  const git = `git -C ${shellQuote(repository.top)}`;
  const message = messageArgument(`${branch}: ${kind === 'wip' ? 'WIP ' : ''}${summary}`);
  const warnings = [...occasion.warnings];
  if (foreign.length > 0)
    warnings.push(
      `\`add -A\` would also take changes that predate the run and are not the story's: ${someOf(foreign)}.`,
    );
  if (outputs.length > 0) warnings.push(`\`add -A\` would also take files that verify writes: ${someOf(outputs)}.`);
  if (repository.branch !== branch) {
    const place = repository.branch ? code(repository.branch) : 'no branch';
    warnings.push(
      `this checkout is on ${place}. For the story's own branch, first run ${code(`${git} switch ${repository.hasStoryBranch ? '' : '-c '}${shellQuote(branch)}`)}`,
    );
  }
  return { path: repository.top, command: `${git} status && ${git} add -A && ${git} commit -m ${message}`, warnings };
}

function none(why: string): CommitRecommendation {
  return { kind: 'none', summary: `None. ${why}`, commands: [] };
}

export interface WorkspaceState {
  /** Whether the story had been worked on before this run. */
  begun: boolean;
  rootInGit: boolean;
}

export function recommendCommit(
  occasion: CommitOccasion,
  repositories: readonly Uncommitted[],
  { begun, rootInGit }: WorkspaceState,
): CommitRecommendation {
  if (occasion.kind === 'none') return none('No pass ran.');
  const isNamed = namedBy(occasion, begun);
  const sorted = repositories.map((repository): Sorted => {
    const { top, epicFolder, dedicated } = repository;
    const nested = repositories.flatMap((other) => (isWithin(top, other.top) ? toRootRelative(top, other.top) : []));
    const inRun = new Set([...repository.changedInRun, ...nested]);
    const written = new Set(repository.verifyOutputs);
    const dirty = repository.dirty.filter((path) => !written.has(path));
    const isCode = (path: string): boolean =>
      !written.has(path) && (epicFolder === undefined || posix.relative(epicFolder, path).startsWith('..'));
    const isOwn = (path: string): boolean => dedicated || inRun.has(path) || !isCode(path) || isNamed(path);
    const own = dirty.filter(isOwn);
    // On the story's branch, what an earlier run left is worth a command even if no handoff names it.
    const work = begun && repository.branch === occasion.name.branch ? dirty : own;
    // When an agent has committed the code, the record of its approval is still to be committed.
    const useful =
      work.some(isCode) || (occasion.kind === 'final' && own.length > 0 && repository.changedInRun.some(isCode));
    const outputs = repository.dirty.filter((path) => written.has(path));
    return { repository, useful, foreign: dirty.filter((path) => !isOwn(path)), outputs };
  });
  const commands = sorted.filter(({ useful }) => useful).map((one) => commandFor(one, occasion));
  if (commands.length === 0 && !rootInGit) return none('git does not follow the files in the workspace.');
  if (commands.length === 0) {
    const foreign = sorted.flatMap((repository) => repository.foreign);
    const others =
      foreign.length > 0 ? ` Changes that predate the run, and that the story does not name: ${someOf(foreign)}.` : '';
    return none(`The story has no uncommitted code, test or config.${others}`);
  }
  const branch = code(occasion.name.branch);
  const summary =
    occasion.kind === 'final' ? `Final commit on ${branch}.` : `WIP checkpoint on ${branch}: the work is not approved.`;
  const coversEpic = sorted.some(({ repository, useful }) => useful && repository.epicFolder !== undefined);
  const rest =
    coversEpic || !rootInGit ? '' : ' The tracker and the story file are in the workspace: commit them there.';
  return { kind: occasion.kind, summary: summary + rest, commands };
}
