import { count } from '../../base/text.js';
import { dollars } from '../../converge/text.js';
import { inlineCode } from '../../github/safe-text.js';
import { recordedText } from '../runs/records.js';
import type { RunOrder } from '../runs/start-run.js';
import { commitLink } from '../runs/wording.js';
import type { FoundStory } from './find-story.js';
import type { StartingPoint } from './gate-story.js';
import type { Target } from './parse-command.js';
import type { Request } from './request.js';

/** The run that someone asks for. */
export interface Wish {
  target: Target | undefined;
  maxCycles: number | undefined;
  fresh: boolean;
  note: string;
  /** The question that stopped the last run, with its answer. */
  answer?: string;
  changesRequested?: boolean;
}

function details(
  { github, config: { converge }, pull }: Request,
  wish: Wish,
  start: StartingPoint,
  maxCycles: number,
): string {
  const { branch, commit, saved, feedback, gated } = start;
  const cost = converge['max-cost'] === undefined ? '' : `, ${dollars(converge['max-cost'])}`;
  const lowered =
    (wish.maxCycles ?? 0) > maxCycles ? ` (\`MAX_CYCLES=${wish.maxCycles}\` is above the config's limit)` : '';
  const passedOn = [
    wish.answer && 'your answer',
    wish.note && (wish.answer ? "the last run's note" : 'your note'),
    feedback?.reviews.length && count(feedback.reviews.length, 'review'),
    feedback?.checks.length && count(feedback.checks.length, 'failed check'),
  ].filter(Boolean);
  const lines = [
    `Commit: ${commitLink(github, commit)} of ${inlineCode(branch)}${pull ? '' : ', which stays as it is until `/epic apply`'}`,
    saved && `Saved work: ${commitLink(github, saved)} is ${wish.fresh ? 'discarded' : 'continued'}`,
    `Status: ${gated.result.status}`,
    `Limits: ${count(maxCycles, 'cycle')}${lowered}, ${converge['pass-timeout']} a pass, ${converge.timeout} in all${cost}`,
    passedOn.length > 0 && `Passed on: ${passedOn.join(', ')}`,
  ];
  return lines.flatMap((line) => (line ? `- ${line}` : [])).join('\n');
}

export function planRun(request: Request, wish: Wish, story: FoundStory, start: StartingPoint): RunOrder {
  const { branch, commit, feedback } = start;
  const maxCycles = Math.min(wish.maxCycles ?? Number.POSITIVE_INFINITY, request.config.converge['max-cycles']);
  const note = [wish.note, feedback?.text].filter(Boolean).join('\n\n');
  const changesRequested = Boolean(wish.changesRequested || feedback?.text);
  return {
    thread: request.thread,
    defaultBranch: request.defaultBranch,
    config: request.config.converge,
    seen: request.records,
    discard: wish.fresh ? start.saved : undefined,
    details: details(request, wish, start, maxCycles),
    record: {
      request: request.id,
      epic: story.epic,
      slug: story.slug,
      by: request.author.login,
      branch,
      commit,
      maxCycles,
      note: recordedText(note),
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
      answer: wish.answer ?? '',
      'changes-requested': changesRequested ? 'true' : '',
      thread: String(request.thread),
      request: String(request.id),
    },
  };
}
