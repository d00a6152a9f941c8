// Tells which of a repository's uncommitted changes are the story's.
import { posix } from 'node:path';
import { isWithin, toRootRelative } from '../../../base/paths.js';
import type { CommitRecommendation } from '../../../engine/report/report.js';
import type { GitStatus } from '../../../git/status.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { StoryName } from '../prompt.js';

/** What kind of commit the run's ending calls for, if there is anything to commit. */
export interface CommitOccasion {
  kind: CommitRecommendation['kind'];
  name: StoryName;
  facts: StoryFacts;
  /** The files that verify wrote, relative to the root. */
  verifyOutputs: readonly string[];
  /** The files that the story's earlier runs changed, relative to the root. */
  earlierWork: readonly string[];
  warnings: string[];
  /** The line that carries the run's record to the pull request. */
  trailer: string | undefined;
  /** Whether the run judged a DONE that an earlier run stopped on. Its trailer is then news, even if no file changed. */
  settlesDone?: boolean;
}

/** One repository's uncommitted state. Paths are relative to its top. */
export interface Uncommitted extends GitStatus {
  /** The absolute path of the repository. */
  top: string;
  changedInRun: readonly string[];
  earlierWork?: readonly string[];
  verifyOutputs: readonly string[];
  /** Those of the epic's files and folders that lie in this repository. */
  planPaths: readonly string[];
  /** Whether it is the story's own worktree, in which case all its changes are the story's. */
  dedicated: boolean;
  /** Whether it is a project that the claim names as a main-tree target. */
  targeted: boolean;
}

/** Tests whether the story's file mentions a path. The end of the path is enough: `src/a.js` names `web/src/a.js`. */
function namedBy({ facts }: CommitOccasion): (path: string) => boolean {
  const text = facts.file.document.lines.join('\n');
  const words = new Set(text.split(/[\s`'",;:()[\]|*#]+/).map((word) => word.replace(/^\.\/|\.$/g, '')));

  return (path) => {
    if (path.includes(' ')) return text.includes(path);
    return path.split('/').some((_, index, parts) => words.has(parts.slice(index).join('/')));
  };
}

/** One repository's uncommitted files, sorted by whose they are. */
export interface SortedChanges {
  repository: Uncommitted;
  /** Whether there is anything of the story's to commit. */
  isWorthCommitting: boolean;
  /** The changes that predate the run and are not the story's. */
  foreign: string[];
  /** The changes that an earlier run of the story made, and that its file does not name. */
  earlier: string[];
  /** The files that verify wrote. */
  outputs: string[];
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
  if (kind !== 'final') return false;

  // Any uncommitted code was part of what the review has just approved. That does not hold for a story that is
  // already DONE, which may have been closed long ago.
  const wasJustApproved = facts.story.status !== 'DONE' && !PROSE.test(path);
  return ranBefore || targeted || wasJustApproved;
}

export function sortChanges(
  repository: Uncommitted,
  all: readonly Uncommitted[],
  occasion: CommitOccasion,
  state: WorkspaceState,
): SortedChanges {
  const { top, planPaths, dedicated } = repository;
  const nested = all.filter((other) => isWithin(top, other.top)).map((other) => toRootRelative(top, other.top));
  const changedInRun = new Set([...repository.changedInRun, ...nested]);
  const written = new Set(repository.verifyOutputs);
  const earlierWork = new Set(repository.earlierWork);

  // If nobody had begun the story, an earlier change is not its work, even in a file that it names.
  const isNamed = state.begun ? namedBy(occasion) : (): boolean => false;
  const isInEpic = (path: string): boolean =>
    planPaths.some((planPath) => !posix.relative(planPath, path).startsWith('..'));
  const isCode = (path: string): boolean => !written.has(path) && !isInEpic(path);
  const isOwn = (path: string): boolean => dedicated || changedInRun.has(path) || !isCode(path) || isNamed(path);

  const dirty = repository.dirty.filter((path) => !written.has(path));
  const isEarlier = (path: string): boolean =>
    earlierWork.has(path) || mayBeEarlierWork(path, repository, occasion, state);
  const work = dirty.filter((path) => isOwn(path) || isEarlier(path));
  // When an agent has committed the code, the run's verdict on it is still to be committed. Without that trailer, the
  // pull request would go by a log that may approve what the run did not.
  const onlyVerdictIsLeft = repository.changedInRun.some(isCode);

  return {
    repository,
    isWorthCommitting: work.some(isCode) || onlyVerdictIsLeft,
    foreign: dirty.filter((path) => !isOwn(path) && !earlierWork.has(path)),
    earlier: dirty.filter((path) => !isOwn(path) && earlierWork.has(path)),
    outputs: repository.dirty.filter((path) => written.has(path)),
  };
}
