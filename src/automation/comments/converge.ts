import { count } from '../../base/text.js';
import { dollars } from '../../converge/text.js';
import { isGitHubError } from '../../github/errors.js';
import { inlineCode } from '../../github/safe-text.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { isRunOf, runOfRequest } from '../runs/active-runs.js';
import type { DispatchInputs } from '../runs/protocol.js';
import { MAX_RECORDED_TEXT, type RecordData, recordedText } from '../runs/records.js';
import { startRun } from '../runs/start-run.js';
import { commitLink, storyName } from '../runs/wording.js';
import { type FoundStory, findStory } from './find-story.js';
import { decisionReply, type StartingPoint, startingPoint } from './gate-story.js';
import type { Target } from './parse-command.js';
import { type Outcome, type Request, refusal, refuseForkOrClosed } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';

export interface Wish {
  target: Target | undefined;
  maxCycles: number | undefined;
  fresh: boolean;
  note: string;
  /** The question that stopped the last run, with its answer. */
  answer?: string;
  changesRequested?: boolean;
}

export function refuseLongText(what: string, text: string): void {
  if (text.length <= MAX_RECORDED_TEXT) return;
  const message = `the ${what} has ${text.length} characters, over the limit of ${MAX_RECORDED_TEXT}`;
  throw refusal('TEXT_TOO_LONG', message, "Put the details in the story's file, and point to them.");
}

function alreadyRunning(story: FoundStory, run: WorkflowRun): string {
  return `${storyName(story)} already has [a run](${run.url}), so no other was started.`;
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

function plan(
  request: Request,
  wish: Wish,
  story: FoundStory,
  start: StartingPoint,
): { record: RecordData['run']; inputs: DispatchInputs } {
  const { branch, commit, feedback } = start;
  const maxCycles = Math.min(wish.maxCycles ?? Number.POSITIVE_INFINITY, request.config.converge['max-cycles']);
  const note = [wish.note, feedback?.text].filter(Boolean).join('\n\n');
  const changesRequested = Boolean(wish.changesRequested || feedback?.text);
  return {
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

function explainWorkflowFault(error: unknown, { config, defaultBranch }: Request): unknown {
  const isAboutWorkflow =
    isGitHubError(error, 'GITHUB_NOT_FOUND', 'GITHUB_REFUSED') && error.message.includes('the workflow');
  if (!isAboutWorkflow) return error;
  const fix = `Check that .github/workflows/${config.converge.workflow} is on ${defaultBranch}, is enabled, and is of this version: \`epicycle init\` writes it, and \`epicycle doctor\` checks it.`;
  return refusal('WORKFLOW_UNUSABLE', error.message, fix);
}

async function gateAndStart(request: Request, wish: Wish): Promise<Outcome> {
  const { github, config, thread, defaultBranch, records, unlisted } = request;
  const story = await findStory(request, wish.target);
  const runs = await repositoryRuns(request);
  if (runOfRequest(runs, request.id)) return { outcome: 'duplicate' };
  const active = runs.filter((run) => run.active);
  const rival = active.findLast((run) => isRunOf(run, story));
  if (rival) return alreadyRunning(story, rival);

  const start = await startingPoint(request, story, wish);
  if (start.gated.result.decision !== 'eligible') {
    return `No run was started.\n\n${decisionReply(request, wish.fresh ? { ...start, saved: undefined } : start)}`;
  }
  if (active.length >= config.converge['max-parallel']) {
    const message = `this repository has ${count(active.length, 'run')} going, and \`converge.max-parallel\` is ${config.converge['max-parallel']}`;
    throw refusal('TOO_MANY_RUNS', message, 'Give the command again when one has ended.');
  }

  const { record, inputs } = plan(request, wish, story, start);
  const started = await startRun(github, {
    thread,
    defaultBranch,
    config: config.converge,
    record,
    inputs,
    discard: wish.fresh ? start.saved : undefined,
    details: details(request, wish, start, record.maxCycles),
    seen: records,
  });
  if (started.outcome === 'taken') return alreadyRunning(story, started.by);
  if (started.outcome === 'duplicate') return started;
  if (started.runId) unlisted.add(started.runId);
  return { outcome: 'dispatched', runId: started.runId };
}

/** `/converge`, and `/epic answer` once the run that asked has ended. */
export async function converge(request: Request, wish: Wish): Promise<Outcome> {
  refuseForkOrClosed(request);
  if (!wish.answer) refuseLongText('note', wish.note);
  try {
    return await gateAndStart(request, wish);
  } catch (error) {
    throw explainWorkflowFault(error, request);
  }
}
