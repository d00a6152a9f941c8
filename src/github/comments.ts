import { type GitHub, listAll } from './client.js';
import { unlessMissing } from './errors.js';
import { formatMarker, type Marker, parseMarker } from './markers.js';
import { type Author, authorOf, type WireUser } from './people.js';
import { writeOnce } from './retry.js';
import { fitText } from './safe-text.js';

export interface Comment {
  id: number;
  body: string;
  author: Author;
  url: string;
  /** ISO 8601, by GitHub's clock. */
  createdAt: string;
}

export interface MarkedComment extends Comment {
  marker: Marker;
}

interface WireComment {
  id: number;
  body?: string;
  user: WireUser;
  html_url: string;
  created_at: string;
}

function commentOf({ id, body = '', user, html_url, created_at }: WireComment): Comment {
  return { id, body, author: authorOf(user), url: html_url, createdAt: created_at };
}

/** The conversation of an issue or a pull request, oldest first. `since` keeps what was written or edited from then on. */
export async function listComments(github: GitHub, thread: number, since?: string): Promise<Comment[]> {
  return (await listAll<WireComment>(github, 'comments', { issue_number: thread, since })).map(commentOf);
}

/** Those of `comments` that open with a marker and were written by this token, or by one of `alsoTrusted`. */
export async function ownComments(
  github: GitHub,
  comments: readonly Comment[],
  alsoTrusted: readonly string[] = [],
): Promise<MarkedComment[]> {
  const own: MarkedComment[] = [];
  for (const comment of comments) {
    const marker = parseMarker(comment.body);
    if (!marker) continue;
    const { login } = comment.author;
    if (alsoTrusted.includes(login) || login === (await github.login())) own.push({ ...comment, marker });
  }
  return own;
}

function bodyOf(marker: Marker, markdown: string): string {
  return fitText(markdown, { head: formatMarker(marker) });
}

/**
 * Posts a new comment, once even if GitHub answers 5xx, provided that no other comment of ours in the thread has this
 * very marker. `markdown` is cut to fit but not disarmed: pass its untrusted parts through `safe-text.ts` first.
 */
export function postComment(github: GitHub, thread: number, marker: Marker, markdown: string): Promise<Comment> {
  const body = bodyOf(marker, markdown);
  return writeOnce(
    github.clock,
    async () => commentOf((await github.request<WireComment>('createComment', { issue_number: thread, body })).data),
    async () => {
      const own = await ownComments(github, await listComments(github, thread));
      return own.findLast((comment) => comment.body.startsWith(formatMarker(marker)));
    },
  );
}

export async function editComment(github: GitHub, id: number, marker: Marker, markdown: string): Promise<Comment> {
  const body = bodyOf(marker, markdown);
  return commentOf((await github.request<WireComment>('updateComment', { comment_id: id, body })).data);
}

export async function deleteComment(github: GitHub, id: number): Promise<void> {
  await unlessMissing(github.request('deleteComment', { comment_id: id }));
}

export interface Upserted {
  outcome: 'created' | 'updated' | 'unchanged';
  url: string;
}

/** Keeps one comment of the marker's kind in the thread, edited in place. */
export async function upsertComment(
  github: GitHub,
  thread: number,
  marker: Marker,
  markdown: string,
): Promise<Upserted> {
  const own = await ownComments(github, await listComments(github, thread));
  const [existing, ...doubles] = own.filter((comment) => comment.marker.kind === marker.kind);

  // Two jobs that ran at once may each have started one.
  for (const { id } of doubles) await deleteComment(github, id);

  if (existing) {
    const isCurrent = existing.body.replaceAll('\r\n', '\n').trimEnd() === bodyOf(marker, markdown).trimEnd();
    if (isCurrent) return { outcome: 'unchanged', url: existing.url };

    const edited = await unlessMissing(editComment(github, existing.id, marker, markdown));
    if (edited) return { outcome: 'updated', url: edited.url };
  }
  return { outcome: 'created', url: (await postComment(github, thread, marker, markdown)).url };
}

export type Reaction = '+1' | '-1' | 'confused' | 'eyes' | 'rocket';

/** True when the reaction is new, false when this token had already left it. */
export async function react(github: GitHub, commentId: number, content: Reaction): Promise<boolean> {
  return (await github.request('react', { comment_id: commentId, content })).status === 201;
}
