// Suggests the commands that would commit a story's work, and warns of what else they would take along.

import { oneLine } from '../../../base/one-line.js';
import { shellQuote } from '../../../base/text.js';
import type { CommitCommand, CommitRecommendation } from '../../../engine/report/report.js';
import type { GitStatus } from '../../../git/status.js';
import { code, someOf } from '../../../markdown/writing.js';
import {
  type CommitOccasion,
  type SortedChanges,
  sortChanges,
  type Uncommitted,
  type WorkspaceState,
} from './whose-changes.js';

/** The message as one shell word. It gets the usual double quotes, unless a shell would expand something in it. */
function messageArgument(message: string): string {
  return /[$`\\"!]/.test(message) ? shellQuote(message) : `"${message}"`;
}

function branchWarning({ branch: current, storyBranch }: GitStatus, branch: string, git: string): string {
  const place = `this checkout is on ${current ? code(current) : 'no branch'}.`;
  if (storyBranch?.worktree) return `${place} The story's own branch is checked out in ${code(storyBranch.worktree)}.`;

  const command = `${git} switch ${storyBranch ? '' : '-c '}${shellQuote(branch)}`;
  return `${place} For the story's own branch, first run ${code(command)}`;
}

function commandFor({ repository, foreign, earlier, outputs }: SortedChanges, occasion: CommitOccasion): CommitCommand {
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
    ...takes("the work of the story's earlier runs", earlier),
    ...takes('files that verify writes', outputs),
    ...takes('other repositories, which belong in .gitignore', repository.embedded),
    ...(repository.branch === branch ? [] : [branchWarning(repository, branch, git)]),
  ];

  const commit = repository.dirty.length > 0 ? 'commit' : 'commit --allow-empty';
  const command = `${git} status && ${git} add -A && ${git} ${commit} -m ${message}${trailer}`;
  return { path: repository.top, command, warnings };
}

function none(why: string): CommitRecommendation {
  return { kind: 'none', summary: `None. ${why}`, commands: [] };
}

function nothingToCommit(
  sorted: readonly SortedChanges[],
  { kind, trailer, settlesDone }: CommitOccasion,
  { rootInGit, begun }: WorkspaceState,
): CommitRecommendation {
  if (!rootInGit) return none('The workspace is not under git.');

  const foreign = sorted.flatMap((changes) => changes.foreign);
  const others =
    foreign.length > 0 ? ` Changes that predate the run, and that the story does not name: ${someOf(foreign)}.` : '';

  // A run can judge code that was committed before it, and its pull request needs that verdict too.
  const hasNewVerdict =
    begun && (kind === 'wip' || sorted.some(({ repository }) => repository.changedInRun.length > 0));
  const verdict =
    trailer && (hasNewVerdict || settlesDone)
      ? ` To tell its pull request how this run ended, end your next commit's message with ${code(trailer)}`
      : '';

  return none(`The story has no uncommitted code, test or config.${others}${verdict}`);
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
  if (wanted.length === 0) return nothingToCommit(sorted, occasion, state);

  const branch = code(name.branch);
  const sentences = [
    kind === 'final' ? `Final commit on ${branch}.` : `WIP checkpoint on ${branch}: the work is not approved.`,
  ];

  const coversEpic = wanted.some(({ repository }) => repository.planPaths.length > 0);
  if (state.rootInGit && !coversEpic) {
    sentences.push('The tracker and the story file are in the workspace: commit them there.');
  }

  return { kind, summary: sentences.join(' '), commands: wanted.map((changes) => commandFor(changes, occasion)) };
}
