// What the end of a story's workflow run means for the epic. Only the saving decides whether the story is approved.
// The report comes from the agent's job, and is believed about costs and about why the story stopped.
import { oneLine } from '../../base/one-line.js';
import { totalCost } from '../../engine/budgets.js';
import { haltsEpic, type Setback } from '../../epic/setback.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { StoryId } from '../../plan/story-names.js';
import type { SavedWork } from '../jobs/save-work.js';
import { markerText } from '../runs/thread-markers.js';
import { wordForThread } from '../text/thread-surface.js';
import { AGAIN, needsPersonToMerge, notSavedWhole, problemSetback } from './setbacks.js';
import { type EpicState, type Progress, type StoryTicket, withProgress, withSentBack, withSetback } from './state.js';

export interface StoryEnding extends SavedWork {
  run: number;
  /** The run's, or its agent's job's, such as `failure` or `cancelled`. */
  conclusion: string | undefined;
}

/** The loop writes its report before its first pass. So a job that packed its work and has no report paid nothing. */
function neverBegan({ manifest, report, failure }: SavedWork): boolean {
  return !report && !failure && manifest.problem?.code !== 'BAD_ARTIFACT';
}

/** A run that may have spent money which it did not report is charged its whole share. */
function chargeFor({ share }: StoryTicket, ending: SavedWork): number | undefined {
  if (neverBegan(ending)) return undefined;

  const { report } = ending;
  const reported = report?.costUsd == null ? undefined : Math.max(report.costUsd, 0);
  const isWhole = report && report.reason !== 'UNFINISHED' && !report.passesWithoutCost;
  return isWhole || share === undefined ? reported : Math.max(share, reported ?? 0);
}

function afterRun(story: Progress, ending: StoryEnding, charge: number | undefined): Progress {
  const { report, run, approved } = ending;
  const { cycles, ms, cost, tokens } = story.used;
  const atLeast = (least: number, claimed = 0): number => Math.max(claimed, least);

  // The first pass acts on a note or an answer. If it is the only one, it may not have finished.
  const passes = report?.trace.flatMap((cycle) => cycle.passes).length ?? 0;
  const hasActed = approved || passes > 1;

  return {
    ...story,
    run,
    ticket: undefined,
    cost: totalCost([story.cost, charge]),
    used: {
      cycles: cycles + atLeast(1, report?.cyclesUsed),
      ms: ms + atLeast(0, report?.durationMs),
      cost: totalCost([cost, charge]) ?? 0,
      tokens: tokens + atLeast(0, report?.tokens),
    },
    given: hasActed ? {} : story.given,
    sentBack: hasActed ? undefined : story.sentBack,
  };
}

function setbackOfReport(story: StoryId, report: ConvergeReport): Setback {
  const { reason, notes, question, next } = report;
  if (question) return { reason: 'OPERATOR_ABSENT', detail: 'It asks a question.', question: markerText(question) };

  const fix = oneLine(wordForThread(next, story, AGAIN), 1500);
  return { reason, detail: oneLine(notes[0] ?? '', 600), fix, haltsEpic: haltsEpic(report) };
}

function setbackOf(story: StoryId, ending: StoryEnding): Setback {
  const { manifest, report, failure, conclusion } = ending;
  const again = `Continue with ${AGAIN}.`;

  if (conclusion === 'cancelled' && !report?.question) {
    return { reason: 'INTERRUPTED', detail: 'Its workflow run was cancelled, or ran out of time.', fix: again };
  }
  if (manifest.olderRun) {
    return {
      reason: 'OLDER_RUN',
      detail: 'Another run has this story.',
      fix: `When that has ended, comment ${AGAIN}.`,
    };
  }
  if (manifest.conflicts.length > 0) return needsPersonToMerge(story, manifest.conflicts);
  if (failure) return problemSetback(failure);
  if (report && !['APPROVED', 'DONE'].includes(report.result)) return setbackOfReport(story, report);
  if (report) return { reason: 'REVIEW_REQUIRED', detail: 'Its run ended without an approving review.', fix: again };

  // The config, the agent's installation and the project's set-up are the same for every story.
  const fix = `Read the log of its run, and mend what failed. Then comment ${AGAIN}.`;
  const early = { reason: 'SETUP_FAILED', detail: 'Its job failed before any agent started.', fix };
  return { ...(manifest.problem ? problemSetback(manifest.problem) : early), haltsEpic: true };
}

/** Whether the run stopped at its share of the epic's budget, and not at the story's own. */
function spentShare({ share, budgets }: StoryTicket, { report }: SavedWork): boolean {
  const isCapped = report?.reason === 'COST_BUDGET' || report?.failure === 'cost-cap';
  return isCapped && !report.question && share !== undefined && budgets.maxCost === share;
}

export function settleStory(before: EpicState, working: Progress, ticket: StoryTicket, ending: StoryEnding): EpicState {
  const { manifest, report } = ending;
  const charge = chargeFor(ticket, ending);
  const state = { ...before, spent: totalCost([before.spent, charge]) };
  const story = afterRun(working, ending, charge);
  const id = { epic: state.epic, slug: story.slug };

  if (ending.approved && manifest.saved) {
    const unsaved = [...manifest.leftOut, ...manifest.withheld];
    if (unsaved.length > 0) return withSetback(state, story, notSavedWhole(id, unsaved));

    return withProgress(state, { ...story, stage: 'approved', approved: manifest.saved });
  }

  if (ticket.isExcused && !report?.question)
    return withProgress(state, { ...story, stage: 'queued', used: working.used });
  if (spentShare(ticket, ending)) {
    return withSentBack(state, story, { ...story.sentBack, detail: "It used up its share of the epic's budget." });
  }
  return withSetback(state, story, setbackOf(id, ending));
}
