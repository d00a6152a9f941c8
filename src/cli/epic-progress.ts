// An epic's run as it goes on: a live board on a terminal, and a line for each event anywhere else.
import { oneLine } from '../base/one-line.js';
import type { EpicEvent } from '../epic/events.js';
import type { Stage } from '../epic/schedule/scheduler.js';
import { EpicBoard } from './epic-board.js';
import { describe, FRAME_MS } from './live-progress.js';
import { canRedraw, colorsFor, printable } from './terminal.js';

export interface EpicProgress {
  show(event: EpicEvent): void;
  /** Calls `write` where its output cannot run into the board or into a question. */
  aside(write: () => void): void;
  /** Clears the board and holds back all output, until `resume`. */
  stop(): void;
  resume(): void;
  end(): void;
}

/** How a log tells of a stage. A pass's own line says that the work has begun. */
const STAGE_WORDS: Partial<Record<Stage, string>> = {
  asking: 'asks a question',
  resuming: 'is sent back',
  landing: 'is approved, and is being landed',
  landed: 'landed',
  stuck: 'is stuck',
};

/** These stay on a terminal, above the board. */
const LASTING_STAGES: ReadonlySet<Stage> = new Set(['resuming', 'landed', 'stuck'] as const);

const LINE_UP = '\u001B[A';
const CLEAR_LINE = '\u001B[2K';

function lineOf(event: EpicEvent): string | undefined {
  if (event.type === 'listed') return undefined;
  if (event.type === 'chore') return `${event.story?.step ?? 'epic'} ${event.text}`;

  if (event.type === 'pass') {
    // With several agents at work, all their activity would bury the rest.
    const isChatter = event.progress.type === 'activity' && !event.progress.waitsUntil;
    return isChatter ? undefined : `${event.story.step} ${describe(event.progress)}`;
  }

  const { story, stage, text } = event;
  const isAnswered = stage === 'resuming' && text === '';
  const words = STAGE_WORDS[stage];
  return words && !isAnswered ? `${story.step} ${words}${text && `: ${text}`}` : undefined;
}

function plainLines(stream: NodeJS.WriteStream): EpicProgress {
  return {
    show(event): void {
      const line = lineOf(event);
      if (line) stream.write(`${oneLine(line, 1000)}\n`);
    },
    aside: (write) => write(),
    stop: () => {},
    resume: () => {},
    end: () => {},
  };
}

function liveBoard(stream: NodeJS.WriteStream): EpicProgress {
  const board = new EpicBoard(colorsFor(stream));
  const held: (() => void)[] = [];
  let timer: NodeJS.Timeout | undefined;
  let height = 0;
  let isOver = false;

  /** Line by line, because tmux takes a clearing from the top of the screen for a new page, and keeps the old one. */
  const erasing = (): string => (height > 0 ? `\r${CLEAR_LINE}${`${LINE_UP}${CLEAR_LINE}`.repeat(height)}` : '');

  function draw(): void {
    const lines = board.lines({ columns: stream.columns || 80, rows: stream.rows || 24 });
    stream.write(erasing() + lines.map((line) => `${line}\n`).join(''));
    height = lines.length;
  }

  function erase(): void {
    stream.write(erasing());
    height = 0;
  }

  function aside(write: () => void): void {
    held.push(write);
    if (!timer) return;

    erase();
    for (const each of held.splice(0)) each();
  }

  function stop(): void {
    erase();
    clearInterval(timer);
    timer = undefined;
  }

  function resume(): void {
    if (!isOver) timer ??= setInterval(draw, FRAME_MS).unref();
    for (const each of held.splice(0)) each();
  }

  resume();
  return {
    show(event): void {
      board.note(event);
      const line = event.type === 'stage' && LASTING_STAGES.has(event.stage) && lineOf(event);
      if (line) aside(() => stream.write(`${printable(line)}\n`));
    },
    aside,
    stop,
    resume,
    end(): void {
      isOver = true;
      stop();
      resume();
      if (board.hasStories) stream.write('\n');
    },
  };
}

export function epicProgress(stream: NodeJS.WriteStream): EpicProgress {
  // With nobody left to read the progress, the run must still end its agents and print its report.
  stream.on('error', () => {});
  return canRedraw(stream) ? liveBoard(stream) : plainLines(stream);
}
