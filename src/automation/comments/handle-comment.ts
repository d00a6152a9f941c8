import { asEpicycleError, type EpicycleError, refusal } from '../../base/errors.js';
import type { GitHub } from '../../github/client.js';
import { deleteComment, react } from '../../github/comments.js';
import { isGitHubError, unlessMissing } from '../../github/errors.js';
import { type Author, canWrite } from '../../github/people.js';
import { inlineCode } from '../../github/safe-text.js';
import type { RemoteProject } from '../events/remote-project.js';
import type { UnlistedRuns } from '../runs/find-run.js';
import { settleClaim } from '../runs/start-run.js';
import { allClaims, postWithMarker, readThreadMarkers, type ThreadMarkers } from '../runs/thread-markers.js';
import { fixForThread } from '../text/fix-wording.js';
import { prose } from '../text/markup.js';
import { carryOut } from './carry-out.js';
import type { CommentEvent } from './comment-event.js';
import { help } from './help.js';
import { type CommandOutcome, openRequest } from './request.js';

export interface Handled {
  /** `refused`: the reply holds `error`. `duplicate`: this comment had been handled before. */
  outcome: 'denied' | 'duplicate' | 'replied' | 'refused' | 'dispatched';
  /** The reply's markdown, when there is one other than an acknowledgement. */
  reply?: string;
  runId?: number | undefined;
  error?: EpicycleError;
}

function permissionCheck(github: GitHub): (author: Author) => Promise<boolean> {
  const known = new Map<string, boolean>();
  return async ({ login, isBot }) => {
    try {
      const may = known.get(login) ?? (!isBot && (await canWrite(github, login)));
      known.set(login, may);
      return may;
    } catch (error) {
      if (!isGitHubError(error)) throw error;
      const message = `nothing was done, because looking up whether ${login} has write access failed: ${error.message}`;
      throw refusal('PERMISSION_LOOKUP_FAILED', message, `${error.fix} Then give the command again.`);
    }
  };
}

/** The first comment of ours that settles the request. A claim settles nothing until it has been dispatched. */
function firstResponse(markers: ThreadMarkers, request: number): number | undefined {
  const responses = [...markers.reply, ...markers.answer, ...allClaims(markers).filter(({ dispatched }) => dispatched)];
  const ids = responses.filter((markerData) => markerData.request === request).map(({ comment }) => comment.id);
  return ids.sort((a, b) => a - b)[0];
}

async function reply(
  github: GitHub,
  { id, thread, command }: CommentEvent,
  text: string,
  error?: EpicycleError,
): Promise<Handled> {
  const data = command.name === 'cancel' && !command.target?.story ? { request: id, cancels: true } : { request: id };
  const { comment } = await postWithMarker(github, thread, 'reply', data, text);
  // Of two processes that handled the comment at once, the later takes its reply back.
  if ((firstResponse(await readThreadMarkers(github, thread), id) ?? comment.id) === comment.id) {
    return { outcome: error ? 'refused' : 'replied', reply: text, error };
  }
  await deleteComment(github, comment.id);
  return { outcome: 'duplicate' };
}

function errorText({ code, message, fix, file, line }: EpicycleError): string {
  const place = file ? `, in ${inlineCode(line ? `${file}:${line}` : file)}` : '';
  return `**${code}**: ${prose(message)}${place}.\n\n${prose(fixForThread(fix))}`;
}

async function respond(known: Parameters<typeof openRequest>[0]): Promise<CommandOutcome> {
  const { github, id, thread, command, markers } = known;
  // Help must work with a broken config too.
  if (command.name === 'help') return help(command.problem);
  const request = await openRequest(known);
  const claim = allClaims(markers).find((run) => run.request === id);
  if (!claim) return carryOut(request);
  if (await settleClaim(github, request.config.converge.workflow, claim)) return { outcome: 'duplicate' };
  const now = await readThreadMarkers(github, thread);
  return firstResponse(now, id) ? { outcome: 'duplicate' } : respond({ ...known, markers: now });
}

/**
 * Carries out a comment's command and answers it, once, however often it is called for that comment. It throws only
 * when the thread cannot be read or written. A process that handles many comments of a repository should take them one
 * at a time, and pass the same `unlisted` with each.
 */
export async function handleComment(
  project: RemoteProject,
  event: CommentEvent,
  unlisted: UnlistedRuns = new Set(),
): Promise<Handled> {
  const { github } = project;
  const mayCommand = permissionCheck(github);
  const allowed = await mayCommand(event.author).catch(asEpicycleError);
  if (allowed === false) {
    await unlessMissing(react(github, event.id, '-1'));
    return { outcome: 'denied' };
  }
  const markers = await readThreadMarkers(github, event.thread);
  if (firstResponse(markers, event.id)) return { outcome: 'duplicate' };
  if (allowed !== true) return reply(github, event, errorText(allowed), allowed);

  let outcome: CommandOutcome;
  try {
    outcome = await respond({ ...event, project, github, markers, unlisted, mayCommand });
  } catch (thrown) {
    const error = asEpicycleError(thrown);
    return reply(github, event, errorText(error), error);
  }
  return typeof outcome === 'string' ? reply(github, event, outcome) : outcome;
}
