// The trailers of a story whose work has been merged. The branch's own history may lack them: a squash can leave them
// out of its message, and a rebase drops a commit that only carries a verdict. GitHub keeps the pull request's commits.
import { posix } from 'node:path';
import { readTrailers, type Trailer } from '../../engine/records/trailer.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { trailerStory } from '../../engine/records/trailer-runs.js';
import { compare } from '../../github/changes.js';
import { recentCommits, recentMessages } from '../../github/history.js';
import { pullsOfCommit } from '../../github/pulls.js';
import type { Epic, Story } from '../../plan/epic.js';
import type { RemoteProject } from './remote-project.js';

/** Each costs up to two calls. */
const MAX_TRACED_COMMITS = 5;

/** Asks once for each key. */
function remembered<Answer>(read: (key: string) => Promise<Answer>): (key: string) => Promise<Answer> {
  const answers = new Map<string, Promise<Answer>>();
  return (key) => {
    const answer = answers.get(key) ?? read(key);
    answers.set(key, answer);
    return answer;
  };
}

/** Finds a story's trailers before `commit`, oldest first. `unmerged` are the commits whose trailers the caller has. */
export function mergedTrailers(
  { github, prefix = '.' }: RemoteProject,
  commit: string,
  unmerged: ReadonlySet<string>,
): (subject: { epic: Epic; story: Story }) => Promise<Trailer[]> {
  const inHistory = remembered(async (folder) => (await recentMessages(github, commit, folder)).flatMap(readTrailers));
  const editsOf = remembered((path) => recentCommits(github, commit, path));

  const inPullOf = remembered(async (sha) => {
    const pull = (await pullsOfCommit(github, sha)).find(({ merged }) => merged);
    if (!pull) return [];

    const { commits } = await compare(github, pull.base.sha, pull.head.sha);
    return commits.flatMap(({ message }) => readTrailers(message));
  });

  return async (subject) => {
    const { epic, story } = subject;
    const folder = story.journal && story.path ? posix.dirname(story.path) : epic.folder;
    const [logged, edits] = await Promise.all([
      inHistory(posix.join(prefix, folder)),
      editsOf(posix.join(prefix, story.path ?? epic.path)),
    ]);

    for (const { sha } of edits.filter((edit) => !unmerged.has(edit.sha)).slice(0, MAX_TRACED_COMMITS)) {
      const kept = await inPullOf(sha);
      if (newestTrailer(kept, trailerStory(prefix, subject))) return [...logged, ...kept];
    }
    return logged;
  };
}
