import { expect, test } from 'vitest';
import { scripts } from '../../package.json';
import { blocksIn, page } from './pages.js';
import { bookshop } from './shell.js';

/** Commands that need what a test does not have. Each must get as far as asking for it. */
const NEEDS = [
  [
    /epicycle (?:converge(?!.*--dry-run)|plan (?!.*--check)|handoff create)/,
    /NO_AGENT|Convergence Result\*\*: STOPPED/,
  ],
  // Only an agent could have drafted this epic.
  [/epicycle run wish-lists /, /EPIC_NOT_FOUND/],
  [/epicycle bot$/, /BAD_CONFIG: .*(?:APP_ID|WEBHOOK_SECRET)/],
];
/** These need the network, a browser or a checkout of a release. test/package and test/bot cover the first two. */
const NOT_RUN = /^(?:npm|docker|bash \.ci\/run|node scripts\/freeze-release\.mjs)\b|epicycle bot --setup/;

/** A run of two passes, for the commands that read a record. */
const A_RUN =
  "echo mine > notes.txt; epicycle converge epic-0005-coupons 02 MAX_CYCLES=2 --verify true --agent-command 'wc >> src/order.js'";

const runnable = blocksIn('sh')
  // What follows a download from GitHub needs what was downloaded.
  .filter(([, text]) => !text.startsWith('gh '))
  .map(([place, text]) => [place, text.split('\n').filter((line) => line !== '' && !NOT_RUN.test(line))])
  .filter(([, lines]) => lines.length > 0);

test.each(runnable)('the commands at %s run in the example repository', async (_, lines) => {
  const { shell } = bookshop();
  if (lines.some((line) => /^epicycle (?:runs|restore)/.test(line))) await shell(A_RUN);
  for (const line of lines) {
    const { exitCode, all } = await shell(line);
    const [, asksFor] = NEEDS.find(([command]) => command.test(line)) ?? [];
    if (asksFor) expect(all, line).toMatch(asksFor);
    else expect(exitCode, `${line}\n${all}`).toBe(0);
  }
});

test('every npm script that the manual runs exists', () => {
  const named = blocksIn('sh').flatMap(([, text]) => text.match(/(?<=npm run )[\w:]+/g) ?? []);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});

test('the search page shows real output', async () => {
  const [command, output] = page('docs/search.md').ofType('code');
  expect((await bookshop().shell(command.value.split('\n')[0])).all).toBe(output.value);
});

test('the epic that the manual teaches is summarised with its decision and alternative', async () => {
  const space = bookshop();
  space.write({ 'ai/epics/epic-0007-stock/epic-0007.md': page('docs/epics.md').ofType('code')[0].value });
  const { all } = await space.shell('epicycle summarize 7 --dry-run');
  expect(all).toMatch(/^- Reserve stock at checkout.*\*\*Why:\*\*.*\*\*Consequence:\*\*/m);
  expect(all).toMatch(/^- Reserving when a book enters the cart\. Rejected/m);
});
