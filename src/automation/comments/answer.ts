import { refusal } from '../../base/errors.js';
import { redactSecrets } from '../../base/secrets.js';
import { inlineCode } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import { answerPlanning } from '../plans/plan-command.js';
import { PLAN_SLUG } from '../runs/tasks.js';
import { postWithMarker } from '../runs/thread-markers.js';
import { commandFor, planCommandFor } from '../text/thread-surface.js';
import { converge } from './converge.js';
import { nameOf, type OpenQuestion, openQuestions } from './open-questions.js';
import { refuseLongText } from './refusals.js';
import type { CommandOutcome, Request } from './request.js';

function noQuestion(): Error {
  const fix =
    'If a run has just stopped waiting, its report will ask again. To steer a new run, put a note on the lines below `/converge`.';
  return refusal('NO_OPEN_QUESTION', 'no question is open in this thread', fix);
}

/** Where several stories ask, an answer starts with the name of its own. */
export function pickQuestion<Question extends Pick<OpenQuestion, 'story'>>(
  open: readonly Question[],
  text: string,
): { question: Question; text: string } {
  const named = open.find((each) => text.startsWith(nameOf(each)) && /^:?\s/.test(text.slice(nameOf(each).length)));
  if (named) return { question: named, text: text.slice(nameOf(named).length + 1).trim() };
  const [question, other] = open;
  if (!question) throw noQuestion();
  if (!other) return { question, text };
  const ways = open.map((each) => inlineCode(`/epic answer ${nameOf(each)} …`, 600)).join(' or ');
  throw refusal(
    'SEVERAL_QUESTIONS',
    `${open.length} questions are open in this thread`,
    `Say which one you answer: ${ways}.`,
  );
}

export async function answer(request: Request, typed: string): Promise<CommandOutcome> {
  const { github, thread, markers } = request;
  refuseLongText('answer', typed);
  const { question, text } = pickQuestion(await openQuestions(request), redactSecrets(typed));
  const { story, comment, run, report } = question;
  if (!report) {
    const reply = `Passed on to [the waiting run](${runUrl(github, run)}).`;
    await postWithMarker(github, thread, 'answer', { request: request.id, question: comment.id, text }, reply);
    return { outcome: 'replied' };
  }
  const answered = `Question: ${report.question}\n\nAnswer: ${text}`;
  if (story.slug === PLAN_SLUG) return answerPlanning(request, report, answered);

  const asked = markers.run.find((markerData) => markerData.request === report.request);
  // The first pass acts on the note. If that is the pass which asked, it has yet to finish.
  const unfinished = report.passes <= 1 ? asked : undefined;
  return converge(request, {
    target: { epic: story.epic, story: story.slug, exact: true },
    maxCycles: asked?.maxCycles,
    fresh: false,
    accept: false,
    note: unfinished?.note ?? '',
    changesRequested: unfinished?.changesRequested,
    answer: answered,
  });
}

/** Declines the newest open question. */
export async function decline(request: Request): Promise<CommandOutcome> {
  const { github, thread } = request;
  const question = (await openQuestions(request)).at(-1);
  if (!question) throw noQuestion();
  const { story, comment, run, report } = question;
  const again = story.slug === PLAN_SLUG ? planCommandFor(story.epic) : commandFor('/converge', story);
  const effect = report
    ? `Any saved work stays, and ${again} continues from it.`
    : `[The run](${runUrl(github, run)}) will stop, save its work and report.`;
  const markerData = { request: request.id, question: comment.id, text: null };
  await postWithMarker(github, thread, 'answer', markerData, `Declined [the question](${comment.url}). ${effect}`);
  return { outcome: 'replied' };
}
