// The runs that a checkout knows from the trailers in its `git log`, such as those that took place on GitHub.

import { posix } from 'node:path';
import { once } from '../../base/once.js';
import { git, tryGit } from '../../git/run-git.js';
import type { JournalOptions } from '../../layouts/layouts.js';
import { type Epic, isPlanFile, type Story } from '../../plan/epic.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { StoryId } from '../../plan/story-names.js';
import type { Head } from './file-prints.js';
import { readTrailers, type Trailer } from './trailer.js';
import { newestTrailer } from './trailer-evidence.js';
import { evidenceAt, trailerStory, trailersOverBoxes } from './trailer-runs.js';

export interface LoggedRuns {
  lookup: RunLookup;
  overBoxes: JournalOptions;
  /** Whether the log has a run of any story. */
  hasAny(): Promise<boolean>;
  /** The story's newest run. */
  trailerOf(subject: { epic: Epic; story: Story }): Promise<Trailer | undefined>;
  /** The same, for a story that is still being read. */
  trailerNamed(story: StoryId): Promise<Trailer | undefined>;
}

export interface LoggedCommit {
  sha: string;
  message: string;
  trailers: Trailer[];
}

/** A search of the whole history would make the gate slow in a large repository. */
const MAX_COMMITS = 1000;

/** Stands for the content of a file with edits that are not staged. It is no file's id. */
const EDITED = '0'.repeat(40);

const fieldsOf = (output: string): string[] => output.split('\0').filter(Boolean);

/** Oldest first. There are none outside git, or before the first commit. */
export async function readCommits(root: string, range = 'HEAD', most = MAX_COMMITS): Promise<LoggedCommit[]> {
  const format = ['-z', '--format=%H %B', '--no-show-signature', '--encoding=UTF-8'];
  const { exitCode, stdout } = await tryGit(root, ['log', `--max-count=${most}`, ...format, range, '--']);
  if (exitCode !== 0) return [];

  const commits = fieldsOf(stdout.toString()).map((text) => {
    const gap = text.indexOf(' ');
    const message = text.slice(gap + 1);
    return { sha: text.slice(0, gap), message, trailers: readTrailers(message) };
  });
  return commits.filter(({ trailers }) => trailers.length > 0).reverse();
}

/** The working tree's tracked files, by their paths in the repository. */
async function readWorkingFiles(root: string): Promise<Head['files']> {
  const [staged, edited] = await Promise.all([
    git(root, ['ls-files', '--stage', '--full-name', '-z', ':/']),
    git(root, ['diff', '--name-only', '--no-renames', '--no-relative', '-z']),
  ]);
  const editedPaths = new Set(fieldsOf(edited));

  return fieldsOf(staged).map((entry) => {
    const path = entry.slice(entry.indexOf('\t') + 1);
    return { path, id: editedPaths.has(path) ? EDITED : (entry.split(' ')[1] ?? null) };
  });
}

async function pathsChangedBy(root: string, commits: readonly LoggedCommit[]): Promise<string[]> {
  const input = commits.map(({ sha }) => `${sha}\n`).join('');
  return fieldsOf(await git(root, ['diff-tree', '--stdin', '-r', '--name-only', '--no-commit-id', '-z'], { input }));
}

/** `prefix` is the root's path in its repository. Git is not started until a story is asked about. */
export function loggedRuns(root: string, prefix: string): LoggedRuns {
  const commits = once(() => readCommits(root));
  const trailers = once(async () => (await commits()).flatMap((commit) => commit.trailers));
  const workingFiles = once(() => readWorkingFiles(root));

  const readHead = async (subject: { epic: Epic; story: Story }): Promise<Head> => {
    const story = trailerStory(prefix, subject);
    const own = (await commits()).filter((commit) => newestTrailer(commit.trailers, story));
    const [files, changed] = await Promise.all([workingFiles(), pathsChangedBy(root, own)]);

    const planPaths = subject.epic.planPaths.map((path) => posix.join(prefix, path));
    return { files, changed: changed.filter((path) => !isPlanFile({ planPaths }, path)) };
  };

  return {
    lookup: async (subject) => evidenceAt(await trailers(), prefix, subject, () => readHead(subject)),
    overBoxes: trailersOverBoxes(trailers, prefix),
    hasAny: async () => (await trailers()).length > 0,
    trailerNamed: async (story) => newestTrailer(await trailers(), { ...story, root: prefix, step: '' }),
    trailerOf: async (subject) => newestTrailer(await trailers(), trailerStory(prefix, subject)),
  };
}
