// In the thread of an epic's run, the commands for one story's run steer the epic's.

import { refusal } from '../../base/errors.js';
import { redactSecrets } from '../../base/secrets.js';
import { openPlans } from '../../layouts/layouts.js';
import { epicBranch } from '../../plan/story-names.js';
import { isSpent } from '../epics/commands.js';
import type { StoredState } from '../epics/state-store.js';
import { filesAt } from '../events/remote-project.js';
import { parseRunName } from '../runs/protocol.js';
import { isEpicTask } from '../runs/tasks.js';
import { pickQuestion } from './answer.js';
import { cancelThreadRuns } from './cancel.js';
import { epicRunsOfThread } from './epic-of-thread.js';
import { cancelEpic, continueInEpic, declineInEpic, epicQuestions, takeUpAgain } from './epic-steering.js';
import { findStory } from './find-story.js';
import { openQuestions } from './open-questions.js';
import type { Command, Target } from './parse-command.js';
import { refuseLongText } from './refusals.js';
import { type CommandOutcome, type Request, refuseForkOrClosed } from './request.js';

type Steered = Promise<CommandOutcome | undefined>;

async function answer(request: Request, runs: readonly StoredState[], typed: string): Steered {
  const taken = runs.find(({ state }) => state.handled.includes(request.id));
  if (taken) return takeUpAgain(request, taken.state);

  const asked = epicQuestions(runs);
  if (asked.length === 0) return undefined;

  refuseLongText('answer', typed);
  const { question, text } = pickQuestion([...asked, ...(await openQuestions(request))], redactSecrets(typed));
  if (!('stored' in question)) return undefined;

  return continueInEpic(request, question.stored, question.story, {
    answer: `Question: ${question.text}\n\nAnswer: ${text}`,
  });
}

/** `/epic cancel <epic> <story>` cancels that story's workflow run alone, as it does anywhere. */
async function cancel(request: Request, runs: readonly StoredState[], target: Target | undefined): Steered {
  const { project, config, head, id } = request;
  if (target?.story !== undefined) return undefined;

  const going = runs.filter(({ state }) => !state.isOver || state.handled.includes(id));
  const named =
    target && going.length > 0 ? await openPlans(filesAt(project, head), config).load(target.epic) : undefined;

  const replies: string[] = [];
  for (const run of going) if (!named || named.name === run.state.epic) replies.push(await cancelEpic(request, run));
  if (replies.length === 0) return undefined;

  // The thread may also have a run of another kind, such as one that revises the plan.
  const others = target ? '' : await cancelThreadRuns(request, ({ title }) => !isEpicTask(parseRunName(title)?.task));
  return [...replies, others].filter(Boolean).join('\n\n');
}

async function converge(
  request: Request,
  runs: readonly StoredState[],
  command: Command & { name: 'converge' },
): Steered {
  const { target, note, accept, fresh, maxCycles } = command;
  const story = await findStory(request, target);
  const run = runs.find(({ state }) => state.epic === story.epic);
  if (!run) return undefined;
  if (isSpent(run.state, request)) return takeUpAgain(request, run.state);

  refuseForkOrClosed(request);
  refuseLongText('note', note);
  const given = { note: redactSecrets(note) || undefined, acceptChanges: accept, isFresh: fresh, maxCycles };
  return continueInEpic(request, run, story, given);
}

/** What to do instead of each command that would push to the epic's branch, or open a pull request on top of it. */
const INSTEAD = {
  sync: 'Comment `/epic run`, which merges the base branch and tests the result.',
  apply: 'Give the command on an issue, where the work gets a pull request of its own.',
  plan: "Give the command on the plan's pull request or on an issue, and then comment `/epic run` there.",
};

/** Such a commit would be untested, and with the app it would start the repository's workflows on unread code. */
function refuseOnEpicBranch({ pull }: Request, runs: readonly StoredState[], command: keyof typeof INSTEAD): undefined {
  if (!runs.some(({ state }) => epicBranch(state.epic) === pull?.head.branch)) return undefined;

  throw refusal('EPIC_BRANCH', "only tested commits are added to an epic's branch", INSTEAD[command]);
}

const STEERING: readonly string[] = ['answer', 'decline', 'cancel', 'converge', ...Object.keys(INSTEAD)];

/** Undefined when the command is not for an epic's run, and is to be carried out as anywhere else. */
export async function steerEpic(request: Request): Steered {
  const { command } = request;
  const runs = STEERING.includes(command.name) ? await epicRunsOfThread(request) : [];
  if (runs.length === 0) return undefined;

  switch (command.name) {
    case 'answer':
      return answer(request, runs, command.text);
    case 'decline': {
      const question = epicQuestions(runs).at(-1);
      return question && declineInEpic(request, question);
    }
    case 'cancel':
      return cancel(request, runs, command.target);
    case 'converge':
      return converge(request, runs, command);
    case 'sync':
    case 'apply':
    case 'plan':
      return refuseOnEpicBranch(request, runs, command.name);
    default:
      return undefined;
  }
}
