import { count, dollars } from '../../base/text.js';
import { inlineCode } from '../../github/safe-text.js';
import { ACCEPTING_ANSWER } from '../runs/protocol.js';
import type { RunOrder } from '../runs/start-run.js';
import { markerText } from '../runs/thread-markers.js';
import { commitLink } from '../text/markup.js';
import type { FoundStory } from './find-story.js';
import type { StartingPoint } from './gate-story.js';
import type { Target } from './parse-command.js';
import type { Request } from './request.js';

/** The run that someone asks for. */
export interface RequestedRun {
  target: Target | undefined;
  maxCycles: number | undefined;
  fresh: boolean;
  accept: boolean;
  note: string;
  /** The question that stopped the last run, with its answer. */
  answer?: string;
  changesRequested?: boolean;
}

function details(
  { github, config: { converge }, pull }: Request,
  requested: RequestedRun,
  start: StartingPoint,
  maxCycles: number,
): string {
  const { branch, commit, saved, feedback, gated } = start;
  const cost = converge['max-cost'] === undefined ? '' : `, ${dollars(converge['max-cost'])}`;
  const lowered =
    (requested.maxCycles ?? 0) > maxCycles
      ? ` (\`MAX_CYCLES=${requested.maxCycles}\` is above the config's limit)`
      : '';
  const passedOn = [
    requested.answer && 'your answer',
    requested.note && (requested.answer ? "the last run's note" : 'your note'),
    feedback?.reviews.length && count(feedback.reviews.length, 'review'),
    feedback?.checks.length && count(feedback.checks.length, 'failed check'),
  ].filter(Boolean);
  const lines = [
    `Commit: ${commitLink(github, commit)} of ${inlineCode(branch)}${pull ? '' : ', which stays as it is until `/epic apply`'}`,
    saved && `Saved work: ${commitLink(github, saved)} is ${requested.fresh ? 'discarded' : 'continued'}`,
    requested.accept && 'Accepted: whatever earlier runs changed by an overstep',
    `Status: ${gated.result.status}`,
    `Limits: ${count(maxCycles, 'cycle')}${lowered}, ${converge['pass-timeout']} a pass, ${converge.timeout} in all${cost}`,
    passedOn.length > 0 && `Passed on: ${passedOn.join(', ')}`,
  ];
  return lines.flatMap((line) => (line ? `- ${line}` : [])).join('\n');
}

export function planRun(request: Request, requested: RequestedRun, story: FoundStory, start: StartingPoint): RunOrder {
  const { branch, commit, feedback } = start;
  const maxCycles = Math.min(requested.maxCycles ?? Number.POSITIVE_INFINITY, request.config.converge['max-cycles']);
  const note = [requested.note, feedback?.text].filter(Boolean).join('\n\n');
  const changesRequested = Boolean(requested.changesRequested || feedback?.text);
  return {
    thread: request.thread,
    defaultBranch: request.defaultBranch,
    config: request.config.converge,
    seen: request.markers,
    discard: requested.fresh ? start.saved : undefined,
    details: details(request, requested, start, maxCycles),
    markerData: {
      request: request.id,
      epic: story.epic,
      slug: story.slug,
      by: request.author.login,
      branch,
      commit,
      maxCycles,
      note: markerText(note),
      changesRequested,
      feedback: feedback ? { reviews: feedback.reviews, checks: feedback.checks } : null,
      dispatched: false,
      run: null,
    },
    inputs: {
      epic: story.epic,
      story: story.selector,
      branch,
      commit,
      'max-cycles': String(maxCycles),
      note,
      answer: requested.accept ? ACCEPTING_ANSWER : (requested.answer ?? ''),
      'changes-requested': changesRequested ? 'true' : '',
      thread: String(request.thread),
      request: String(request.id),
    },
  };
}
