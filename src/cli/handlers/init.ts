import { createInterface } from 'node:readline/promises';
import { type InitOptions, type InitResult, init } from '../../setup/init.js';
import { PROJECT_SETUP_PATH } from '../../setup/setup.js';
import type { Handler } from '../command.js';
import { type Colors, printable } from '../terminal.js';
import { textTable } from '../text-table.js';

async function askVerify(): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Without a listener, Ctrl-C would count as an empty answer and the files would be written.
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  try {
    return await terminal.question("Which command runs this project's tests? (Enter for none) ");
  } catch {
    return '';
  } finally {
    terminal.close();
  }
}

function keptNote({ files }: InitResult): string | undefined {
  const kept = files.filter(({ state }) => state === 'kept');
  if (kept.length === 0) return undefined;

  const hasSetup = kept.some(({ path }) => path === PROJECT_SETUP_PATH);
  return `A kept file has your edits. --force overwrites it${hasSetup ? ", unless it is the project's set-up" : ''}.`;
}

function describe(result: InitResult, { example, dryRun }: InitOptions, colors: Colors): string {
  const paint = { created: colors.green, updated: colors.green, unchanged: colors.dim, kept: colors.yellow };
  const usesOnlyOtherTools = result.layouts.length > 0 && !result.layouts.includes('tracker');
  const folders = [
    ['Epics', printable(result.epicsDir)],
    ['Trackers', printable(result.trackersDir)],
  ];
  const found = textTable([
    ['Layouts', result.layouts.join(', ') || 'no plans found'],
    ...(usesOnlyOtherTools ? [] : folders),
    ['Tests', printable(result.verify ?? 'none found')],
    ['Agent', result.agent],
  ]);
  const files = textTable(
    result.files.map(({ path, state }) => [
      state === 'removed' ? colors.red(state) : paint[state](state),
      printable(path),
    ]),
  );
  const steps = result.nextSteps.map((step, index) => `  ${index + 1}. ${step}`);
  const paragraphs = [
    found,
    files,
    keptNote(result),
    dryRun && 'This was a dry run: nothing was written.',
    example && !dryRun && 'Try the example: epicycle gate example 01',
    `${colors.bold('Still to do')}\n${steps.join('\n')}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

export const initHandler: Handler<InitOptions> = async ({ root, flags, json, colors, print, warn }) => {
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !json && !process.env.CI;
  const result = await init(root, { ...flags, askVerify: canAsk ? askVerify : undefined });
  for (const warning of result.warnings) warn(warning);
  print(result, () => describe(result, flags, colors));
  return 0;
};
