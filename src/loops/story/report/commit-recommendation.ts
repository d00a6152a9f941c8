import { posix } from 'node:path';
import { oneLine } from '../../../base/one-line.js';
import { isWithin, toRootRelative } from '../../../base/paths.js';
import { shellQuote } from '../../../base/text.js';
import type { GitStatus } from '../../../git/status.js';
import { code, someOf } from '../../../markdown/writing.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { StoryName } from '../prompt.js';
import type { CommitCommand, CommitRecommendation } from './report.js';

/** What kind of commit the run's ending calls for, if there is anything to commit. */
export interface CommitOccasion {
  kind: CommitRecommendation['kind'];
  name: StoryName;
  facts: StoryFacts;
  /** Relative to the root. */
  verifyOutputs: readonly string[];
  warnings: string[];
  /** The line that carries the run's record to the pull request. */
  trailer: string | undefined;
}

/** One repository's uncommitted state. Paths are relative to its top. */
export interface Uncommitted extends GitStatus {
  /** Absolute. */
  top: string;
  changedInRun: readonly string[];
  verifyOutputs: readonly string[];
  /** The epic's folder, when it lies in this repository. */
  epicFolder: string | undefined;
  /** A worktree of the story's own holds nobody else's work. */
  dedicated: boolean;
  /** Whether it is a project that the claim names as a main-tree target. */
  targeted: boolean;
}

/** Whether the story's file names a path, in full or from any of its folders down: `src/a.js` names `web/src/a.js`. */
function namedBy({ facts }: CommitOccasion): (path: string) => boolean {
  const text = facts.file.document.lines.join('\n');
  const words = new Set(text.split(/[\s`'",;:()[\]|*#]+/).map((word) => word.replace(/^\.\/|\.$/g, '')));

  return (path) => {
    if (path.includes(' ')) return text.includes(path);
    return path.split('/').some((_, index, parts) => words.has(parts.slice(index).join('/')));
  };
}

/** In double quotes where that is safe, as it nearly always is. */
function messageArgument(message: string): string {
  return /[$`\\"!]/.test(message) ? shellQuote(message) : `"${message}"`;
}

/** One repository's uncommitted files, sorted by whose they are. */
interface SortedChanges {
  repository: Uncommitted;
  /** Whether there is anything of the story's to commit. */
  isWorthCommitting: boolean;
  /** The changes that predate the run and are not the story's. */
  foreign: string[];
  /** The files that verify wrote. */
  outputs: string[];
}

function branchWarning({ branch: current, storyBranch }: GitStatus, branch: string, git: string): string {
  const place = `this checkout is on ${current ? code(current) : 'no branch'}.`;
  if (storyBranch?.worktree) return `${place} The story's own branch is checked out in ${code(storyBranch.worktree)}.`;
  const command = `${git} switch ${storyBranch ? '' : '-c '}${shellQuote(branch)}`;
  return `${place} For the story's own branch, first run ${code(command)}`;
}

function commandFor({ repository, foreign, outputs }: SortedChanges, occasion: CommitOccasion): CommitCommand {
  const { name, facts, kind } = occasion;
  const { branch } = name;
  const summary = oneLine(facts.story.title || facts.file.title || `step ${name.step}`, 72);
  const git = `git -C ${shellQuote(repository.top)}`;
  const message = messageArgument(`${branch}: ${kind === 'wip' ? 'WIP ' : ''}${summary}`);
  const trailer = occasion.trailer ? ` -m ${messageArgument(occasion.trailer)}` : '';

  const takes = (what: string, paths: readonly string[]): string[] =>
    paths.length > 0 ? [`\`add -A\` would also take ${what}: ${someOf(paths)}.`] : [];
  const warnings = [
    ...occasion.warnings,
    ...takes("changes that predate the run and are not the story's", foreign),
    ...takes('files that verify writes', outputs),
    ...takes('other repositories, which belong in .gitignore', repository.embedded),
    ...(repository.branch === branch ? [] : [branchWarning(repository, branch, git)]),
  ];

  const command = `${git} status && ${git} add -A && ${git} commit -m ${message}${trailer}`;
  return { path: repository.top, command, warnings };
}

function none(why: string): CommitRecommendation {
  return { kind: 'none', summary: `None. ${why}`, commands: [] };
}

export interface WorkspaceState {
  /** Whether the story had been worked on before this run. */
  begun: boolean;
  /** Whether an earlier run had the story in this workspace. */
  ranBefore: boolean;
  rootInGit: boolean;
}

const PROSE = /\.(?:md|txt|log)$/i;

/**
 * Whether a change that predates the run may be the story's, though its file does not name it. Such a change is worth
 * a command, because "none" would leave the story's work uncommitted. The warning still lists it.
 */
function mayBeEarlierWork(
  path: string,
  { branch, targeted }: Uncommitted,
  { name, kind, facts }: CommitOccasion,
  { begun, ranBefore }: WorkspaceState,
): boolean {
  if (!begun) return false;
  if (branch === name.branch) return true;
  // The review that has just approved had this code before it. A story that is DONE may have been closed long ago.
  const justApproved = facts.story.status !== 'DONE' && !PROSE.test(path);
  return kind === 'final' && (ranBefore || targeted || justApproved);
}

function sortChanges(
  repository: Uncommitted,
  all: readonly Uncommitted[],
  occasion: CommitOccasion,
  state: WorkspaceState,
): SortedChanges {
  const { top, epicFolder, dedicated } = repository;
  const nested = all.filter((other) => isWithin(top, other.top)).map((other) => toRootRelative(top, other.top));
  const changedInRun = new Set([...repository.changedInRun, ...nested]);
  const written = new Set(repository.verifyOutputs);

  // A story that nobody had begun has no files yet, whichever it names.
  const isNamed = state.begun ? namedBy(occasion) : (): boolean => false;
  const isInEpic = (path: string): boolean =>
    epicFolder !== undefined && !posix.relative(epicFolder, path).startsWith('..');
  const isCode = (path: string): boolean => !written.has(path) && !isInEpic(path);
  const isOwn = (path: string): boolean => dedicated || changedInRun.has(path) || !isCode(path) || isNamed(path);

  const dirty = repository.dirty.filter((path) => !written.has(path));
  const work = dirty.filter((path) => isOwn(path) || mayBeEarlierWork(path, repository, occasion, state));
  // When an agent has committed the code, the review that approved it is still to be committed.
  const onlyApprovalIsLeft = occasion.kind === 'final' && dirty.some(isOwn) && repository.changedInRun.some(isCode);

  return {
    repository,
    isWorthCommitting: work.some(isCode) || onlyApprovalIsLeft,
    foreign: dirty.filter((path) => !isOwn(path)),
    outputs: repository.dirty.filter((path) => written.has(path)),
  };
}

function nothingToCommit(sorted: readonly SortedChanges[], { rootInGit }: WorkspaceState): CommitRecommendation {
  if (!rootInGit) return none('The workspace is not under git.');

  const foreign = sorted.flatMap((changes) => changes.foreign);
  const others =
    foreign.length > 0 ? ` Changes that predate the run, and that the story does not name: ${someOf(foreign)}.` : '';
  return none(`The story has no uncommitted code, test or config.${others}`);
}

export function recommendCommit(
  occasion: CommitOccasion,
  repositories: readonly Uncommitted[],
  state: WorkspaceState,
): CommitRecommendation {
  const { kind, name } = occasion;
  if (kind === 'none') return none('No pass ran.');

  const sorted = repositories.map((repository) => sortChanges(repository, repositories, occasion, state));
  const wanted = sorted.filter(({ isWorthCommitting }) => isWorthCommitting);
  if (wanted.length === 0) return nothingToCommit(sorted, state);

  const branch = code(name.branch);
  let summary =
    kind === 'final' ? `Final commit on ${branch}.` : `WIP checkpoint on ${branch}: the work is not approved.`;
  const coversEpic = wanted.some(({ repository }) => repository.epicFolder !== undefined);
  if (state.rootInGit && !coversEpic)
    summary += ' The tracker and the story file are in the workspace: commit them there.';

  return { kind, summary, commands: wanted.map((changes) => commandFor(changes, occasion)) };
}
