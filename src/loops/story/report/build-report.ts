import { asEpicycleError } from '../../../base/errors.js';
import { oneLine } from '../../../base/one-line.js';
import { dollars } from '../../../base/text.js';
import { resultOf, type Stop } from '../../../engine/stops.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { costOf, passesOf, type StoryState } from '../steps/state.js';
import type { StoryRun } from '../story-run.js';
import { isDamage, type NextAction, nextActionKind, wordNextAction } from './next-action.js';
import { type CommitRecommendation, type ConvergeReport, redactReport } from './report.js';
import { terminalSurface } from './terminal-surface.js';
import { traceOf } from './trace.js';

function isSuccess({ reason }: Stop): boolean {
  return reason === 'APPROVED' || reason === 'DONE';
}

function commitKind({ history }: StoryState, stop: Stop): CommitRecommendation['kind'] {
  if (isSuccess(stop)) return 'final';
  return passesOf(history).length > 0 ? 'wip' : 'none';
}

async function commitFor(run: StoryRun, state: StoryState, stop: Stop): Promise<CommitRecommendation> {
  const { workspace, name } = run.parts;
  try {
    return await workspace.recommendCommit({
      kind: commitKind(state, stop),
      name,
      facts: state.facts,
      verifyOutputs: [...state.verifyOutputs],
      warnings: isDamage(stop.reason) ? ['repair what the notes name first, or it is committed too.'] : [],
    });
  } catch (error) {
    return { kind: 'none', summary: `unavailable: ${oneLine(asEpicycleError(error).message)}`, commands: [] };
  }
}

function notesOn(run: StoryRun, { history, facts }: StoryState, stop: Stop): string[] {
  const notes = [stop.detail];

  const { maxCost } = run.parts.settings;
  const cost = costOf(history) ?? 0;
  if (maxCost !== undefined && cost > maxCost) {
    notes.push(`The agent's last call to its model took the cost to ${dollars(cost)}, over the budget.`);
  }

  const lastReview = passesOf(history).findLast(({ review }) => review)?.review;
  const logMisleads = !isSuccess(stop) && lastReview?.evidence && approvesWithEvidence(facts.newestReview);
  if (logMisleads)
    notes.push('The newest Review Log entry approves, but this run did not. Do not accept the story on it.');

  for (const drift of facts.drift) notes.push(`Drift: ${oneLine(drift)}`);

  const { recalled } = run.board.snapshot();
  if (recalled.length > 0 && history.length > 0) notes.push(`Recalled from epic memory: ${recalled.join(', ')}.`);

  return [...notes, ...run.notebook.forReport()];
}

function nextActionOf({ parts }: StoryRun, { facts }: StoryState, stop: Stop): NextAction {
  const { epic, story, slug, storyPath, trackerPath } = parts.name;
  return {
    kind: nextActionKind(stop, facts.story.status === 'IN REVIEW'),
    story: { epic, story, slug, storyPath, trackerPath },
    fix: stop.fix ?? null,
  };
}

export async function buildReport(run: StoryRun, state: StoryState, stop: Stop): Promise<ConvergeReport> {
  const { name, settings } = run.parts;
  const trace = traceOf(state.history);
  const next = nextActionOf(run, state, stop);

  return redactReport({
    version: 1,
    result: resultOf(stop.reason),
    reason: stop.reason,
    epic: name.epic,
    step: name.step,
    spec: name.spec,
    branch: name.branch,
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: state.readable ? oneLine(state.facts.status) || null : null,
    durationMs: Math.round(run.elapsedMs),
    costUsd: costOf(state.history) ?? null,
    trace,
    board: run.board.snapshot(),
    commit: await commitFor(run, state, stop),
    notes: notesOn(run, state, stop),
    followUps: run.notebook.followUps(),
    question: stop.question ?? null,
    nextAction: wordNextAction(next, terminalSurface(run.parts, state.history, stop.question)),
    next,
  });
}
