import { type Author, authorOf, type WireUser } from '../../github/people.js';
import { type Command, parseCommand } from './parse-command.js';

/** A comment that gives a command. */
export interface CommentEvent {
  id: number;
  author: Author;
  command: Command;
  /** ISO 8601, by GitHub's clock. */
  createdAt: string;
  /** The issue or pull request, as the event shows it. */
  issue: { title: string; body: string; isOpen: boolean };
  thread: number;
  isPull: boolean;
  defaultBranch: string;
}

interface Payload {
  action?: string;
  comment?: { id: number; body?: string | null; user: WireUser; created_at: string };
  issue?: { number: number; title: string; body?: string | null; state?: string; pull_request?: unknown };
  repository?: { default_branch: string };
  sender?: WireUser;
}

/** Reads an `issue_comment` payload. Undefined for an edit, a bot's comment, and any comment that is no command. */
export function commentEventOf(payload: unknown): CommentEvent | undefined {
  const { action, comment, issue, repository, sender } = (payload ?? {}) as Payload;
  if (action !== 'created' || !comment?.user || !issue || !repository) return undefined;
  const author = authorOf(comment.user);
  const command = author.isBot || authorOf(sender).isBot ? undefined : parseCommand(comment.body ?? '');
  const isPull = Boolean(issue.pull_request);
  return (
    command && {
      id: comment.id,
      author,
      command,
      createdAt: comment.created_at,
      issue: { title: issue.title, body: issue.body ?? '', isOpen: issue.state !== 'closed' },
      thread: issue.number,
      isPull,
      defaultBranch: repository.default_branch,
    }
  );
}
