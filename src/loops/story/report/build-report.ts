import { asEpicycleError } from '../../../base/errors.js';
import { oneLine } from '../../../base/one-line.js';
import { dollars } from '../../../base/text.js';
import type { Run } from '../../../engine/run.js';
import { nextActionFor, resultOf, type Stop } from '../../../engine/stops.js';
import { code, quoted } from '../../../markdown/writing.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { costOf, passesOf } from '../steps/state.js';
import { type CommitRecommendation, type ConvergeReport, redactReport } from './report.js';
import { rerunCommand, storyWords } from './rerun-command.js';
import { traceOf } from './trace.js';

async function commitFor(run: Run, { reason }: Stop): Promise<CommitRecommendation> {
  const { workspace, name } = run.parts;
  const unfinished = passesOf(run.history).length > 0 ? 'wip' : 'none';
  const kind = reason === 'APPROVED' || reason === 'DONE' ? 'final' : unfinished;
  const damaged = reason === 'OVERSTEP' || reason === 'TRACKER_UNREADABLE';
  const warnings = damaged ? ['repair what the notes name first, or it is committed too.'] : [];
  try {
    return await workspace.recommendCommit({
      kind,
      name,
      facts: run.facts,
      verifyOutputs: [...run.verifyOutputs],
      warnings,
    });
  } catch (error) {
    return { kind: 'none', summary: `unavailable: ${oneLine(asEpicycleError(error).message)}`, commands: [] };
  }
}

function nextAction(run: Run, stop: Stop): string {
  const { name, settings, rerunArguments } = run.parts;
  const finished = passesOf(run.history).filter(({ completed }) => completed);
  // A note or an answer that a pass has acted on is in the files now.
  const inputs = {
    ...settings.given,
    note: finished.some(({ pass, progress }) => pass !== 'review' && progress !== 'none')
      ? undefined
      : settings.given.note,
    answer: finished.length > 0 ? undefined : settings.given.answer,
  };
  const answer = `${inputs.answer ?? ''} Q: ${oneLine(stop.question ?? '', 1000)} A: <your answer>`.trim();
  return nextActionFor(stop.reason, {
    story: storyWords(name),
    storyPath: name.storyPath,
    trackerPath: name.trackerPath,
    inReview: run.facts.story.status === 'IN REVIEW',
    again: code(rerunCommand(name, inputs, rerunArguments)),
    againWithAnswer: code(rerunCommand(name, { ...inputs, answer }, rerunArguments)),
    fix: stop.fix ?? '',
    question: stop.question ? quoted(stop.question) : '',
  });
}

function notes(run: Run, stop: Stop): string[] {
  const { maxCost } = run.parts.settings;
  const cost = costOf(run.history) ?? 0;
  const { recalled } = run.board.snapshot();
  const lastReview = passesOf(run.history).findLast(({ review }) => review)?.review;
  const misleading =
    resultOf(stop.reason) !== 'DONE' &&
    stop.reason !== 'APPROVED' &&
    lastReview?.evidence &&
    approvesWithEvidence(run.facts.newestReview);
  return [
    stop.detail,
    ...(maxCost !== undefined && cost > maxCost
      ? [`The agent's last call to its model took the cost to ${dollars(cost)}, over the budget.`]
      : []),
    ...(misleading
      ? ['The newest Review Log entry approves, but this run did not. Do not accept the story on it.']
      : []),
    ...run.facts.drift.map((drift) => `Drift: ${oneLine(drift)}`),
    ...(recalled.length > 0 && run.history.length > 0 ? [`Recalled from epic memory: ${recalled.join(', ')}.`] : []),
    ...run.notebook.forReport(),
  ];
}

export async function buildReport(run: Run, stop: Stop): Promise<ConvergeReport> {
  const { name, settings } = run.parts;
  const trace = traceOf(run.history);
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
    finalStatus: run.readable ? oneLine(run.facts.status) || null : null,
    durationMs: Math.round(run.elapsedMs),
    costUsd: costOf(run.history) ?? null,
    trace,
    board: run.board.snapshot(),
    commit: await commitFor(run, stop),
    notes: notes(run, stop),
    followUps: run.notebook.followUps(),
    question: stop.question ?? null,
    nextAction: nextAction(run, stop),
  });
}
