// `npm run picture`: runs the real demo on a terminal, and saves one moment of its screen for the README.
// It needs util-linux's `script`, which gives the demo a terminal.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import xterm from '@xterm/headless';
import { terminalSvg } from './terminal-svg.mjs';

const PICTURE = 'docs/demo.svg';
const SIZE = { cols: 98, rows: 40 };
/** The live board's rows at the moment that is shown: one story is in review while another is being fixed. */
const MOMENT = / 01 .* review .*\n.* 02 .* resume .*Fixing.*\n.* 03 .*$/;

const projectRoot = fileURLToPath(new URL('..', import.meta.url));

function recordDemo() {
  const scratch = mkdtempSync(join(tmpdir(), 'epicycle-picture-'));
  const env = { ...process.env, TERM: 'xterm-256color', NO_COLOR: undefined, TMPDIR: scratch };
  const command = `stty cols ${SIZE.cols} rows ${SIZE.rows} && node examples/demo/run.mjs`;

  try {
    const args = ['--quiet', '--return', '--command', command, '/dev/null'];
    return execFileSync('script', args, { cwd: projectRoot, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function textAboveCursor({ buffer: { active } }) {
  const lines = Array.from({ length: active.baseY + active.cursorY }, (_, row) => active.getLine(row));
  return lines.map((line) => line.translateToString(true)).join('\n');
}

/** Plays the recording line by line, and stops at the moment. */
async function playToMoment(recording) {
  const terminal = new xterm.Terminal({ ...SIZE, allowProposedApi: true });

  for (const line of recording.split(/(?<=\n)/)) {
    await new Promise((resolve) => terminal.write(line, resolve));
    if (MOMENT.test(textAboveCursor(terminal))) return terminal;
  }
  throw new Error('The board never showed story 01 in review while 02 was being fixed. Try again on an idle machine.');
}

writeFileSync(join(projectRoot, PICTURE), terminalSvg(await playToMoment(recordDemo())));
console.log(`Wrote ${PICTURE}.`);
