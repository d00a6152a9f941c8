// How an epic's run ended, as data. `schemas/run-report.json` describes it.
import { mapStrings } from '../../base/map-strings.js';
import { redactSecrets } from '../../base/secrets.js';
import { firstFew, shellQuote } from '../../base/text.js';
import { code } from '../../markdown/writing.js';
import type { Position } from '../drive.js';
import { isOnBranch } from '../schedule/scheduler.js';
import type { Setback } from '../setback.js';
import type { EpicInputs } from '../settings.js';
import { DROPPED, type EpicStory, NOT_CHOSEN, type Survey } from '../survey.js';
import { type CommandParts, lastingInputs, runCommand } from './commands.js';

export type StoryOutcome = 'landed' | 'done' | 'stuck' | 'waiting' | 'skipped';

export interface StoryRow {
  step: string;
  title: string;
  outcome: StoryOutcome;
  /** A code, and then the same as a sentence. Both are null for a story that is landed or done. */
  reason: string | null;
  detail: string | null;
  question: string | null;
  /** Its commit on the epic's branch. */
  commit: string | null;
  costUsd: number | null;
  /** What would get this story further. */
  nextAction: string | null;
}

export interface EpicReport {
  version: 1;
  result: 'COMPLETE' | 'PARTIAL';
  epic: string;
  branch: string;
  base: string;
  /** False when stories landed on their review alone. */
  verified: boolean;
  durationMs: number;
  /** Null when no agent reported a cost. */
  costUsd: number | null;
  stories: StoryRow[];
  /** The path of the epic's summary on the branch. */
  summary: string | null;
  /** The pull request's address. */
  pullRequest: string | null;
  notes: string[];
  /** What reviewers remarked on without blocking, for the stories that this run landed. */
  suggestions: { step: string; text: string }[];
  nextAction: string;
}

export interface Ending extends CommandParts, Omit<EpicReport, 'version' | 'result' | 'stories' | 'nextAction'> {
  survey: Survey;
  given: EpicInputs;
  /** What stopped new starts, if anything did. */
  halt: Setback | undefined;
  /** Whether the branch has work that the base lacks. */
  isAhead: boolean;
  costOf(story: EpicStory): number | undefined;
}

const OUTCOMES: Partial<Record<Position['stage'], StoryOutcome>> = {
  landed: 'landed',
  done: 'done',
  stuck: 'stuck',
  skipped: 'skipped',
};

/** A row for each story, in the epic's order. A story that is still queued is `waiting`. */
export function storyRows(
  { stories, positions }: Survey,
  halt: Setback | undefined,
  costOf: Ending['costOf'],
): StoryRow[] {
  const steps = new Map(stories.map(({ key, step }) => [key, step]));

  const waitOf = ({ depends }: EpicStory): Setback | undefined => {
    const open = [...new Set(depends)].filter((key) => !isOnBranch(positions.get(key)?.stage));
    if (open.length === 0) return halt && { reason: halt.reason, detail: `It was not started. ${halt.detail}` };

    const named = firstFew(open, 8, (key) => steps.get(key) ?? key).join(', ');
    return { reason: 'DEPENDENCY_NOT_DONE', detail: `It waits for ${named}.` };
  };

  return stories.map((story) => {
    const position = positions.get(story.key);
    const outcome = (position && OUTCOMES[position.stage]) ?? 'waiting';
    const setback = outcome === 'waiting' ? waitOf(story) : position?.setback;

    return {
      step: story.step,
      title: story.title,
      outcome,
      reason: setback?.reason ?? null,
      detail: setback?.detail ?? null,
      question: setback?.question ?? null,
      commit: position?.commit ?? null,
      costUsd: costOf(story) ?? null,
      nextAction: setback?.fix ?? null,
    };
  });
}

export function isFinished({ outcome }: Pick<StoryRow, 'outcome'>): boolean {
  return outcome === 'landed' || outcome === 'done';
}

export function isChosen({ reason }: Pick<StoryRow, 'reason'>): boolean {
  return reason !== NOT_CHOSEN.reason && reason !== DROPPED.reason;
}

function acceptance({ branch, base, isAhead, pullRequest, survey }: Ending): string {
  if (!isAhead) return 'None. Every story is already ✅ DONE.';

  const { closingCommand } = survey.epic;
  const closing = closingCommand ? `. Then close the epic with ${code(closingCommand)}` : '';
  if (pullRequest) return `Review and merge ${pullRequest}${closing && ` ${closing.slice(2)}`}`;

  const read = code(`git log -p ${shellQuote(`${base}..${branch}`)}`);
  return `Review the work with ${read}, and accept it with ${code(`git merge ${shellQuote(branch)}`)}${closing}`;
}

/** What holds up everything comes first, and then a question, since an answer is the quickest help. */
function nextActionOf(ending: Ending, rows: readonly StoryRow[]): string {
  if (rows.every((row) => isFinished(row) || row.reason === DROPPED.reason)) return acceptance(ending);
  if (ending.halt?.fix && !rows.filter(isChosen).every(isFinished)) return ending.halt.fix;

  const helped = rows.filter(({ nextAction }) => nextAction !== null);
  const first =
    helped.find(({ question }) => question) ?? helped.find(({ outcome }) => outcome === 'stuck') ?? helped[0];
  if (first?.nextAction) return first.question ? first.nextAction : `For story ${first.step}: ${first.nextAction}`;

  return `Run the rest of the epic with ${code(runCommand(ending, { ...lastingInputs(ending.given), stories: [] }))}`;
}

export function buildEpicReport(ending: Ending): EpicReport {
  const { epic, branch, base, verified, durationMs, costUsd, summary, pullRequest, notes, suggestions } = ending;
  const stories = storyRows(ending.survey, ending.halt, ending.costOf);
  const result = stories.filter(isChosen).every(isFinished) ? 'COMPLETE' : 'PARTIAL';

  const report: EpicReport = {
    version: 1,
    result,
    epic,
    branch,
    base,
    verified,
    durationMs,
    costUsd,
    stories,
    summary,
    pullRequest,
    notes,
    suggestions,
    nextAction: nextActionOf(ending, stories),
  };
  return mapStrings(report, redactSecrets);
}
