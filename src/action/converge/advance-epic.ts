import { type AdvanceOrder, advanceEpic } from '../../automation/epics/advance.js';
import { type EpicState, openTickets } from '../../automation/epics/state.js';
import { prose } from '../../automation/text/markup.js';
import { count } from '../../base/text.js';
import { connectStep } from '../connect.js';
import { requireInput } from '../inputs.js';
import { defaultBranchOf } from '../project.js';
import type { ActionCommand, Outcome } from '../step.js';
import { requestOf } from './job.js';

const MOST_LINES = 100;
const MAX_LINE_LENGTH = 500;

/** The job that wrote this ran the branch's code, so it may hold anything. */
function readFailure(json: string | undefined): AdvanceOrder['verifyFailure'] {
  if (!json) return undefined;

  try {
    const { exitCode, lastLines } = JSON.parse(json);
    const lines = lastLines.slice(-MOST_LINES).map((line: unknown) => String(line).slice(0, MAX_LINE_LENGTH));
    return { exitCode: Number.isInteger(exitCode) ? exitCode : undefined, lastLines: lines };
  } catch {
    return { exitCode: 1, lastLines: [] };
  }
}

function outcomeOf(state: EpicState | undefined, threads: string): Pick<Outcome, 'result' | 'summary'> {
  if (!state) return { result: 'NO_RUN', summary: 'This epic has no run, so nothing was done.' };

  const board = `[The board](${threads}/${state.thread}#issuecomment-${state.board}) shows each story.`;
  if (state.isOver)
    return { result: 'ENDED', summary: `${prose(state.halt?.detail ?? 'The run has ended.')} ${board}` };

  return { result: 'RUNNING', summary: `It has ${count(openTickets(state).length, 'workflow run')} going. ${board}` };
}

export const advanceEpicCommand: ActionCommand = async (step) => {
  const { inputs, run, env, prefix } = step;
  const github = connectStep(step);

  const state = await advanceEpic({
    project: { github, prefix },
    token: requireInput(inputs, 'token'),
    request: requestOf(step),
    defaultBranch: await defaultBranchOf(step, github),
    runId: run.id,
    runAttempt: run.attempt,
    agentJobResult: inputs['agent-job-result'],
    verifyJobResult: inputs['verify-job-result'],
    verifyFailure: readFailure(inputs['verify-failure']),
    env,
  });

  const { result, summary } = outcomeOf(state, `${github.url}/issues`);
  return { result, exitCode: 0, summary: `## The epic\n\n${summary}` };
};
