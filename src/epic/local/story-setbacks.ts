// Why a story is stuck, worded for someone who continues it with `epicycle run` and finds its files in a worktree.
import { join } from 'node:path';
import { oneLine } from '../../base/one-line.js';
import { count, dollars, shellQuote } from '../../base/text.js';
import { type RaisedLimit, raisedLimit } from '../../engine/report/raised-limit.js';
import { spendMore } from '../../engine/report/remedies.js';
import { terminalRemedies } from '../../engine/report/terminal-commands.js';
import { type NextActionKind, type Surface, wordNextAction } from '../../loops/story/report/next-action.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import { code, someOf } from '../../markdown/writing.js';
import { lastingInputs, runCommand } from '../report/commands.js';
import { haltsEpic, type Setback } from '../setback.js';
import type { EpicInputs } from '../settings.js';
import type { EpicStory } from '../survey.js';
import type { EpicRun } from './epic-run.js';

export function againCommand(run: Pick<EpicRun, 'epic' | 'rerunArguments' | 'settings'>, raised?: RaisedLimit): string {
  return code(runCommand(run, { ...lastingInputs(run.settings.given), ...raised }));
}

function surfaceFor(run: EpicRun, story: EpicStory, root: string, raised?: RaisedLimit): Surface {
  const inputs = lastingInputs(run.settings.given);
  const forStory = (given: EpicInputs): string => runCommand(run, { ...given, stories: [story.selector] });
  const answer = code(forStory({ ...inputs, answer: '<your answer>' }));

  return {
    ...terminalRemedies(forStory, inputs, '', ['--root', root], raised),
    again: againCommand(run, raised),
    answer: `Answer the question of story ${story.step} with ${answer}`,
    note: code(forStory({ ...inputs, note: '<what to change>' })),
    verify: inputs.verify === undefined ? '`converge.verify`' : '`--verify`',
  };
}

/** `--timeout` and `--max-cost` are the whole epic's, so only the config can raise a story's own. */
function surfaceAfter(run: EpicRun, story: EpicStory, root: string, report: ConvergeReport): Surface {
  if (report.reason === 'RUN_TIMEOUT' || report.reason === 'COST_BUDGET') {
    return { ...surfaceFor(run, story, root), limit: 'in-config' };
  }

  const raised = raisedLimit(report, run.settings.story, run.finishedWork.has(story.step));
  return surfaceFor(run, story, root, raised);
}

export function openQuestion(run: EpicRun, story: EpicStory, question: string): Setback {
  const { answer } = surfaceFor(run, story, run.root);
  return { reason: 'OPERATOR_ABSENT', detail: 'It asked a question, which has no answer yet.', fix: answer, question };
}

/** This advice speaks of the story's notes, reviews or files, and an epic's report shows none of them. */
const NEEDS_READING: ReadonlySet<NextActionKind> = new Set([
  'read-then-continue',
  'review-yourself',
  'mend-verify',
  'replan',
  'undo-overstep',
] as const);

function whereToRead({ rerunArguments }: EpicRun, root: string, { runId }: ConvergeReport): string {
  const show = ['epicycle runs show', runId, ...rerunArguments.map(shellQuote)].join(' ');
  return `Its files are in ${root}, and ${code(show)} prints its notes.`;
}

/** `root` is the project in the story's worktree. */
export function setbackOfReport(run: EpicRun, story: EpicStory, root: string, report: ConvergeReport): Setback {
  const { reason, next, notes, question } = report;
  const { storyPath, trackerPath } = next.story;

  // The files to edit are the worktree's, and not those of the same name in the operator's checkout.
  const fix = next.kind === 'fix' ? `In ${root}: ${next.fix} Then run ${againCommand(run)}` : next.fix;
  const placed = { ...next.story, storyPath: join(root, storyPath), trackerPath: join(root, trackerPath) };
  const advice = wordNextAction({ ...next, fix, story: placed }, surfaceAfter(run, story, root, report));

  return {
    reason,
    detail: oneLine(notes[0] ?? '', 600),
    fix: NEEDS_READING.has(next.kind) ? `${whereToRead(run, root, report)} ${advice}` : advice,
    question: question ?? undefined,
    haltsEpic: haltsEpic(report),
  };
}

export function epicOutOfMoney(run: EpicRun): Setback {
  const raised = raisedLimit(
    { reason: 'COST_BUDGET' },
    { ...run.settings.story, maxCost: run.purse.maxCost },
    run.finishedWork.size > 0,
  );

  return {
    reason: 'COST_BUDGET',
    detail: `The epic's cost budget of ${dollars(run.purse.maxCost ?? 0)} is used up.`,
    fix: spendMore({ limit: raised ? 'doubled' : 'kept', again: againCommand(run, raised) }),
    haltsEpic: true,
  };
}

/** `why` is a sentence on what the story would have needed another cycle for. */
export function outOfCycles(run: EpicRun, why: string): Setback {
  const cycles = count(run.settings.story.maxCycles, 'cycle');
  return {
    reason: 'MAX_CYCLES',
    detail: `${why} It has used its ${cycles}.`,
    fix: `Continue with ${againCommand(run)}`,
  };
}

export function submoduleWork(run: EpicRun, top: string, paths: readonly string[]): Setback {
  return {
    reason: 'SUBMODULE_CHANGED',
    detail: `It changed the submodule ${someOf(paths)}, and a commit of this repository cannot hold that.`,
    fix: `Commit that work in the submodule below ${top}, and fetch the commit into your own checkout's submodule. Then run ${againCommand(run)}`,
  };
}

export function worktreeGone(run: EpicRun, { top, branch }: { top: string; branch: string }): Setback {
  return {
    reason: 'WORKTREE_GONE',
    detail: `Its worktree, ${top}, was deleted while it ran. The work of its finished passes is on ${branch}.`,
    fix: `Continue from there with ${againCommand(run)}`,
  };
}
