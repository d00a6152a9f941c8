import { type Author, authorOf, type WireUser } from '../../github/people.js';
import { type Command, parseCommand } from './parse-command.js';

/** A comment that gives a command. */
export interface CommentEvent {
  id: number;
  author: Author;
  command: Command;
  thread: number;
  isPull: boolean;
  defaultBranch: string;
}

interface Payload {
  action?: string;
  comment?: { id: number; body?: string | null; user: WireUser };
  issue?: { number: number; pull_request?: unknown };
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
      thread: issue.number,
      isPull,
      defaultBranch: repository.default_branch,
    }
  );
}
