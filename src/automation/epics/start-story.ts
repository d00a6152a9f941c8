// Gives a story its ticket, with a part of the epic's money and time.
import { type Budgets, exhausted } from '../../engine/budgets.js';
import { conflictNote } from '../../epic/landing/messages.js';
import { nextShare } from '../../epic/schedule/purse.js';
import type { Setback } from '../../epic/setback.js';
import type { EpicStory, Survey } from '../../epic/survey.js';
import { resolveSettings } from '../../loops/story/settings.js';
import { someOf } from '../../markdown/writing.js';
import type { TurnOnBranch } from './candidates.js';
import { readySavedWork } from './saved-story.js';
import { AGAIN, needsPersonToMerge, outOfCycles, outOfMoney } from './setbacks.js';
import type { Site, Turn } from './site.js';
import {
  type EpicState,
  NOTHING_USED,
  type Progress,
  progressOf,
  type StoryTicket,
  withHalt,
  withProgress,
  withSetback,
} from './state.js';
import { issueTicket, msLeft } from './tickets.js';

function progressFor(state: EpicState, { slug, selector, contract }: EpicStory): Progress {
  const known = progressOf(state, slug);
  const begun: Progress = { slug, selector, contract, stage: 'working', used: NOTHING_USED, given: {} };
  if (!known) return begun;

  const used = known.stage === 'landed' ? NOTHING_USED : known.used;
  return { ...known, ...begun, used, given: known.given, approved: undefined, setback: undefined };
}

/** A comment can lower the number of cycles, and never raise it. */
function ownBudgets({ config }: Site, story: Progress): Budgets {
  const budgets = resolveSettings({}, config.converge);
  return { ...budgets, maxCycles: Math.min(budgets.maxCycles, story.maxCycles ?? budgets.maxCycles) };
}

/** The story's own budget that forbids another run, if one does. */
function spentBudget(site: Site, story: Progress): Setback | undefined {
  const { used, sentBack } = story;
  const budgets = ownBudgets(site, story);
  if (used.cycles >= budgets.maxCycles) return outOfCycles(budgets.maxCycles, sentBack?.detail);

  const stop = exhausted(budgets, { ...used, elapsedMs: used.ms, costUsd: used.cost, interruptedBy: undefined });
  const detail = [sentBack?.detail, stop?.detail].filter(Boolean).join(' ');
  return stop && { reason: stop.reason, detail, fix: `Continue with ${AGAIN}.` };
}

/** `free` is the most that the epic can give the story, if it has a cost budget. */
function budgetsFor(
  site: Site,
  state: EpicState,
  story: Progress,
  free?: number,
): Pick<StoryTicket, 'budgets' | 'share'> {
  const { used } = story;
  const { maxCycles, timeoutMs, maxCost, maxTokens } = ownBudgets(site, story);
  const ownCost = maxCost && maxCost - used.cost;
  const share = free && Math.min(free, ownCost ?? free);

  const budgets = {
    maxCycles: maxCycles - used.cycles,
    timeoutMs: Math.min(timeoutMs - used.ms, msLeft(site, state)),
    maxCost: share ?? ownCost,
    maxTokens: maxTokens && maxTokens - used.tokens,
  };
  return { budgets, share };
}

function withConflicts(story: Progress, conflicts: string[]): Progress {
  if (conflicts.length === 0) return story;

  const detail = `It conflicts with the epic's branch in ${someOf(conflicts)}.`;
  const note = [story.sentBack?.note, conflictNote(conflicts)].filter(Boolean).join('\n\n');
  return { ...story, conflicts: [...new Set([...(story.conflicts ?? []), ...conflicts])], sentBack: { detail, note } };
}

/**
 * `seats` is how many stories could run at once, among which the money is shared. Undefined when the story must wait,
 * because running stories have reserved all the money that is left.
 */
export async function startStory(
  site: Site,
  turn: TurnOnBranch,
  { survey, story, seats }: { survey: Survey; story: EpicStory; seats: number },
): Promise<Turn | undefined> {
  const { state, tip } = turn;
  const progress = progressFor(state, story);

  const spent = spentBudget(site, progress);
  if (spent) return { ...turn, state: withSetback(state, progress, spent) };

  const maxCost = site.config.run['max-cost'];
  const reserved = state.stories.flatMap(({ ticket }) => ticket?.share ?? []);
  const free = maxCost && nextShare({ maxCost, spent: state.spent ?? 0, reserved, seats });
  if (maxCost && !free)
    return reserved.length > 0 ? undefined : { ...turn, state: withHalt(state, outOfMoney(maxCost)) };

  const { conflicts, push } = await readySavedWork(site, survey.epic, story.slug, tip);
  if (conflicts.length > 0 && !push) {
    const setback = needsPersonToMerge({ epic: state.epic, slug: story.slug }, conflicts);
    return { ...turn, state: withSetback(state, progress, setback) };
  }

  const issued = issueTicket(site, state, tip);
  const ticket = { ...issued.ticket, ...budgetsFor(site, state, progress, free) };
  return {
    tip,
    state: withProgress(issued.state, { ...withConflicts(progress, conflicts), ticket }),
    pushes: push ? [...turn.pushes, push] : turn.pushes,
  };
}
