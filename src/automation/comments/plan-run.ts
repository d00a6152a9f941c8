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

/** A command can lower the config's number, and never raise it. */
export function cyclesAllowed({ config }: Request, asked: number | undefined): number {
  return Math.min(asked ?? Number.POSITIVE_INFINITY, config.converge['max-cycles']);
}

export function limitsLine(request: Request, asked: number | undefined): string {
  const { converge } = request.config;
  const maxCycles = cyclesAllowed(request, asked);
  const cost = converge['max-cost'] === undefined ? '' : `, ${dollars(converge['max-cost'])}`;
  const lowered = (asked ?? 0) > maxCycles ? ` (\`MAX_CYCLES=${asked}\` is above the config's limit)` : '';

  return `Limits: ${count(maxCycles, 'cycle')}${lowered}, ${converge['pass-timeout']} a pass, ${converge.timeout} in all${cost}`;
}

function details(request: Request, requested: RequestedRun, start: StartingPoint): string {
  const { github, pull } = request;
  const { branch, commit, saved, feedback, gated } = start;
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
    limitsLine(request, requested.maxCycles),
    passedOn.length > 0 && `Passed on: ${passedOn.join(', ')}`,
  ];
  return lines.flatMap((line) => (line ? `- ${line}` : [])).join('\n');
}

export function planRun(request: Request, requested: RequestedRun, story: FoundStory, start: StartingPoint): RunOrder {
  const { branch, commit, feedback } = start;
  const maxCycles = cyclesAllowed(request, requested.maxCycles);
  const note = [requested.note, feedback?.text].filter(Boolean).join('\n\n');
  const changesRequested = Boolean(requested.changesRequested || feedback?.text);
  return {
    thread: request.thread,
    defaultBranch: request.defaultBranch,
    config: request.config.converge,
    seen: request.markers,
    discard: requested.fresh ? start.saved : undefined,
    details: details(request, requested, start),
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
