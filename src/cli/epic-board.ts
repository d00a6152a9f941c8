// What the live board of an epic's run shows. It makes lines that fit the terminal, and writes nothing.
import stringWidth from 'string-width';
import { formatDuration } from '../base/duration.js';
import { oneLine } from '../base/one-line.js';
import { dollars } from '../base/text.js';
import { totalCost } from '../engine/budgets.js';
import type { EpicEvent, StoryLabel } from '../epic/events.js';
import { isOnBranch, type Stage } from '../epic/schedule/scheduler.js';
import { FRAME_MS, FRAMES, fit } from './live-progress.js';
import type { Colors } from './terminal.js';

interface Row extends StoryLabel {
  stage: Stage;
  /** Such as `review 2/5`. */
  pass: string;
  text: string;
  startedAt?: number | undefined;
  endedAt?: number | undefined;
  costUsd?: number | undefined;
}

interface Look {
  /** A story with none is being worked on, and gets the spinner. */
  sign?: string;
  word: string;
  color: 'cyan' | 'green' | 'yellow' | 'red' | 'dim';
  /** When the terminal has too few rows for all stories, those with the lowest rank are shown. */
  rank: number;
}

const LOOKS: Record<Stage, Look> = {
  asking: { sign: '?', word: 'asking', color: 'yellow', rank: 0 },
  working: { word: 'starting', color: 'cyan', rank: 0 },
  landing: { word: 'landing', color: 'cyan', rank: 0 },
  approved: { sign: '·', word: 'approved', color: 'cyan', rank: 0 },
  resuming: { sign: '·', word: 'next', color: 'cyan', rank: 0 },
  stuck: { sign: '✗', word: 'stuck', color: 'red', rank: 1 },
  queued: { sign: '·', word: 'waiting', color: 'dim', rank: 2 },
  landed: { sign: '✓', word: 'landed', color: 'green', rank: 3 },
  skipped: { sign: '-', word: 'skipped', color: 'dim', rank: 4 },
  done: { sign: '✓', word: 'done', color: 'dim', rank: 5 },
};

/** The heading, the line for the stories that are left out, and the cursor's own. */
const OTHER_LINES = 3;
const WIDTHS = { step: 12, pass: 12, time: 7, cost: 7 };

function cell(text: string, width: number): string {
  const shown = stringWidth(text) > width ? `${fit(text, width - 1)}…` : text;
  return shown + ' '.repeat(Math.max(width - stringWidth(shown), 0));
}

function wholeSeconds(ms: number): string {
  return formatDuration(Math.floor(ms / 1000) * 1000);
}

export class EpicBoard {
  readonly #rows = new Map<string, Row>();
  readonly #startedAt = performance.now();
  #branch = '';
  #chore = '';

  constructor(private readonly colors: Colors) {}

  get hasStories(): boolean {
    return this.#rows.size > 0;
  }

  note(event: EpicEvent): void {
    if (event.type === 'listed') {
      this.#branch = event.branch;
      for (const story of event.stories) this.#rows.set(story.key, { ...story, title: oneLine(story.title), pass: '' });
      return;
    }

    const row = event.story && this.#rows.get(event.story.key);
    this.#chore = !row && event.type === 'chore' ? event.text : '';
    if (!row) return;

    if (event.type === 'pass') {
      const { step, cycle, maxCycles, text, costUsd } = event.progress;
      Object.assign(row, { pass: cycle > 0 ? `${step} ${cycle}/${maxCycles}` : step, text, costUsd });
      return;
    }

    row.text = event.text;
    if (event.type === 'chore') return;

    row.stage = event.stage;
    row.startedAt ??= performance.now();
    row.endedAt = LOOKS[event.stage].rank > 0 ? performance.now() : undefined;
  }

  lines({ columns, rows: height }: { columns: number; rows: number }): string[] {
    const all = [...this.#rows.values()];
    if (all.length === 0) return [];

    const room = Math.max(height - OTHER_LINES, 1);
    const chosen = new Set(all.toSorted((a, b) => LOOKS[a.stage].rank - LOOKS[b.stage].rank).slice(0, room));
    const shown = all.filter((row) => chosen.has(row));
    const leftOut = all.length > room ? [fit(`  and ${all.length - room} more`, columns - 1)] : [];

    const widest = (texts: string[], most: number): number =>
      Math.min(Math.max(...texts.map((text) => stringWidth(text))), most);
    const widths = {
      step: widest(
        shown.map(({ step }) => step),
        WIDTHS.step,
      ),
      title: widest(
        shown.map(({ title }) => title),
        Math.floor(columns / 4),
      ),
    };
    return [this.#heading(all, columns - 1), ...shown.map((row) => this.#line(row, widths, columns - 1)), ...leftOut];
  }

  #heading(all: readonly Row[], width: number): string {
    const cost = totalCost(all.map(({ costUsd }) => costUsd));
    const parts = [
      this.#branch,
      `${all.filter(({ stage }) => isOnBranch(stage)).length} of ${all.length} finished`,
      wholeSeconds(performance.now() - this.#startedAt),
      cost !== undefined && dollars(cost),
      this.#chore,
    ];
    return this.colors.bold(fit(parts.filter(Boolean).join(' · '), width));
  }

  #line(row: Row, widths: { step: number; title: number }, width: number): string {
    const { stage, startedAt, endedAt = performance.now(), costUsd } = row;
    const spinner = FRAMES[Math.floor(performance.now() / FRAME_MS) % FRAMES.length];
    const { sign = spinner, word, color } = LOOKS[stage];

    const cells = [
      sign,
      cell(oneLine(row.step), widths.step),
      `${cell(row.title, widths.title)} `,
      cell((stage === 'working' && row.pass) || word, WIDTHS.pass),
      (startedAt === undefined ? '' : wholeSeconds(endedAt - startedAt)).padStart(WIDTHS.time),
      (costUsd === undefined ? '' : dollars(costUsd)).padStart(WIDTHS.cost),
    ];

    const start = fit(`${cells.join(' ')}  `, width);
    return this.colors[color](start) + this.colors.dim(fit(row.text, width - stringWidth(start)));
  }
}
