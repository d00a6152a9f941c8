import { type Config, loadConfig, withDefaults } from '../../base/config.js';
import { refusal } from '../../base/errors.js';
import type { GitHub } from '../../github/client.js';
import type { Author } from '../../github/people.js';
import { getPull, type Pull } from '../../github/pulls.js';
import { requireTip } from '../events/pending-done.js';
import { filesAt, type RemoteProject } from '../events/remote-project.js';
import type { UnlistedRuns } from '../runs/find-run.js';
import type { ThreadMarkers } from '../runs/thread-markers.js';
import type { CommentEvent } from './comment-event.js';

/** A command from someone who may give it, with what every command needs to know. */
export interface Request extends CommentEvent {
  project: RemoteProject;
  github: GitHub;
  markers: ThreadMarkers;
  /** From the default branch. */
  config: Config;
  /** Undefined on an issue. */
  pull: Pull | undefined;
  /** The pull request's head, or on an issue the default branch's tip. It is resolved once. */
  head: string;
  unlisted: UnlistedRuns;
  mayCommand(author: Author): Promise<boolean>;
}

/** Markdown to reply with, or what a command did that has left its own marker. */
export type CommandOutcome =
  string | { outcome: 'dispatched'; runId: number | undefined } | { outcome: 'duplicate' | 'replied' };

export async function openRequest(known: Omit<Request, 'config' | 'pull' | 'head'>): Promise<Request> {
  const { project, github, thread, isPull, defaultBranch } = known;
  const pull = isPull ? await getPull(github, thread) : undefined;
  const head = pull?.head.sha ?? (await requireTip(project, defaultBranch));
  // GitHub lists a branch's files by its name too, which saves the call for its tip.
  const config = await loadConfig(filesAt(project, pull ? defaultBranch : head)).catch((error) => {
    // A slip in the config must not keep anyone from stopping a run.
    if (known.command.name === 'cancel' && error.code === 'BAD_CONFIG') return withDefaults();
    throw error;
  });
  return { ...known, config, pull, head };
}

/** For the commands that run an agent or write to a branch. */
export function refuseForkOrClosed({ pull }: Request): void {
  if (pull?.fromFork) {
    throw refusal(
      'FORK_PULL_REQUEST',
      'this pull request comes from a fork',
      'Read its changes, push them to a branch of this repository, and give the command on a pull request from there.',
    );
  }
  if (pull?.state === 'closed') {
    const fix = 'Give the command on an open pull request, or on an issue.';
    throw refusal('CLOSED_PULL_REQUEST', `this pull request is ${pull.merged ? 'merged' : 'closed'}`, fix);
  }
}
