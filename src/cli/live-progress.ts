import stringWidth from 'string-width';
import { formatDuration } from '../base/duration.js';
import { dollars } from '../base/text.js';
import type { ProgressEvent } from '../engine/ports.js';
import { canRedraw, colorsFor, printable } from './terminal.js';

export interface LiveProgress {
  show(event: ProgressEvent): void;
  /** Clears the live line, until `resume` or the next event. */
  stop(): void;
  resume(): void;
}

export const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
export const FRAME_MS = 100;
/** In a log, a step's first activities get a line each. After them, a chatty agent gets one in this time. */
const FREE_ACTIVITIES = 20;
const ACTIVITY_GAP_MS = 2000;
const CLEAR_LINE = '\r\u001B[2K';

export function describe({ type, cycle, maxCycles, step, text, elapsedMs, costUsd }: ProgressEvent): string {
  const spent = [formatDuration(elapsedMs), ...(costUsd === undefined ? [] : [dollars(costUsd)])].join(', ');
  const what = { started: ' started:', activity: ':', finished: ' ->' }[type];
  const when = cycle === 0 ? 'before any pass' : `cycle ${cycle}/${maxCycles}`;
  return printable(`[${when}, ${spent}] ${step}${what} ${text}`).replace(/\s/g, ' ');
}

function plainLines(stream: NodeJS.WriteStream): LiveProgress {
  let activities = 0;
  let lastAt = 0;
  return {
    show(event): void {
      activities = event.type === 'activity' ? activities + 1 : 0;
      const isChatter = activities > FREE_ACTIVITIES && event.elapsedMs < lastAt + ACTIVITY_GAP_MS;
      if (isChatter && !event.waitsUntil) return;

      lastAt = event.elapsedMs;
      stream.write(`${describe(event)}\n`);
    },
    stop: () => {},
    resume: () => {},
  };
}

/** A line that wraps cannot be redrawn in place. */
export function fit(text: string, columns: number): string {
  const characters = [...text].slice(0, columns);
  while (stringWidth(characters.join('')) > columns) characters.pop();
  return characters.join('');
}

function liveLine(stream: NodeJS.WriteStream): LiveProgress {
  const { cyan, dim } = colorsFor(stream);
  let current: { event: ProgressEvent; at: number } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let frame = 0;
  const draw = (): void => {
    if (!current) return;
    const elapsedMs = current.event.elapsedMs + performance.now() - current.at;
    const line = fit(describe({ ...current.event, elapsedMs }), Math.max((stream.columns || 80) - 3, 1));
    stream.write(`${CLEAR_LINE}${cyan(FRAMES[frame++ % FRAMES.length])} ${dim(line)}`);
  };
  const stop = (): void => {
    if (timer) stream.write(CLEAR_LINE);
    clearInterval(timer);
    timer = undefined;
  };
  const resume = (): void => {
    timer ??= setInterval(draw, FRAME_MS).unref();
  };
  return {
    show(event): void {
      current = event.type === 'finished' ? undefined : { event, at: performance.now() };
      if (current) resume();
      else stream.write(`${CLEAR_LINE}${describe(event)}\n`);
    },
    stop,
    resume,
  };
}

/** One line that is redrawn on a terminal, and plain lines anywhere else. */
export function liveProgress(stream: NodeJS.WriteStream): LiveProgress {
  // With nobody left to read the progress, the run must still end its agent and print its report.
  stream.on('error', () => {});
  return canRedraw(stream) ? liveLine(stream) : plainLines(stream);
}
