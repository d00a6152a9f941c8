import { oneLine } from '../../../base/one-line.js';
import { agentFacts, spendingNotes } from '../../../engine/report/agent-facts.js';
import { type CommitRecommendation, NO_WORK, redactReport, type Work } from '../../../engine/report/report.js';
import { restoreCommand } from '../../../engine/report/terminal-commands.js';
import { resultOf, type Stop } from '../../../engine/stops.js';
import { someOf } from '../../../markdown/writing.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import type { Loss } from '../steps/state.js';
import { costOf, passesOf, type StoryState } from '../steps/state.js';
import type { StoryRun } from '../story-run.js';
import { type NextAction, nextActionKind, wordNextAction } from './next-action.js';
import type { ConvergeReport } from './report.js';
import { terminalSurface } from './terminal-surface.js';
import { traceOf } from './trace.js';
import { carriedNotes, notesOnWork } from './work.js';

export function isSuccess({ reason }: Stop): boolean {
  return reason === 'APPROVED' || reason === 'DONE';
}

/** What takes a look at the trees to find out. */
export interface ReportDetails {
  commit: CommitRecommendation;
  work: Work;
  losses: readonly Loss[];
}

function lossNote({ parts }: StoryRun, loss: Loss): string {
  const where = loss.runId === parts.recorder.id ? '' : ` of run ${loss.runId}`;
  const who = loss.pass === 0 ? 'Verify' : `Pass ${loss.pass}`;
  const lost = `${who}${where} reverted or deleted earlier changes to ${someOf(loss.paths)}.`;
  return parts.recorder.keepsCheckpoints
    ? `${lost} To bring them back, run ${restoreCommand(parts, loss, ['--lost'])}`
    : lost;
}

function notesOn(run: StoryRun, state: StoryState, stop: Stop, { work, losses }: ReportDetails): string[] {
  const { history, facts } = state;
  const notes = [stop.detail, ...losses.map((loss) => lossNote(run, loss)), ...spendingNotes(run)];

  const lastReview = passesOf(history).findLast(({ review }) => review)?.review;
  const logMisleads = !isSuccess(stop) && lastReview?.evidence && approvesWithEvidence(facts.newestReview);
  if (logMisleads)
    notes.push('The newest Review Log entry approves, but this run did not. Do not accept the story on it.');

  if (passesOf(history).length > 0) notes.push(...notesOnWork(work), ...carriedNotes(state));
  for (const drift of facts.drift) notes.push(`Drift: ${oneLine(drift)}`);

  const { recalled } = run.board.snapshot();
  if (recalled.length > 0 && history.length > 0) notes.push(`Recalled from epic memory: ${recalled.join(', ')}.`);

  return [...notes, ...run.notebook.forReport()];
}

function nextActionOf({ parts }: StoryRun, { facts }: StoryState, stop: Stop): NextAction {
  const { epic, story, slug, storyPath, trackerPath } = parts.name;
  return {
    kind: nextActionKind(stop, facts.story.status),
    story: { epic, story, slug, storyPath, trackerPath },
    fix: stop.fix ?? null,
    undo: stop.undo,
    resetsAt: stop.resetsAt,
  };
}

export function buildReport(run: StoryRun, state: StoryState, stop: Stop, details: ReportDetails): ConvergeReport {
  const { name, settings, recorder } = run.parts;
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
    ...agentFacts(run, stop),
    trace,
    board: run.board.snapshot(),
    commit: details.commit,
    notes: notesOn(run, state, stop, details),
    followUps: run.notebook.followUps(),
    question: stop.question ?? null,
    nextAction: wordNextAction(next, terminalSurface(run.parts, state.history, stop)),
    next,
    runId: recorder.id,
    work: details.work,
  });
}

/** A report that is made without reading the working trees, for the record that is written before each step. */
export function bareReport(run: StoryRun, state: StoryState, stop: Stop): ConvergeReport {
  const commit: CommitRecommendation = { kind: 'none', summary: 'unavailable: the run had not ended.', commands: [] };
  return buildReport(run, state, stop, { commit, work: NO_WORK, losses: state.trail.losses });
}
