import { createInterface } from 'node:readline';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Operator, OperatorReply } from '../engine/ports.js';
import type { LiveProgress } from './live-progress.js';
import { colorsFor, printable } from './terminal.js';

export interface Terminal {
  input: NodeJS.ReadStream;
  output: NodeJS.WriteStream;
  progress: Pick<LiveProgress, 'stop' | 'resume'>;
  /** While a line is being read, Ctrl-C is a key and not a signal. */
  interrupt(signal: string): void;
}

/** Lines of a paste arrive together. Typed lines are much further apart. */
const PASTE_GAP_MS = 50;

/** A key that was pressed while the agent worked is no answer, and a stray Enter must not decline. */
async function discardTypeAhead({ input, interrupt }: Terminal): Promise<void> {
  const discard = (keys: Buffer): void => {
    if (keys.includes('\u0003')) interrupt('SIGINT');
  };
  input.setRawMode?.(true);
  input.ref().on('data', discard).resume();
  await sleep(PASTE_GAP_MS);
  // On a busy machine the timer can fire with input still unread.
  await nextTurn();
  input.off('data', discard);
}

function readAnswer({ input, output, interrupt }: Terminal, signal: AbortSignal): Promise<OperatorReply> {
  const reader = createInterface({ input, output, signal, prompt: '> ' });
  const lines: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  reader.on('SIGINT', () => interrupt('SIGINT'));
  reader.on('line', (line) => {
    lines.push(line);
    clearTimeout(timer);
    timer = setTimeout(() => reader.close(), PASTE_GAP_MS);
  });
  reader.prompt();
  return new Promise((resolve) => {
    reader.on('close', () => {
      clearTimeout(timer);
      // Paused in the middle of a read, the input would keep the process alive after its report.
      input.unref();
      // A paste need not end with a line break.
      const answer = lines.length > 0 ? [...lines, reader.line].join('\n').trim() : '';
      output.write('\n');
      resolve(answer ? { answer } : 'declined');
    });
  });
}

/** The person at the terminal. Where input or output is redirected, there is no one. `story` names one of several. */
export function terminalOperator(terminal: Terminal, story?: string): Operator {
  const { input, output, progress } = terminal;
  const { bold, dim } = colorsFor(output);
  return {
    async ask({ from, text }, signal): Promise<OperatorReply> {
      if (!input.isTTY || !output.isTTY) return 'absent';
      progress.stop();
      await discardTypeAhead(terminal);

      const asker = from === 'coordinator' ? from : `${from} pass`;
      const heading = story ? `${printable(story)} asks:` : `The ${asker} asks:`;
      const declining = story ? 'leaves the story for later' : 'stops the run, and keeps its work';
      const hint = `Type your answer and press Enter. An empty answer ${declining}.`;
      output.write(`\n${bold(heading)}\n${printable(text)}\n${dim(hint)}\n`);

      const reply = await readAnswer(terminal, signal);
      if (typeof reply === 'object') progress.resume();
      return reply;
    },
  };
}
