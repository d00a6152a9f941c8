import type { GitHub } from '../../github/client.js';
import { deleteComment, upsertComment } from '../../github/comments.js';
import { isGitHubError } from '../../github/errors.js';
import { parseMarker } from '../../github/markers.js';
import { ACTIONS_LOGIN } from '../../github/people.js';
import { fitText, MAX_BODY_BYTES } from '../../github/safe-text.js';
import { projectSuffix, type RemoteProject } from './remote-project.js';
import { type Note, noteOf } from './report.js';

const MARKER_BYTES = 200;
const PAGE_SIZE = 100;

export interface Thread {
  number: number;
  /** How many it had when the event was sent, where the event says. */
  comments?: number | undefined;
}

/**
 * Most pull requests have nothing to do with epics, and must cost almost nothing. So only the first and last page are
 * searched for a comment left over from an earlier push.
 */
async function removeComment(github: GitHub, { number, comments = 0 }: Thread, kind: string): Promise<void> {
  type Listed = { id: number; body?: string; user: { login: string } | null };
  for (const page of new Set([1, Math.max(1, Math.ceil(comments / PAGE_SIZE))])) {
    const { data } = await github.request<Listed[]>('comments', { issue_number: number, per_page: PAGE_SIZE, page });
    for (const { id, body = '', user } of data) {
      if (parseMarker(body)?.kind !== kind) continue;
      if (user?.login === ACTIONS_LOGIN || user?.login === (await github.login())) return deleteComment(github, id);
    }
  }
}

/** Keeps the project's one comment current. A failure is only a note, since the job summary says the same. */
export async function keepComment(
  project: RemoteProject,
  thread: Thread,
  blocks: readonly string[],
  runUrl: string,
): Promise<Note[]> {
  const { github } = project;
  const kind = `pull-request${projectSuffix(project)}`;
  try {
    const text = fitText(blocks.join('\n\n'), { moreUrl: runUrl, maxBytes: MAX_BODY_BYTES - MARKER_BYTES });
    if (blocks.length > 0) await upsertComment(github, thread.number, { kind, data: {} }, text);
    else await removeComment(github, thread, kind);
    return [];
  } catch (error) {
    if (!isGitHubError(error)) throw error;
    return [noteOf(error.code === 'GITHUB_FORBIDDEN' ? 'notice' : 'warning', error)];
  }
}
