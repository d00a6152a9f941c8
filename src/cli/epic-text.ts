// An epic's report and its dry run, as text for a terminal.
import { formatDuration } from '../base/duration.js';
import { shorten } from '../base/one-line.js';
import { count, dollars, firstFew } from '../base/text.js';
import type { EpicPreview } from '../epic/local/preview.js';
import { type EpicReport, isChosen, isFinished, type StoryOutcome, type StoryRow } from '../epic/report/report.js';
import { quoted } from '../markdown/writing.js';
import { type Colors, printable } from './terminal.js';
import { textTable } from './text-table.js';

export interface ReportLook {
  colors: Colors;
  /** The terminal's width. Undefined for a file or a pipe, where a line may be long. */
  columns: number | undefined;
}

const TITLE_LENGTH = { least: 36, most: 300 };
/** What the step, the outcome, the cost and the reason usually take of a line. */
const OTHER_COLUMNS_WIDTH = 44;
const MAX_SUGGESTIONS = 20;

const OUTCOME_COLORS = {
  landed: 'green',
  done: 'dim',
  stuck: 'red',
  waiting: 'yellow',
  skipped: 'yellow',
} as const satisfies Record<StoryOutcome, keyof Colors>;

type Row = Omit<StoryRow, 'costUsd' | 'question'> & Partial<StoryRow>;

function titleOf({ title }: Pick<Row, 'title'>, { columns = Number.POSITIVE_INFINITY }: ReportLook): string {
  const length = Math.min(Math.max(columns - OTHER_COLUMNS_WIDTH, TITLE_LENGTH.least), TITLE_LENGTH.most);
  return shorten(printable(title), length);
}

function table(rows: readonly Row[], look: ReportLook): string {
  const hasCosts = rows.some(({ costUsd }) => typeof costUsd === 'number');

  return textTable(
    rows.map((row) => [
      `  ${printable(row.step)}`,
      titleOf(row, look),
      look.colors[OUTCOME_COLORS[row.outcome]](row.outcome),
      ...(hasCosts ? [typeof row.costUsd === 'number' ? dollars(row.costUsd) : ''] : []),
      row.commit?.slice(0, 7) ?? row.reason ?? '',
    ]),
  );
}

/** A paragraph for each story that needs a person. `nextAction` is left out of them, since it closes the text. */
function explanations(rows: readonly Row[], nextAction = ''): string[] {
  const unfinished = rows.filter((row) => isChosen(row) && !isFinished(row));
  const sentences = new Map<string, string[]>();

  for (const { step, detail, question, nextAction: own } of unfinished) {
    const advice = own && !nextAction.includes(own) ? own : '';
    const text = [detail, question && quoted(question), advice].filter(Boolean).join('\n');
    sentences.set(text, [...(sentences.get(text) ?? []), step]);
  }
  return [...sentences].map(([text, steps]) => printable(`${steps.join(', ')}: ${text}`));
}

function suggestionsText({ suggestions }: EpicReport): string[] {
  if (suggestions.length === 0) return [];

  const lines = firstFew(suggestions, MAX_SUGGESTIONS, ({ step, text }) => `${step}: “${text}”`);
  return [printable(["Suggestions, in the reviewers' words:", ...lines].join('\n  '))];
}

export function epicReportText(report: EpicReport, look: ReportLook): string {
  const { colors } = look;
  const { result, branch, stories, costUsd, durationMs, nextAction } = report;
  const shownResult = colors.bold(result === 'COMPLETE' ? colors.green(result) : colors.yellow(result));
  const tally = `${stories.filter(isFinished).length} of ${count(stories.length, 'story', 'stories')}`;

  const facts = [
    !report.verified && 'Not verified: with --no-verify, stories land on their review alone.',
    ...report.notes,
    report.summary && `Summary: ${report.summary}`,
    report.pullRequest && `Pull request: ${report.pullRequest}`,
    `Total: ${formatDuration(durationMs)}, ${costUsd === null ? 'cost unavailable' : dollars(costUsd)}`,
  ];

  return [
    `${shownResult}: ${tally} finished, on ${printable(branch)}`,
    table(stories, look),
    ...explanations(stories, nextAction),
    ...suggestionsText(report),
    printable(facts.filter(Boolean).join('\n')),
    `${colors.bold('Next action:')} ${printable(nextAction)}`,
  ].join('\n\n');
}

export function previewText({ branch, base, parallel, rounds, others }: EpicPreview, look: ReportLook): string {
  const starting = count(rounds.flat().length, 'story', 'stories');
  const heading = printable(`${starting} would run, up to ${parallel} at a time, from ${base} onto ${branch}.`);

  const order = rounds.flatMap((round, number) =>
    round.map((story, place) => [
      place === 0 ? `  Round ${number + 1}` : '',
      printable(story.step),
      titleOf(story, look),
    ]),
  );
  const hint = 'A round runs side by side. A story starts as soon as it can, without waiting for its round.';

  return [
    heading,
    ...(rounds.length > 0 ? [textTable(order), look.colors.dim(hint)] : []),
    ...(others.length > 0 ? [`These would not start:\n${table(others, look)}`, ...explanations(others)] : []),
  ].join('\n\n');
}
