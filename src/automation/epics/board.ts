// The live board: the one comment that shows an epic's run, and is edited as it goes.
import { oneLine } from '../../base/one-line.js';
import { count, dollars } from '../../base/text.js';
import { isFinished } from '../../epic/report/report.js';
import { compareUrl } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import { inlineText } from '../../plan/status-board/markdown.js';
import { epicBranch } from '../../plan/story-names.js';
import { commitLink } from '../text/markup.js';
import { type EpicState, progressOf } from './state.js';
import { countedRows, isWhollyBuilt, type RunView, type ViewRow } from './view.js';

export interface BoardFacts {
  github: Pick<GitHub, 'url'>;
  /** The converge workflow's file, and the epic's cost budget. */
  workflow: string;
  maxCost: number | undefined;
  /** The epic's pull request, once the run has ended. */
  pull?: number | undefined;
}

const MAX_CELL_LENGTH = 240;

/** A line that may hold links and code of ours, made safe for a table's cell. */
function cell(text: string): string {
  return disarm(oneLine(text, MAX_CELL_LENGTH)).replace(/\\?\|/g, '\\|');
}

export function storyName({ step, title }: Pick<ViewRow, 'step' | 'title'>): string {
  return `${inlineCode(step).replaceAll('|', '\\|')} ${disarm(inlineText(oneLine(title, 120)))}`;
}

function stateCell({ github }: BoardFacts, state: EpicState, row: ViewRow): string {
  const { sentBack, run } = progressOf(state, row.slug) ?? {};
  const again = sentBack ? ` again. ${cell(sentBack.detail)}` : '';

  switch (row.stage) {
    case 'done':
      return '✅ Done already';
    case 'landed':
      return `✅ Landed as ${commitLink(github, row.commit ?? '')}`;
    case 'landing':
      return '🧪 Approved, and being tested';
    case 'approved':
      return '👍 Approved, and waiting to be tested';
    case 'working':
      return `🔄 Being built${again}`;
    case 'resuming':
      return `⏳ Waiting to be built${again}`;
    case 'stuck': {
      if (row.question) return '❓ Waiting for your answer';
      return `⚠️ ${run ? `[Stuck](${runUrl(github, run)})` : 'Stuck'}. ${cell(row.detail ?? '')}`;
    }
    case 'skipped':
      return `⏭️ Not started. ${cell(row.detail ?? '')}`;
    default:
      return `⏳ ${cell(row.detail ?? 'It waits for its turn.')}`;
  }
}

export function storyTable(facts: BoardFacts, { state, rows }: RunView): string[] {
  if (rows.length === 0) return [];

  const lines = rows.map((row) => `| ${storyName(row)} | ${stateCell(facts, state, row)} |`);
  return [['| Story | State |', '|---|---|', ...lines].join('\n')];
}

export function tally(view: RunView): string {
  const counted = countedRows(view);
  return `${counted.filter(isFinished).length} of ${count(counted.length, 'story', 'stories')}`;
}

function headline(view: RunView): string {
  const { epic, isOver } = view.state;
  const name = inlineCode(epic);
  const progress = view.rows.length > 0 ? `: ${tally(view)} finished` : '';

  if (!isOver) return `🔄 **Running the epic ${name}**${progress}`;
  return isWhollyBuilt(view)
    ? `✅ **The epic ${name} is built**${progress}`
    : `⏸️ **The epic ${name} is paused**${progress}`;
}

/** What is going on that no story's row shows. */
function activity({ github }: BoardFacts, { check, tested, halt, isOver }: EpicState): string[] {
  const subject = check?.subject;
  const isFailing = tested?.passed === false && !isOver;

  const lines = [
    halt && `⚠️ ${disarm(halt.detail)}`,
    subject?.kind === 'base' && `${inlineCode(subject.source.branch)} has moved, so its merge is being tested.`,
    subject?.kind === 'summary' && "The epic's summary is being tested, as the last commit.",
    isFailing &&
      `[Verify fails](${runUrl(github, tested.run)}) on the branch, so one story runs at a time until one lands.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

export function spending({ maxCost }: BoardFacts, { spent }: EpicState): string | undefined {
  if (maxCost !== undefined) return `${dollars(spent ?? 0)} of ${dollars(maxCost)} spent`;
  return spent === undefined ? undefined : `${dollars(spent)} spent`;
}

function footer(facts: BoardFacts, state: EpicState): string {
  const { github, workflow, pull } = facts;
  const branch = epicBranch(state.epic);

  const parts = [
    pull && `Pull request #${pull}`,
    state.taken.length > 0 && `[The branch](${compareUrl(github, state.target, branch)})`,
    `[Workflow runs](${github.url}/actions/workflows/${workflow})`,
    spending(facts, state),
    !state.isOver && '`/epic cancel` stops it',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function boardText(facts: BoardFacts, view: RunView): string {
  const { state } = view;
  const isOnPlan = state.planPull === state.thread;
  const leaveOpen = isOnPlan
    ? ["Do not merge this pull request: the epic's own will bring the plan too, and close it."]
    : [];

  return [
    headline(view),
    ...activity(facts, state),
    ...storyTable(facts, view),
    ...leaveOpen,
    footer(facts, state),
  ].join('\n\n');
}
